// The centre and radius of a ball that holds one bend of a gut.
vec4 ball_round(vec3 start, vec4 control_radius, vec3 end) {
    const float WIDEST = 1.3; // radii
    vec3 centre = (start + end) * 0.5;
    return vec4(centre, max(distance(centre, start), distance(centre, control_radius.xyz) * 0.5) + control_radius.w * WIDEST);
}
