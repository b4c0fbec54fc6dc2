// Gristle's include for a host's fragment shaders. The host defines `gristle_row(index)`, which returns that row of four
// unsigned numbers from the buffer that `Frame::write_wounds` fills.
//
// `gristle_discards(draw, place, skin, limb)` says whether skin is gone, to a cut, a slice or a wound.
// Call it in every pass: colour, depth and shadow.
//
// `gristle_surface(draw, place, skin, position, to_eye, normal, albedo, roughness)` lays blood and wounds over the
// host's own material. `position` and the two unit vectors may be in any one space. `albedo` is linear, and `roughness`
// perceptual. It takes derivatives, so call it before any discard, and outside any branch that differs between pixels.
// It returns the new `albedo`, `roughness` and `normal`, an `occlusion` to multiply ambient light by, and `cover`: the
// share of the surface that is now blood or flesh, and so has none of the host's metal or emission. Its own
// `emission` is the light of embers and of glowing blood, where 1 is white on the screen.
#include "common/coat.glsl"
#include "common/dissolve.glsl"
#include "field/film.glsl"
#include "host/marks.glsl"
#include "skin/blemish.glsl"
#include "skin/burnt.glsl"
#include "skin/soak.glsl"
#include "skin/smirch.glsl"
#include "skin/wound.glsl"
#include "wounds/lip.glsl"

// Between the numbers that `gristle_vertex` gives to skin and to cloth.
const float SUBSTANCE_EDGE = 0.5;

struct GristleSurface {
    vec3 albedo;
    float roughness;
    vec3 normal;
    float occlusion;
    float cover;
    vec3 emission;
};

// The point of skin that is being shaded.
struct Spot {
    vec3 rest;
    vec3 rest_normal;
    bool is_cloth;
    bool is_hard;
    // Metres of rest space across a pixel, seen straight on.
    float footprint;
    // The gradients of the pixel's x and y in rest space.
    vec3 x_gradient;
    vec3 y_gradient;
    // The steps from one pixel to the next in the host's space, at the scale of rest space.
    vec3 x_step;
    vec3 y_step;
};

Spot spot_of(vec4 place, vec4 skin, vec3 position) {
    const float MIN_AREA = 1e-15; // square metres: keeps the divides finite where a triangle has collapsed
    vec3 rest_x = dFdx(place.xyz);
    vec3 rest_y = dFdy(place.xyz);
    vec3 host_x = dFdx(position);
    vec3 host_y = dFdy(position);
    vec3 face = cross(rest_x, rest_y);
    float area = max(length(face), MIN_AREA);
    float shrink = sqrt(area / max(length(cross(host_x, host_y)), MIN_AREA));
    // A slant stretches a pixel one way only, so its area over its longer side is its width.
    float footprint = area / sqrt(max(max(dot(rest_x, rest_x), dot(rest_y, rest_y)), MIN_AREA));
    return Spot(place.xyz, unit(skin.xyz), skin.w > SUBSTANCE_EDGE, skin.w < -SUBSTANCE_EDGE, footprint,
        cross(rest_y, face / area) / area, cross(face / area, rest_x) / area, host_x * shrink, host_y * shrink);
}

// A direction of rest space, as it lies on the skin in the host's space.
vec3 on_host_skin(Spot spot, vec3 direction) {
    return spot.x_step * dot(spot.x_gradient, direction) + spot.y_step * dot(spot.y_gradient, direction);
}

vec3 blemished(vec3 albedo, Marked marked, Spot spot, Mark mark) {
    float radius = mark.centre_size.w;
    float strength = mark.normal_size.w * marked.presence;
    float seed = mark.direction_seed.w;
    vec3 p = (spot.rest - mark.centre_size.xyz) / radius;
    float cover = blemish_cover(p, dot(spot.rest_normal, mark.normal_size.xyz)) * float(!spot.is_hard);
    if (mark.state.x == 0.0) return albedo * mix(vec3(1.0), black_eye(seed, p, strength, marked.absorption), cover * float(!spot.is_cloth));
    Burn burn = burn_at(seed, p, radius, spot.footprint);
    return mix(albedo, albedo * burn_transmittance(burn, marked.absorption) + burn_albedo(burn, marked.absorption), cover * strength);
}

