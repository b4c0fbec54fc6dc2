// Seeded runs of arbitrary calls on a world, most with sound arguments and some with senseless ones.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice.h"

enum { CALLS = 400, MOST_SCENERY = 8 };

typedef struct Game {
    GristleWorld world;
    GristleSnapshot snapshot;
    GristleScenery scenery[MOST_SCENERY];
    // The last checkpoint and the last save, or ids of 0.
    GristleBytes stored[2];
} Game;

static const char *const WEAPONS[] = {"pistol", "shotgun", "blade", "explosion", "flamethrower", "crossbow", "chainsaw", "own", "", "\xff"};
static const char *const PROFILES[] = {NULL, "human", "zombie", "robot", "alien", "own", "", "\xc3"};
static const char *const SETTINGS[][2] = {{"blood", "absurd"}, {"blood", "off"}, {"blood", "normal"}, {"reactions", "on"}, {"reactions", "off"},
    {"dismemberment", "off"}, {"force_color", "green"}, {"quality", "low"}, {"max_stains", "1"}, {"max_gibs", "0"}, {"max_corpses", "1"},
    {"max_pieces", "1"}, {"max_blood_mb", "1"}, {"max_stains", "99999999999"}, {"dry_time", "nan"}, {"", ""}};
static const char *const FILES[] = {"{\"name\": \"own\"}", "{\"name\": \"own\", \"damage\": 1e38}", "{\"name\": \"human\"}", "{\"effects\": {}}", "[", ""};

static void pose_of_any_kind(float *pose) {
    stand_at(pose, between(-1, 1));
    if (!below(4)) {
        uint32_t cell = below(16 * model->joint_count);
        pose[cell] = between(-2, 2);
    }
}

static uint32_t any_cast(void *user, const GristleCast *cast, GristleCastHit *hit) {
    (void)user, (void)cast;
    hit->share = between(0, 1);
    hit->surface = id(3);
    direction(hit->normal);
    return below(3) == 0;
}

static GristlePlacement any_placement(void *user, uint32_t surface, GristlePlace *place) {
    (void)user, (void)surface;
    point(place->position);
    place->rotation[1] = between(0, 0);
    return id(3);
}

static GristlePorosity any_porosity(void *user, uint32_t surface, const float *at) {
    (void)user, (void)surface, (void)at;
    return id(4);
}

static void harm(GristleWorld world) {
    GRISTLE_INIT(GristleBlow, blow);
    GRISTLE_INIT(GristleStruck, struck);
    blow.weapon = ONE_OF(WEAPONS);
    blow.has_damage = id(2);
    blow.damage = between(0, 150);
    point(blow.at);
    direction(blow.direction);
    GristleBody body = id(5);
    GristleSegment segment = id(14);
    float size = between(0, 2);
    switch (below(9)) {
    case 0: TRY(gristle_body_sever(world, body, segment)); break;
    case 1: TRY(gristle_body_slice(world, body, blow.at, blow.direction, size)); break;
    case 2: TRY(gristle_body_kill(world, body)); break;
    case 3: TRY(gristle_world_explode(world, blow.at, size, blow.damage, blow.weapon)); break;
    case 4: TRY(gristle_world_shoot(world, &blow, &struck)); break;
    case 5: TRY(gristle_body_drag(world, body, segment, blow.at, size)); break;
    case 6: TRY(gristle_body_heal(world, body, blow.damage)); break;
    default: TRY(gristle_body_hit(world, body, &blow));
    }
}

static void manage_bodies(GristleWorld world) {
    float pose[16 * MOST_JOINTS], travel[3];
    pose_of_any_kind(pose);
    GristleBody body = id(5);
    size_t joints = below(8) ? model->joint_count : below(model->joint_count);
    switch (below(10)) {
    case 0: TRY(gristle_body_remove(world, body)); break;
    case 1: TRY(gristle_piece_remove(world, body)); break;
    case 2: TRY(gristle_body_let_go(world, body)); break;
    case 3: TRY(gristle_body_take_travel(world, body, travel)); break;
    case 4:
    case 5: TRY(gristle_body_add(world, dummy, ONE_OF(PROFILES), pose, joints, &body)); break;
    default: TRY(gristle_body_pose(world, body, dummy, pose, joints));
    }
}

static void change_level(Game *game) {
    float corners[12], at[3];
    uint32_t indices[6];
    for (int corner = 0; corner < 4; corner++) point(corners + 3 * corner);
    for (int index = 0; index < 6; index++) indices[index] = id(4);
    GRISTLE_INIT(GristlePlace, place);
    point(place.position);
    place.rotation[3] = between(1, 1);
    GristleSceneryDesc desc = {.size = sizeof desc, .porosity = id(4), .positions = corners, .vertex_count = 4, .indices = indices, .index_count = 6};
    desc.place = below(2) ? &place : NULL;
    GristleScenery *scenery = &game->scenery[below(MOST_SCENERY)];
    float size = between(0, 2), seconds = between(0, 1);
    switch (below(9)) {
    case 0: TRY(gristle_scenery_remove(game->world, *scenery)); break;
    case 1: TRY(gristle_scenery_move(game->world, *scenery, &place)); break;
    case 2: TRY(gristle_world_pour(game->world, point(at), size, seconds)); break;
    case 3: TRY(gristle_world_wipe(game->world, point(at), size)); break;
    case 4: TRY(gristle_world_set_gravity(game->world, direction(at))); break;
    case 5: TRY(gristle_world_set_camera(game->world, place.position, direction(at))); break;
    case 6: TRY(gristle_world_shift_origin(game->world, direction(at))); break;
    default: TRY(gristle_scenery_add(game->world, &desc, scenery));
    }
}

