// The engine's lighting, forward and deferred: a sun with a shadow map, a sky and two lamps. All light is linear.

layout(set = 0, binding = 0, std140) uniform Lights {
    mat4 shadow_from_world;
    vec4 to_sun;
    vec4 sun;
    vec4 sky;
    vec4 ground;
    // For each lamp, its position and range, and then its colour.
    vec4 lamps[4];
} lights;

layout(set = 0, binding = 3) uniform sampler2DShadow shadow_map;

const float REFLECTANCE = 0.03; // head on
const float SHADOW_BIAS = 0.008; // metres off the surface
const float MAX_SPECULAR = 3.0; // times the light's colour

// Lambert diffuse and GGX specular, for a light that shows a white surface which faces it as 1.
vec3 reflected(vec3 albedo, float roughness, vec3 normal, vec3 to_eye, vec3 to_light) {
    vec3 halfway = normalize(to_eye + to_light);
    float alpha_squared = pow(roughness, 4.0);
    float n_dot_h = max(dot(normal, halfway), 0.0);
    float l_dot_h = max(dot(to_light, halfway), 0.2);
    float distribution = alpha_squared / pow(n_dot_h * n_dot_h * (alpha_squared - 1.0) + 1.0, 2.0);
    float fresnel = mix(REFLECTANCE, 1.0, pow(max(1.0 - l_dot_h, 1e-6), 5.0));
    return (albedo + min(distribution * fresnel * 0.25 / (l_dot_h * l_dot_h), MAX_SPECULAR)) * max(dot(normal, to_light), 0.0);
}

vec3 lit(vec3 position, vec3 albedo, float roughness, vec3 normal, float occlusion) {
    vec3 to_eye = normalize(pushed.eye.xyz - position);
    vec3 in_map = (lights.shadow_from_world * vec4(position + (normal + lights.to_sun.xyz) * SHADOW_BIAS, 1.0)).xyz;
    float sunlit = texture(shadow_map, vec3(in_map.xy * 0.5 + 0.5, in_map.z));
    vec3 color = albedo * occlusion * mix(lights.ground.rgb, lights.sky.rgb, normal.y * 0.5 + 0.5);
    color += lights.sun.rgb * sunlit * reflected(albedo, roughness, normal, to_eye, lights.to_sun.xyz);
    for (int i = 0; i < lights.lamps.length(); i += 2) {
        vec3 offset = lights.lamps[i].xyz - position;
        float window = max(1.0 - pow(length(offset) / lights.lamps[i].w, 4.0), 0.0);
        vec3 light = lights.lamps[i + 1].rgb * window * window / dot(offset, offset);
        color += light * reflected(albedo, roughness, normal, to_eye, normalize(offset));
    }
    return color;
}
