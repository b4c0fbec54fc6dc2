// The distance field of each kind of gib. Lengths are in halves of its own length, which runs along x.
#include "common/constants.glsl"
#include "common/math.glsl"

// The distance to a gib, and what its nearest surface is.
struct Solid {
    float gap;
    // A torn face, or a rag of meat on a bone.
    float raw;
    float fat;
    // The wall of a vessel, the nerve of an eye, or the marrow of a bone.
    float inner;
};

float ellipsoid(vec3 p, vec3 radii) {
    float k = length(p / radii);
    return k * (k - 1.0) / max(length(p / (radii * radii)), 1e-6);
}

// A tube from `a` whose open end is cut off at a slant near `b`.
float vessel(vec3 p, vec3 a, vec3 b, float radius) {
    vec3 way = normalize(b - a), off = from_segment(p, a, b + way);
    float beyond = dot(p - b, way) + 0.45 * (off.y + off.z), ring = length(off);
    return max(max(ring - radius, beyond), min(radius * 0.62 - ring, beyond + radius * 2.2));
}

// How much of a surface at `part` shows, when it is joined to one at `rest`.
float shows(float part, float rest) { return ease(0.03, -0.03, part - rest); }

// From 0 to 1 round a shaft: a slant, with splinters standing out of it.
float splinters(vec2 about, float roll) {
    vec2 way = unit(about);
    float teeth = abs(fract(dot(way, vec2(1.1, 0.6)) + roll * 5.0) - 0.5) + abs(fract(dot(way, vec2(-1.2, 1.9)) + roll * 9.0) - 0.5) * 0.6;
    return saturate(0.1 + teeth * 0.7 + 0.3 * dot(way, vec2(cos(roll * 20.0), sin(roll * 20.0))));
}

// A bent, tapered lump that is torn across at both ends. `half_size` has its own proportions.
Solid meat(vec3 p, vec3 half_size, vec4 rolls) {
    vec3 q = p / half_size;
    q.y += (square(q.x) - 0.35) * (rolls.x - 0.5) * 0.7;
    q.z *= 1.2 + q.x * (rolls.y - 0.5) * 0.7;
    vec3 q2 = q * q * vec3(0.8, 1.15, 1.0);
    float lump = (sqrt(sqrt(dot(q2, q2) + q2.y * (q2.z + q2.x) + q2.x * q2.z)) - 0.98) * half_size.y;
    float ends = max(dot(q, vec3(0.85, rolls.z - 0.5, (rolls.w - 0.5) * 1.2)), dot(q, vec3(-0.85, rolls.w - 0.5, (rolls.x - 0.5) * 1.2)));
    ends = (ends - 0.62) * half_size.z;
    return Solid(smooth_max(lump, ends, half_size.y * 0.45), ease(-0.25, 0.1, (ends - lump) / half_size.y), 0.0, 0.0);
}

// Breaks a bone whose surface is at `gap`, `past` its break, hollows it there, and leaves a rag of meat at `rag`.
Solid broken(float gap, float wall, float past, float rag) {
    float hollow = min(-gap - wall, past + 0.26);
    float bone = max(max(gap, past * 0.45), hollow);
    return Solid(smooth_min(bone, rag, 0.04), shows(rag, bone), 0.0, ease(-wall * 0.6, -wall * 0.95, gap));
}

Solid long_bone(vec3 p, vec4 rolls) {
    vec2 about = p.yz - vec2(0.0, 0.06 * square(p.x) - 0.03);
    float flare = square(ease(0.2, 0.85, p.x));
    float shaft = max((length(about / vec2(1.0, 1.1 + 0.5 * flare)) - 0.078 - 0.035 * flare - 0.018 * square(p.x)) * 0.9, p.x - 0.85);
    float knobs = min(ellipsoid(p - vec3(0.84, 0.0, 0.115), vec3(0.155, 0.155, 0.115)), ellipsoid(p - vec3(0.82, 0.0, -0.105), vec3(0.14, 0.145, 0.11)));
    float rag = ellipsoid(p - vec3(0.3, 0.02, 0.09), vec3(0.3, 0.085, 0.085)) + (rolls.w < 0.55 ? 0.0 : 1.0);
    Solid solid = broken(smooth_min(shaft, knobs, 0.08), 0.03, -p.x - 0.64 - 0.34 * splinters(about, rolls.x), rag);
    solid.fat = ease(0.76, 0.88, p.x);
    return solid;
}

Solid shaft(vec3 p, vec4 rolls) {
    float gap = (length(p.yz / vec2(1.0, 1.15)) - 0.135 - 0.03 * square(p.x + 0.2) - 0.02 * abs(unit(p.yz).x)) * 0.9;
    float rag = ellipsoid(p - vec3(-0.1, 0.03, 0.14), vec3(0.38, 0.12, 0.11)) + (rolls.w < 0.45 ? 0.0 : 1.0);
    return broken(gap, 0.05, abs(p.x) - 0.45 - 0.53 * splinters(p.yz, p.x > 0.0 ? rolls.x : rolls.y), rag);
}