GristleSurface with_burns(GristleSurface beneath, Marked marked, Spot spot, Heat heat, bool is_inert) {
    Burnt burnt = burnt_at(heat, spot.rest / marked.scale, marked.absorption, is_inert || spot.is_cloth || spot.is_hard, spot.footprint / marked.scale);
    float cover = burnt.cover * marked.presence;
    return GristleSurface(mix(beneath.albedo, beneath.albedo * burnt.kept + burnt.albedo, marked.presence),
        mix(beneath.roughness, dulled(burnt.roughness, marked.gloss.y), cover),
        with_relief(beneath.normal, on_host_skin(spot, burnt.relief) * marked.presence), 1.0, cover, burnt.glow * marked.presence);
}

// The strength of one patch of blood, and that times its wetness and the red and the green of its absorption.
vec4 patch_at(Marked marked, Spot spot, Mark mark) {
    const vec2 SPRAY_RAMP = vec2(0.0036, 0.0024); // metres across a pixel, over which a spray's drops come to show
    Soak soak = Soak(uint(mark.state.x), mark.centre_size.xyz, mark.centre_size.w, mark.normal_size.xyz,
        mark.normal_size.w, mark.direction_seed.xyz, mark.direction_seed.w, marked.scale, spot.footprint, mark.state.y);
    float facing = dot(spot.rest_normal, soak.normal);
    float strength;
    if (soak.kind == SPRAY) {
        strength = spray_strength(soak, spot.rest, facing) * ease(SPRAY_RAMP, spot.footprint / marked.scale);
    } else if (soak.kind == TRICKLE) {
        strength = trickle_strength(soak, spot.rest, dot(spot.rest_normal, soak.down), spot.is_cloth);
    } else if (soak.kind == TOUCH) {
        strength = touch_strength(soak, spot.rest, spot.is_cloth);
    } else {
        strength = soak_strength(soak, spot.rest, facing, spot.is_cloth);
    }
    return vec4(1.0, mark.state.yzw) * strength * marked.presence;
}

// `sum` is that of `patch_at` over every patch, and `slope` the change in its strength from one pixel to the next.
GristleSurface bloodied(GristleSurface beneath, Marked marked, Spot spot, vec4 sum, vec2 slope) {
    Film film = Film(vec3(sum.zw, sum.x - sum.z - sum.w) / sum.x, sum.y / sum.x, sum.x, slope, outline_coverage(sum.x, slope, slope));
    float porosity = porosity_of(spot.is_cloth, marked.gloss.x);
    film = soaked_into(film, porosity);
    Blood blood = blood_of(film, true, vec4(0.0), spot.footprint);
    vec3 gradient = on_host_skin(spot, spot.x_gradient * slope.x + spot.y_gradient * slope.y);
    vec3 relief = gradient * meniscus_rise(blood, porosity);
    // This keeps it under 45 degrees.
    relief *= inversesqrt(1.0 + dot(relief, relief));
    float roughness = dulled(film_roughness(film, blood, porosity, spot.footprint), marked.gloss.y);
    return GristleSurface(beneath.albedo * transmittance(film, blood, porosity) + scattering_albedo(film, blood),
        mix(beneath.roughness, roughness, film.cover), with_relief(beneath.normal, relief * film.cover), 1.0,
        max(beneath.cover, film.cover), beneath.emission * (1.0 - film.cover) + glow_of(film, blood) * marked.glow);
}

GristleSurface wounded(GristleSurface beneath, Marked marked, Spot spot, Mark mark, vec3 to_eye, vec3 normal) {
    vec3 along = mark.direction_seed.xyz;
    vec3 outward = mark.normal_size.xyz;
    vec3 across = cross(outward, along);
    Wound wound = Wound(vec2(mark.centre_size.w, mark.normal_size.w), mark.state.z, mark.direction_seed.w,
        marked.absorption, mark.state.y, uint(mark.state.x), marked.palette, spot.is_cloth);
    vec3 offset = spot.rest - mark.centre_size.xyz;
    vec3 x = unit(on_host_skin(spot, along));
    vec3 y = unit(on_host_skin(spot, across));
    WoundSurface opening = wound_at(wound, vec3(dot(offset, along), dot(offset, across), dot(offset, outward)),
        vec3(dot(to_eye, x), dot(to_eye, y), dot(to_eye, normal)), spot.footprint, false);

    Tissue tissue = opening.tissue;
    float presence = marked.presence * ease(WOUND_FACING_RAMP, dot(spot.rest_normal, outward)) * float(!spot.is_hard);
    float share = presence * opening.cover;
    vec3 albedo = mix(beneath.albedo * opening.bruise, tissue.albedo * direct_share(tissue.open), opening.cover);
    float roughness = dulled(tissue.roughness, marked.gloss.y * marked.palette.gloss);
    vec3 bumped = with_relief(normal, x * tissue.relief.x + y * tissue.relief.y);
    return GristleSurface(mix(beneath.albedo, albedo, presence), mix(beneath.roughness, roughness, share),
        unit(mix(beneath.normal, bumped, share)), mix(beneath.occlusion, tissue.open, share), max(beneath.cover, share),
        beneath.emission * (1.0 - share));
}