static void change_rules(GristleWorld world) {
    const char *const *setting = ONE_OF(SETTINGS), *file = ONE_OF(FILES);
    GRISTLE_INIT(GristleEmission, emission);
    emission.effect = ONE_OF(WEAPONS);
    switch (below(8)) {
    case 0: TRY(gristle_world_add_weapon(world, file)); break;
    case 1: TRY(gristle_world_add_profile(world, file)); break;
    case 2: TRY(gristle_world_set_effects(world, file)); break;
    case 3: TRY(gristle_world_emit(world, &emission)); break;
    default: TRY(gristle_world_set(world, setting[0], setting[1]));
    }
}

// Makes a checkpoint or a save, or opens the last one: whole, cut short or with a bit changed.
static void store(Game *game) {
    uint32_t is_save = below(2);
    GristleBytes *bytes = &game->stored[is_save];
    const uint8_t *data;
    size_t count;
    if (!bytes->id || below(2)) {
        if (bytes->id) OK(gristle_bytes_destroy(*bytes));
        OK(is_save ? gristle_world_save(game->world, bytes) : gristle_world_checkpoint(game->world, bytes));
        return;
    }
    OK(gristle_bytes_data(*bytes, &data, &count));
    uint8_t *copy = memcpy(malloc(count), data, count);
    size_t place = below(count);
    if (!below(3)) copy[place] ^= (uint8_t)(1 << below(8));
    if (!below(6)) count = place;
    TRY(is_save ? gristle_world_load(game->world, copy, count, NULL) : gristle_world_restore(game->world, copy, count));
    free(copy);
}

// Whatever the calls have been, all that a world counts can be read.
static void list(const Game *game) {
    GRISTLE_INIT(GristleEvent, event);
    GRISTLE_INIT(GristlePieceInfo, piece);
    GRISTLE_INIT(GristleHashes, hashes);
    GristleBody body;
    const char *text;
    size_t count;
    uint64_t ignored;
    uint32_t receiver;
    OK(gristle_body_count(game->world, &count));
    while (count--) OK(gristle_body_at(game->world, count, &body));
    OK(gristle_piece_count(game->world, &count));
    while (count--) OK(gristle_piece_info(game->world, count, &piece));
    OK(gristle_event_count(game->world, &count));
    while (count--) OK(gristle_event(game->world, count, &event));
    OK(gristle_world_hashes(game->world, &hashes));
    OK(gristle_world_count_ignored(game->world, &ignored));
    OK(gristle_world_take_warning(game->world, &text));
    TRY(gristle_segment_name(id(14), &text));
    TRY(gristle_scenery_receiver(game->world, game->scenery[below(MOST_SCENERY)], &receiver));
}

// Whatever the calls have been, all that there is to draw is finite.
static void look(Game *game) {
    GRISTLE_INIT(GristleDraw, draw);
    GRISTLE_INIT(GristleEvent, event);
    GRISTLE_INIT(GristleBodyInfo, body);
    GRISTLE_INIT(GristlePieceInfo, piece);
    GRISTLE_INIT(GristleBloodSample, sample);
    float matrices[16 * MOST_JOINTS], at[3];
    const uint32_t *rows;
    size_t row_count, draws;
    list(game);
    TRY(gristle_event(game->world, id(3), &event));
    TRY(gristle_body_info(game->world, id(5), &body));
    TRY(gristle_piece_info(game->world, id(3), &piece));
    TRY(gristle_world_blood_at(game->world, point(at), NULL, &sample));
    OK(gristle_snapshot_take(game->snapshot, game->world));
    OK(gristle_snapshot_wounds(game->snapshot, &rows, &row_count));
    OK(gristle_untouched_constants(draw.constants));
    OK(gristle_draw_count(game->snapshot, &draws));
    for (size_t index = 0; index < draws; index++) {
        OK(gristle_draw(game->snapshot, index, &draw));
        OK(gristle_draw_joint_matrices(game->snapshot, index, dummy, 0, below(2), matrices, MOST_JOINTS));
        int is_finite = 1;
        for (size_t cell = 0; cell < 16 * model->joint_count; cell++) is_finite &= isfinite(matrices[cell]) != 0;
        if (!is_finite) fprintf(stderr, "seed %u: ", seed_now);
        EXPECT(is_finite);
    }
}

static void play(unsigned seed) {
    start_dice(seed);
    Game game = {.world = make_yard()};
    const GristleRayCasts casts = {.size = sizeof casts, .budget = 200, .cast = any_cast, .placement = any_placement, .porosity = any_porosity};
    OK(gristle_snapshot_create(&game.snapshot));
    for (int call = 0; call < CALLS; call++) {
        uint32_t kind = below(20);
        if (kind < 4) harm(game.world);
        else if (kind < 7) manage_bodies(game.world);
        else if (kind < 10) change_level(&game);
        else if (kind < 11) change_rules(game.world);
        else if (kind < 12) store(&game);
        else if (kind < 14) look(&game);
        else if (seed % 3) TRY(gristle_world_step(game.world, between(0, 0.05f)));
        else TRY(gristle_world_step_among(game.world, between(0, 0.05f), &casts));
    }
    for (int kind = 0; kind < 2; kind++) {
        if (game.stored[kind].id) OK(gristle_bytes_destroy(game.stored[kind]));
    }
    OK(gristle_snapshot_destroy(game.snapshot));
    OK(gristle_world_destroy(game.world));
}

void check_arbitrary_calls(unsigned games) {
    for (unsigned seed = 0; seed < games; seed++) play(seed);
    expect_mixed_results();
}