Solid rib(vec3 p, vec4 rolls) {
    float ring = length(vec2(p.x, p.z + 0.64)) - 0.95 + 0.04 * p.x;
    vec2 about = vec2(p.y + ring * p.x * 0.5, ring);
    float gap = (length(about / vec2(0.05, 0.085 + 0.015 * p.x)) - 1.0) * 0.05;
    float rag = (length(vec3(p.y / 0.04, (ring + 0.1) / 0.09, (p.x - rolls.z + 0.5) / 0.45)) - 1.0) * 0.04 + (rolls.w < 0.7 ? 0.0 : 1.0);
    float past = -p.z - 0.06 - 0.3 * splinters(about * vec2(1.6, 1.0), p.x > 0.0 ? rolls.x : rolls.y);
    return broken(gap, 0.022, past, max(rag, -p.z));
}

// A strip of a shaft's wall, pointed at both ends and spongy inside.
Solid shard(vec3 p, vec4 rolls) {
    float ring = length(vec2(p.y + 0.2, p.z)) - 0.3, shell = max(abs(ring) - 0.055, -p.y - 0.17);
    float x = p.x + (rolls.x - 0.5) * p.z * 2.0, steps = abs(fract(x * 1.7 + rolls.y + step(0.0, p.z) * 0.4) - 0.5);
    float outline = abs(p.z - 0.08 * x * (rolls.z - 0.5)) - (0.3 - 0.12 * steps) * min((0.98 - abs(x)) * (x > 0.0 ? 1.1 : 2.4), 1.0);
    return Solid(max(shell, outline * 0.7), 0.0, 0.0, ease(-0.015, -0.045, ring));
}

// Joins an organ's body to its fat and its vessels.
Solid organ(float body, float raw, float fat, float vessels) {
    float soft = smooth_min(body, fat, 0.05);
    return Solid(smooth_min(soft, vessels, 0.04), raw, shows(fat, body), shows(vessels, soft));
}

Solid kidney(vec3 p, vec4 rolls) {
    vec3 q = vec3(p.x, p.y, p.z + 0.3 - 0.42 * square(p.x));
    float bean = smooth_max(ellipsoid(q, vec3(0.93, 0.36, 0.47 + 0.05 * p.x)) * 0.85, 0.25 - length((p - vec3(0.0, 0.0, 0.3)) * vec3(0.9, 0.5, 1.0)), 0.16);
    float vessels = min(vessel(p, vec3(0.06, 0.06, 0.0), vec3(0.2, 0.1, 0.55), 0.105), vessel(p, vec3(-0.04, -0.04, 0.0), vec3(-0.06, -0.04, 0.62), 0.075));
    vessels = min(vessels, length(from_segment(p, vec3(-0.12, 0.04, 0.15), vec3(-0.45 - 0.2 * rolls.x, -0.1, 0.72))) - 0.045);
    return organ(bean, 0.0, ellipsoid(p - vec3(0.0, 0.0, 0.14), vec3(0.34, 0.22, 0.2)), vessels);
}

// A wedge that thins to a sharp edge, with a cleft in that edge and a torn face at its thick end.
Solid liver(vec3 p, vec4 rolls) {
    float thick = 0.2 - 0.1 * p.x - 0.12 * p.z, outline = length(vec2((p.x + 0.15) / 1.13, (p.z + 0.16 * p.x + 0.02) / (0.62 - 0.14 * p.x)));
    float wedge = smooth_max(abs(p.y + 0.05 * square(p.x)) - thick * (1.0 - square(square(outline)) * 0.8), (outline - 1.0) * 0.5, 0.06) * 0.8;
    wedge = smooth_max(wedge, 0.02 + 0.07 * p.z - abs(p.x - 0.28 + 0.25 * p.z) + min(p.z + 0.05, 0.0) * 0.25, 0.07);
    float tear = -p.x - 0.72 + (rolls.x - 0.5) * p.z + 0.3 * p.y;
    return organ(smooth_max(wedge, tear, 0.06), shows(wedge, tear), 1.0, vessel(p, vec3(0.0, 0.0, -0.2), vec3(0.12, 0.1, -0.62), 0.075));
}

