// Runs and drops of blood on skin, as signed distance fields. Each returns the metres by which `p` is inside its
// outline. `p` is in metres on the skin: x across the mark, and y down it.
#include "common/noise.glsl"
#include "field/strength.glsl"

// Runs flow down lanes that lie side by side, one in each, and most are short. Each thins from its source and ends in
// a bead. They begin at `start`, and only those within `half_width` of the middle flow.
float runs(vec2 p, float start, float longest, float half_width, float lane_width, float seed) {
    const float MIDDLE_FLOW = 1.25; // it falls by 1 over `half_width`, and 1 or more is a full flow
    const float DRY_CHANCE = 0.3; // of a lane having no run
    const float SHORTEST = 0.12; // a share of the longest
    float lane = floor(p.x / lane_width);
    vec4 rolls = cell_rolls(vec2(lane, 0.0), seed);
    float flow = saturate(MIDDLE_FLOW - abs(lane + 0.5) * lane_width / half_width) * step(DRY_CHANCE, rolls.w);
    float end = start + longest * mix(square(rolls.x), 1.0, SHORTEST) * sqrt(flow);

    const float LEFTMOST = 0.4; // lanes from its lane's side to a run's middle
    const float PLACE_SPREAD = 0.2; // lanes added by chance
    const float NARROWEST = 0.1; // lanes from a run's middle to its side
    const float WIDTH_SPREAD = 0.1; // lanes added by chance
    float across = p.x - (lane + LEFTMOST + PLACE_SPREAD * rolls.y) * lane_width;
    float width = lane_width * (NARROWEST + WIDTH_SPREAD * rolls.z);

    const float SOURCE_WIDTH = 1.5; // times its width
    const float END_WIDTH = 0.8; // times its width
    const float BEAD_WIDTH = 1.2; // times its width
    const float BEAD_ASPECT = 0.7; // the bead's width over its length
    float tapered = width * mix(SOURCE_WIDTH, END_WIDTH, sqrt(saturate(p.y / end)));
    float stream = min(tapered - abs(across), min(end - p.y, p.y));
    float bead = width * BEAD_WIDTH - length(vec2(across, (p.y - end) * BEAD_ASPECT));
    return flow * longest > 0.0 ? max(stream, bead) : OUTSIDE;
}

// A jittered grid, each of whose cells has a drop by `chance`. Drops are larger where they are more likely.
float spatter(vec2 p, float chance, float cell_size, float seed) {
    const float ROW_SHIFT = 0.618; // cells. The golden ratio shifts each row by its own amount, so no columns show.
    const float CELL_SEED = 50.0;
    const float RADIUS = 0.22; // cells, for the largest drop at an even chance
    const float MARGIN = 0.27; // cells between a drop's middle and its cell's side, at least
    const float JITTER = 1.0 - 2.0 * MARGIN;
    vec2 grid = NOISE_TURN_2D * p / cell_size;
    grid.x += fract(floor(grid.y) * ROW_SHIFT);
    vec2 cell = floor(grid);
    vec4 rolls = cell_rolls(cell + CELL_SEED, seed);
    float radius = RADIUS * square(rolls.z) * (0.5 + chance);
    float inside = (radius - length(grid - cell - MARGIN - JITTER * rolls.xy)) * cell_size;
    return rolls.w < chance ? inside : OUTSIDE;
}