// The segment that a point is in, from what `gristle_vertex` says of its limb.
uint segment_of(vec4 limb) {
    uint segments = uint(limb.w + 0.5);
    uint shift = limb.z > 0.0 ? 12u : limb.y > 0.0 ? 6u : 0u;
    return limb.x > 0.0 ? (segments >> shift) & 63u : 0u;
}

bool gristle_discards(uvec4 draw, vec4 place, vec4 skin, vec4 limb) {
    Carving carving = carving_of(draw);
    return place.w < 0.0 || has_dissolved(place.xyz, uintBitsToFloat(draw.w))
        || is_sliced_away(carving, segment_of(limb), place.xyz) || opening_at(carving, place.xyz, skin.w > SUBSTANCE_EDGE).surface < 0.0;
}

GristleSurface gristle_surface(
    uvec4 draw, vec4 place, vec4 skin, vec3 position, vec3 to_eye, vec3 normal, vec3 albedo, float roughness) {
    Spot spot = spot_of(place, skin, position);
    Marked marked = marked_of(draw);
    GristleSurface surface = GristleSurface(albedo, roughness, normal, 1.0, 0.0, vec3(0.0));
    Heat heat = no_heat();
    bool is_inert = false;
    uint row = next_mark(marked.starts.x, marked.starts.y, spot.rest, marked.scale);
    for (; row < marked.starts.y; row = next_mark(row + MARK_ROWS, marked.starts.y, spot.rest, marked.scale)) {
        const float BALL_OF_HEAT = 2.0; // a mark's kind
        Mark mark = mark_at(row);
        if (mark.state.x == BALL_OF_HEAT) {
            heat = with_ball(heat, spot.rest, mark.centre_size, mark.normal_size, mark.direction_seed.xy);
            is_inert = mark.state.y > 0.0;
        } else {
            surface.albedo = blemished(surface.albedo, marked, spot, mark);
        }
    }
    if (heat.depth > 0.0) surface = with_burns(surface, marked, spot, heat, is_inert);

    vec4 sum = vec4(0.0);
    row = next_mark(marked.starts.y, marked.starts.z, spot.rest, marked.scale);
    for (; row < marked.starts.z; row = next_mark(row + MARK_ROWS, marked.starts.z, spot.rest, marked.scale)) {
        sum += patch_at(marked, spot, mark_at(row));
    }
    // Some drivers read zeros from a buffer for a neighbour that is outside the triangle. Its sum is then no guide.
    vec2 is_sound = step(abs(vec2(dFdx(marked.scale), dFdy(marked.scale))), vec2(0.0));
    vec2 slope = vec2(dFdx(sum.x), dFdy(sum.x)) * is_sound;
    if (sum.x >= MIN_STRENGTH) surface = bloodied(surface, marked, spot, sum, slope);

    row = next_mark(marked.starts.z, marked.starts.w, spot.rest, marked.scale);
    for (; row < marked.starts.w; row = next_mark(row + MARK_ROWS, marked.starts.w, spot.rest, marked.scale)) {
        surface = wounded(surface, marked, spot, mark_at(row), to_eye, normal);
    }

    Carving carving = carving_of(draw);
    Opening opening = opening_at(carving, spot.rest, spot.is_cloth);
    if (opening.row != NEVER) {
        Lip lip = lip_at(carving, opening, spot.rest, marked.absorption, spot.is_cloth || spot.is_hard);
        surface.albedo *= lip.tint;
        surface.normal = with_relief(surface.normal, on_host_skin(spot, lip.relief));
    }
    return surface;
}