// A leaning cone with its apex at -x, a groove across it, a cap of fat and the torn ends of the great vessels.
Solid heart(vec3 p, vec4 rolls) {
    vec3 q = vec3(p.x + 0.16, p.y, p.z + 0.16 * square(p.x - 0.3) - 0.04);
    float taper = 1.0 + 0.36 * clamp(q.x, -0.9, 0.3);
    float groove = ease(0.13, 0.0, abs(p.z - 0.38 * p.x - 0.1 + 0.03 * sin(p.x * 9.0)));
    float cone = ellipsoid(vec3(q.x, q.yz / taper), vec3(0.8, 0.46, 0.52)) * 0.85 + 0.035 * groove;
    cone = smooth_min(cone, ellipsoid(p - vec3(0.42, 0.0, -0.36), vec3(0.24, 0.26, 0.2)), 0.06);
    float vessels = min(vessel(p, vec3(0.35, 0.08, 0.0), vec3(0.85, 0.16, 0.2), 0.165), vessel(p, vec3(0.35, -0.14, 0.1), vec3(0.78, -0.2, -0.16), 0.14));
    vessels = min(vessels, vessel(p, vec3(0.35, 0.0, 0.3), vec3(0.68, -0.06, 0.48), 0.095));
    Solid solid = organ(cone, 0.0, ellipsoid(p - vec3(0.3, 0.0, 0.03), vec3(0.2 + 0.08 * rolls.x, 0.45, 0.51)), vessels);
    solid.fat = max(solid.fat, square(groove) * ease(-0.85, 0.0, p.x) * 0.8);
    return solid;
}

// A soft lobe that narrows to a tip, with a fissure across it and a stub of airway.
Solid lung(vec3 p, vec4 rolls) {
    vec3 q = vec3(p.x, p.y / (1.0 - 0.3 * p.z), (p.z - 0.2 * square(p.x) + 0.08) / (1.0 - 0.32 * p.x));
    float lobe = smooth_max(ellipsoid(q, vec3(1.0, 0.28, 0.46)), -p.x - 0.78 - 0.5 * square(p.z), 0.12) * 0.8;
    lobe += 0.05 * square(ease(0.2, 0.0, abs(p.x + 0.7 * p.z - 1.2 * square(p.z) + 0.05 * sin(p.z * 11.0) - 0.1 + 0.2 * rolls.x)));
    return organ(lobe, 0.0, 1.0, vessel(p, vec3(0.15, 0.0, 0.1), vec3(0.3, 0.06, 0.52), 0.075 + 0.006 * sin(p.z * 75.0)));
}

// A horseshoe of pouched tube, open at both ends, on a fan of fatty membrane.
Solid intestine(vec3 p, vec4 rolls) {
    vec2 flat_place = vec2(p.x * 0.68, p.z);
    float angle = atan(flat_place.y, flat_place.x + 1e-9), ring = length(flat_place) - 0.46 - 0.055 * sin(angle * 3.0 + rolls.x * 6.0);
    float girth = 0.15 + 0.035 * sqrt(abs(sin(angle * 6.0 + rolls.y * 6.0)) + 0.02), about = length(vec2(ring, p.y - 0.04 * sin(angle * 2.0)));
    float past = (abs(angle) - 2.62 - 0.4 * ring) * 0.45;
    float tube = max(max(about - girth, past), min(0.115 - about, past + 0.3)) * 0.85;
    float membrane = max(abs(p.y) - 0.035, max(ring, -p.x - 0.05 + 0.5 * abs(p.z)));
    return Solid(smooth_min(tube, membrane, 0.05), ease(-0.07, -0.02, past), shows(membrane, tube), ease(0.17, 0.155, girth));
}

// A lump of lobe that is furrowed all over, and torn across one end.
Solid brain(vec3 p, vec4 rolls) {
    vec3 q = p * 7.0 + rolls.xyz * 9.0;
    float furrow = ease(0.45, 0.0, abs(dot(sin(q + 1.3 * sin(q.zxy * 0.7)), cos(q.yzx))));
    float lobe = (ellipsoid(p, vec3(0.98, 0.5, 0.7)) + 0.07 * furrow) * 0.7;
    float tear = -p.x - 0.55 + (rolls.w - 0.5) * p.z;
    return Solid(smooth_max(lobe, tear, 0.08), shows(lobe, tear), 0.0, 0.0);
}

const vec3 EYEBALL = vec3(0.52, 0.0, 0.0);

Solid eye(vec3 p, vec4 rolls) {
    float ball = distance(p, EYEBALL) - 0.45;
    float nerve = length(from_segment(p - vec3(0.0, 0.0, 0.16 * sin(p.x * 3.5 + rolls.x * 6.0) * saturate(-p.x * 2.0)), vec3(-0.88, 0.0, 0.0), vec3(0.2, 0.0, 0.0))) - 0.085;
    float rags = ellipsoid(p - vec3(0.14, 0.0, 0.0), vec3(0.3, 0.27, 0.33));
    return organ(smooth_min(ball, rags, 0.05), shows(rags, ball), 1.0, nerve * 0.85);
}
