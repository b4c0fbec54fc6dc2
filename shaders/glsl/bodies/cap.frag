// Shades the face of a cut: skin, fat, muscles and bone. Writes linear light and its receiver.
#version 450
#include "bodies/surface.glsl"

void main() {
    if (has_dissolved(rest, uv_presence.z)) discard;
    float footprint = footprint_at(dot(position, view.forward));
    vec3 absorption = absorption_dryness.rgb, outward = unit(normal);
    Palette palette = unpack_palette(packed_palette);
    float dryness = saturate(absorption_dryness.w);
    vec4 rag = noise_slope(NOISE_TURN * rest * 75.0), groups = noise_slope(rest * 34.0);

    // Fibres run along the limb, so the cut shows their ends.
    Tissue tissue = muscle(vec3(rest.x + rest.y + rest.z, cap.xy * 0.016), palette.flesh, absorption, dryness, footprint);
    float gap = ease(0.075, 0.0, abs(groups.w - 0.5 + (rag.w - 0.5) * 0.1));
    tissue.albedo *= through_blood(absorption, 7.0 * gap);
    tissue.open *= 1.0 - 0.6 * gap;

    vec3 bloodied = through_blood(dried(absorption, dryness), 0.7 + 7.0 * ease(0.4, 0.75, groups.w * 0.5 + rag.w * 0.5) + 2.0 * dryness);
    float rim = cap.z + (rag.w - 0.5) * 0.13;
    cover_with(tissue, palette.fat * bloodied, 0.35, ease(0.8, 0.86, rim) * ease(0.35, 0.6, groups.w));
    cover_with(tissue, min(albedo_roughness.rgb, 0.55) * through_blood(absorption, 11.0), 0.4, ease(0.9, 0.95, max(rim, cap.z)));

    float bone = length(cap.xy) + (rag.w - 0.5) * 0.55 + (groups.w - 0.5) * 0.35;
    tissue.open *= 1.0 - 0.7 * ease(1.5, 1.0, bone);
    tissue.albedo *= through_blood(absorption, 6.0 * ease(1.45, 1.0, bone));
    cover_with(tissue, palette.bone * bloodied, 0.5, ease(1.04, 0.94, bone));
    cover_with(tissue, 0.3 * through_blood(absorption, 8.0 + 8.0 * rag.w), 0.3, ease(0.62, 0.48, bone));

    // Fresh blood floods the hollows, over every layer.
    float flooded = ease(0.5, 0.68, noise(rest * 27.0 + 11.0) + (0.5 - rag.w) * 0.3);
    cover_with(tissue, 0.3 * through_blood(dried(absorption, dryness), 17.0), mix(0.16, 0.7, dryness), flooded * 0.9);

    // The relief is only turbulence, so it need not turn with the bone to look right.
    vec3 bumpy = with_relief(outward, tissue.relief * 0.6 + (rag.xyz * 0.3 + groups.xyz * 0.4) * resolved(0.01, footprint));
    if (absorption == vec3(0.0)) {
        tissue = Tissue(vec3(0.22), vec3(0.0), 0.8, 1.0);
        bumpy = outward;
    }
    Lit lit = light(Surface(position, bumpy, tissue.roughness, BLOOD_REFLECTANCE, vec3(0.4, 0.2, 0.2)), sunlit(position, outward, false), tissue.open);
    write_body(tissue.albedo * lit.diffuse + lit.specular * view.gloss * palette.gloss);
}
