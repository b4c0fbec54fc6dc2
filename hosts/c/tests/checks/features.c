// Each part of the header does what it says.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "checks.h"

static const GristleBlow PISTOL = {.size = sizeof(GristleBlow), .weapon = "pistol", .at = {0, 1.3f, 3}, .direction = {0, 0, -1}};

static GristleBodyInfo info_of(GristleWorld world, GristleBody body) {
    GRISTLE_INIT(GristleBodyInfo, info);
    OK(gristle_body_info(world, body, &info));
    return info;
}

static GristleHashes hashes_of(GristleWorld world) {
    GRISTLE_INIT(GristleHashes, hashes);
    OK(gristle_world_hashes(world, &hashes));
    return hashes;
}

static float blood_at(GristleWorld world, float x, float y, float z) {
    GRISTLE_INIT(GristleBloodSample, sample);
    OK(gristle_world_blood_at(world, (const float[3]){x, y, z}, NULL, &sample));
    return sample.millimetres;
}

// The first event of a kind in the last step, or one of the kind 0.
static GristleEvent event_of(GristleWorld world, GristleEventKind kind) {
    size_t count;
    OK(gristle_event_count(world, &count));
    for (size_t index = 0; index < count; index++) {
        GRISTLE_INIT(GristleEvent, event);
        OK(gristle_event(world, index, &event));
        if (event.kind == kind) return event;
    }
    return (GristleEvent){.name = ""};
}

static void segments_have_their_names(void) {
    const struct { GristleSegment segment; const char *name; } all[] = {
        {GRISTLE_SEGMENT_TORSO, "torso"}, {GRISTLE_SEGMENT_HEAD, "head"}, {GRISTLE_SEGMENT_ARM_L, "armL"},
        {GRISTLE_SEGMENT_FOREARM_L, "forearmL"}, {GRISTLE_SEGMENT_HAND_L, "handL"}, {GRISTLE_SEGMENT_UPLEG_L, "uplegL"},
        {GRISTLE_SEGMENT_LEG_L, "legL"}, {GRISTLE_SEGMENT_FOOT_L, "footL"}, {GRISTLE_SEGMENT_ARM_R, "armR"},
        {GRISTLE_SEGMENT_FOREARM_R, "forearmR"}, {GRISTLE_SEGMENT_HAND_R, "handR"}, {GRISTLE_SEGMENT_UPLEG_R, "uplegR"},
        {GRISTLE_SEGMENT_LEG_R, "legR"}, {GRISTLE_SEGMENT_FOOT_R, "footR"}};
    for (size_t at = 0; at < sizeof all / sizeof *all; at++) {
        const char *name;
        OK(gristle_segment_name(all[at].segment, &name));
        EXPECT(strcmp(name, all[at].name) == 0);
    }
}

static void a_body_is_shot_healed_cut_sliced_and_blown_up(void) {
    GristleWorld world = make_yard();
    OK(gristle_world_set(world, "reactions", "on"));
    run(world, 2);
    GRISTLE_INIT(GristleStruck, struck);
    OK(gristle_world_shoot(world, &PISTOL, &struck));
    EXPECT(struck.body == 0 && struck.piece == GRISTLE_NONE && struck.segment == GRISTLE_SEGMENT_TORSO && struck.at[2] < 0.3f);
    run(world, 1);
    GristleEvent hit = event_of(world, GRISTLE_EVENT_HIT);
    EXPECT(strcmp(hit.name, "pistol") == 0 && hit.amount > 0 && info_of(world, 0).health == 100 - hit.amount);
    EXPECT(event_of(world, GRISTLE_EVENT_SPRAY).amount > 0);
    EXPECT(strstr("flinch wince", event_of(world, GRISTLE_EVENT_REACTED).name) && event_of(world, GRISTLE_EVENT_REACTED).amount > 0);
    EXPECT(info_of(world, 0).wounds > 0);
    OK(gristle_body_heal(world, 0, 100));
    EXPECT(info_of(world, 0).health == 100);

    OK(gristle_body_sever(world, 0, GRISTLE_SEGMENT_FOREARM_R));
    run(world, 1);
    uint64_t forearm = 1u << GRISTLE_SEGMENT_FOREARM_R | 1u << GRISTLE_SEGMENT_HAND_R;
    EXPECT(event_of(world, GRISTLE_EVENT_SEVERED).segment == GRISTLE_SEGMENT_FOREARM_R && info_of(world, 0).lost == forearm);
    run(world, 180);
    GRISTLE_INIT(GristlePieceInfo, piece);
    OK(gristle_piece_info(world, 0, &piece));
    EXPECT(piece.segments == forearm && piece.position[1] > 0 && piece.position[1] < 0.1f);
    OK(gristle_piece_remove(world, piece.piece));
    size_t count;
    OK(gristle_piece_count(world, &count));
    EXPECT(count == 0);

    OK(gristle_body_slice(world, 0, (const float[3]){0, 1.1f, 0}, (const float[3]){0, 1, 0}, INFINITY));
    run(world, 1);
    EXPECT(event_of(world, GRISTLE_EVENT_SLICED).amount > 0.05f);
    run(world, 60);
    OK(gristle_world_explode(world, (const float[3]){0, 0.3f, 0}, 5, 1000, NULL));
    run(world, 1);
    EXPECT(event_of(world, GRISTLE_EVENT_EXPLOSION).amount == 5 && info_of(world, 0).state == GRISTLE_STATE_GONE);
    OK(gristle_world_destroy(world));
}

static void a_corpse_is_dragged(void) {
    GristleWorld world = make_yard();
    OK(gristle_body_kill(world, 0));
    run(world, 120);
    EXPECT(info_of(world, 0).state == GRISTLE_STATE_DEAD && info_of(world, 0).position[1] < 0.4f);
    OK(gristle_body_drag(world, 0, GRISTLE_SEGMENT_FOOT_L, (const float[3]){5, 0.3f, 0}, 2));
    run(world, 180);
    OK(gristle_body_let_go(world, 0));
    EXPECT(info_of(world, 0).position[0] > 2.5f);
    OK(gristle_world_destroy(world));
}

static void a_stagger_travels_gravity_turns_and_a_name_is_free_once_its_bodies_are_gone(void) {
    GristleWorld world = make_yard();
    GristleBlow blast = {.size = sizeof blast, .weapon = "shotgun", .at = {0, 1.3f, 0.1f}, .direction = {0, 0, -1}, .has_damage = 1, .damage = 35};
    float travel[3], pose[16 * MOST_JOINTS];
    uint64_t ignored;
    OK(gristle_world_set(world, "reactions", "on"));
    OK(gristle_world_set_camera(world, (const float[3]){0, 1.5f, 1}, (const float[3]){0, 0, -1}));
    run(world, 2);
    OK(gristle_body_hit(world, 0, &blast));
    run(world, 40);
    OK(gristle_body_take_travel(world, 0, travel));
    EXPECT(travel[2] < -0.05f);
    OK(gristle_world_set_gravity(world, (const float[3]){0, 9, 0}));
    OK(gristle_body_kill(world, 0));
    run(world, 180);
    OK(gristle_body_heal(world, 0, 1));
    OK(gristle_world_count_ignored(world, &ignored));
    EXPECT(info_of(world, 0).position[1] > 3 && ignored == 1);

    static Description description;
    GristleCharacter namesake;
    GristleBody body;
    const char *warning = "";
    describe(&description);
    OK(gristle_character_create(&description.desc, &namesake));
    OK(gristle_character_warning(namesake, 0, &warning));
    EXPECT(!warning);
    stand_at(pose, 0);
    FAILS(gristle_body_add(world, namesake, NULL, pose, model->joint_count, &body), BAD_INPUT, "name of another");
    OK(gristle_body_remove(world, 0));
    OK(gristle_body_add(world, namesake, NULL, pose, model->joint_count, &body));
    OK(gristle_character_destroy(namesake));
    OK(gristle_world_destroy(world));
}

static void the_game_s_own_data_and_settings_are_used(void) {
    GristleWorld world = make_yard();
    OK(gristle_world_add_weapon(world, "\xef\xbb\xbf{\"name\": \"awl\",\r\n \"damage\": 7}"));
    OK(gristle_world_add_profile(world, "{\"name\": \"human\", \"health\": 300}"));
    OK(gristle_world_set(world, "skin", "off"));
    GristleBlow blow = PISTOL;
    blow.weapon = "awl";
    OK(gristle_world_shoot(world, &blow, NULL));
    EXPECT(info_of(world, 0).health == 293);
    blow = PISTOL;
    blow.has_damage = 1;
    blow.damage = 13;
    OK(gristle_world_shoot(world, &blow, NULL));
    run(world, 2);
    EXPECT(info_of(world, 0).health == 280 && info_of(world, 0).wounds == 0);

    GristleBytes checkpoint;
    OK(gristle_world_shoot(world, &PISTOL, NULL));
    OK(gristle_world_add_weapon(world, "{\"name\": \"pistol\", \"damage\": 1}"));
    OK(gristle_world_add_profile(world, "{\"name\": \"human\", \"health\": 200}"));
    OK(gristle_world_checkpoint(world, &checkpoint));
    OK(gristle_bytes_destroy(checkpoint));

    GristleEmission puff = {.size = sizeof puff, .effect = "puff", .at = {0, 1, 0}};
    FAILS(gristle_world_emit(world, &puff), BAD_INPUT, "gristle_world_set_effects");
    OK(gristle_world_set_effects(world, "{\"ppm\": 40, \"effects\": {\"puff\": [{\"n\": [5, 5], \"life\": [1, 1], \"sheet\": \"smoke\", \"clip\": \"a\"}]}}"));
    OK(gristle_world_emit(world, &puff));
    const char *warning;
    OK(gristle_world_take_warning(world, &warning));
    EXPECT(warning && strstr(warning, "smoke"));
    OK(gristle_world_take_warning(world, &warning));
    EXPECT(!warning);
    OK(gristle_world_destroy(world));
}

static void blood_rides_on_scenery_and_goes_with_it(void) {
    GristleWorld world = make_yard();
    GristlePlace place = {.size = sizeof place, .position = {3, 1, 0}};
    GristleScenery tray = add_square(world, 0.6f, &place);
    OK(gristle_world_pour(world, (const float[3]){3, 1.2f, 0}, 0.1f, 0.2f));
    OK(gristle_world_pour(world, (const float[3]){-3, 0.2f, 0}, 0.1f, 0.2f));
    run(world, 90);
    for (int step = 0; step < 60; step++) {
        place.position[0] += 1.0f / 30;
        OK(gristle_scenery_move(world, tray, &place));
        run(world, 1);
    }
    run(world, 60);
    EXPECT(blood_at(world, 5, 1, 0) > 0.1f && blood_at(world, -3, 0, 0) > 0.1f);
    GristleBlow down = {.size = sizeof down, .weapon = "pistol", .at = {5, 3, 0}, .direction = {0, -1, 0}};
    GRISTLE_INIT(GristleStruck, struck);
    uint32_t receiver;
    OK(gristle_world_shoot(world, &down, &struck));
    OK(gristle_scenery_receiver(world, tray, &receiver));
    EXPECT(struck.scenery.id == tray.id && struck.body == GRISTLE_NONE && receiver != 0);

    OK(gristle_scenery_remove(world, tray));
    run(world, 2);
    add_square(world, 0.6f, &place);
    FAILS(gristle_scenery_move(world, tray, &place), STALE, "scenery");
    OK(gristle_world_wipe(world, (const float[3]){-3, 0, 0}, 2));
    EXPECT(blood_at(world, 5, 1, 0) == 0 && blood_at(world, -3, 0, 0) == 0);
    OK(gristle_world_destroy(world));
}

// A game in centimetres with z up, whose only surface is a shelf at a height of 50.
typedef struct Shelf {
    GristleWorld world;
    int hits, placements, porosities;
    GristleResult reentered;
} Shelf;

static uint32_t cast_at_shelf(void *user, const GristleCast *cast, GristleCastHit *hit) {
    Shelf *shelf = user;
    float from = cast->from[2] - cast->radius - 50, to = cast->to[2] - cast->radius - 50;
    shelf->reentered = gristle_world_destroy(shelf->world) & gristle_body_kill(shelf->world, 0);
    if (from < 0 || to >= 0) return 0;
    *hit = (GristleCastHit){.size = sizeof *hit, .share = from / (from - to), .normal = {0, 0, 1}, .surface = 7};
    shelf->hits++;
    return 1;
}

static GristlePlacement place_shelf(void *user, uint32_t surface, GristlePlace *place) {
    ((Shelf *)user)->placements += surface == 7 && place->size == sizeof *place;
    return GRISTLE_PLACEMENT_MOVING;
}

static GristlePorosity soak_shelf(void *user, uint32_t surface, const float *at) {
    ((Shelf *)user)->porosities += surface == 7 && fabsf(at[2] - 50) < 5;
    return GRISTLE_POROSITY_CARPET;
}

static void a_game_with_other_axes_answers_the_ray_casts(void) {
    GristleWorldDesc desc = {.size = sizeof desc, .up = GRISTLE_UP_Z, .metres_per_unit = 0.01f};
    Shelf shelf = {0};
    OK(gristle_world_create(&desc, &shelf.world));
    float pose[16 * MOST_JOINTS];
    GristleBody body;
    fill_pose(pose, (const float[16]){100, 0, 0, 0, 0, 0, 100, 0, 0, -100, 0, 0, 200, 0, 50, 1});
    OK(gristle_body_add(shelf.world, dummy, "zombie", pose, model->joint_count, &body));
    GristleBlow blow = {.size = sizeof blow, .weapon = "shotgun", .at = {200, -12, 180}, .direction = {0, 1, 0}, .has_damage = 1, .damage = 30};
    OK(gristle_body_hit(shelf.world, body, &blow));
    OK(gristle_world_pour(shelf.world, (const float[3]){0, 0, 80}, 0.5f, 0.2f));
    GristleRayCasts casts = {.size = sizeof casts, .user = &shelf, .cast = cast_at_shelf, .placement = place_shelf, .porosity = soak_shelf};
    OK(gristle_world_step_among(shelf.world, 0.02, &casts));
    GristleEvent hit = event_of(shelf.world, GRISTLE_EVENT_HIT);
    EXPECT(fabsf(hit.at[0] - 200) < 1 && fabsf(hit.at[2] - 180) < 1 && hit.direction[1] > 0);
    int splats = 0;
    for (int frame = 0; frame < 60; frame++) {
        OK(gristle_world_step_among(shelf.world, 0.02, &casts));
        GristleEvent splat = event_of(shelf.world, GRISTLE_EVENT_SPLAT);
        splats += splat.kind != 0;
        EXPECT(splat.kind == 0 || fabsf(splat.at[2] - 50) < 2);
    }
    EXPECT(splats > 0 && shelf.hits > 20 && shelf.placements > 0 && shelf.porosities > 0 && shelf.reentered == GRISTLE_ERROR_BUSY);
    GRISTLE_INIT(GristleBloodSample, sample);
    OK(gristle_world_blood_at(shelf.world, (const float[3]){0, 0, 50}, &casts, &sample));
    EXPECT(sample.millimetres > 0.5f);
    EXPECT(fabsf(info_of(shelf.world, body).position[0] - 200) < 10);
    OK(gristle_world_destroy(shelf.world));
}

// Frames that do not line up with the steps, in which the body walks.
static GristleHashes walk_on(GristleWorld world, int first_frame, int frames) {
    float pose[16 * MOST_JOINTS];
    GristleResult all = GRISTLE_OK;
    for (int frame = first_frame; frame < first_frame + frames; frame++) {
        stand_at(pose, (float)frame * 0.02f);
        all |= gristle_body_pose(world, 0, dummy, pose, model->joint_count);
        if (frame % 20 == 5) all |= gristle_body_sever(world, 0, frame < 20 ? GRISTLE_SEGMENT_HAND_L : GRISTLE_SEGMENT_ARM_R);
        all |= gristle_world_step(world, 0.013);
    }
    OK(all);
    return hashes_of(world);
}

static void a_checkpoint_goes_on_to_the_same_hashes_and_a_save_opens_elsewhere(void) {
    GristleWorld world = make_yard(), other;
    GristleBytes checkpoint, save;
    const uint8_t *data;
    size_t count;
    walk_on(world, 0, 17);
    OK(gristle_world_checkpoint(world, &checkpoint));
    GristleHashes first = walk_on(world, 17, 60);
    OK(gristle_bytes_data(checkpoint, &data, &count));
    FAILS(gristle_world_restore(world, data, count - 1), BAD_INPUT, "checkpoint");
    OK(gristle_world_restore(world, data, count));
    EXPECT(hashes_of(world).gameplay != first.gameplay);
    GristleHashes again = walk_on(world, 17, 60);
    EXPECT(again.steps == first.steps && again.gameplay == first.gameplay && again.cosmetic == first.cosmetic);

    OK(gristle_world_save(world, &save));
    OK(gristle_bytes_data(save, &data, &count));
    GRISTLE_INIT(GristleWorldDesc, desc);
    GRISTLE_INIT(GristleLoadReport, report);
    OK(gristle_world_create(&desc, &other));
    add_square(other, 20, NULL);
    FAILS(gristle_world_load(other, data, count, &report), BAD_INPUT, "dummy");
    OK(gristle_world_register(other, dummy));
    OK(gristle_world_load(other, data, count, &report));
    EXPECT(report.total == 0 && info_of(other, 0).lost == info_of(world, 0).lost && info_of(other, 0).lost != 0);
    GristleBody body = GRISTLE_NONE;
    OK(gristle_body_count(other, &count));
    OK(gristle_body_at(other, 0, &body));
    EXPECT(count == 1 && body == 0 && strcmp(info_of(other, body).character, "dummy") == 0);
    walk_on(other, 77, 3);
    OK(gristle_bytes_destroy(checkpoint));
    OK(gristle_bytes_destroy(save));
    OK(gristle_world_destroy(other));
    OK(gristle_world_destroy(world));
}

static void a_snapshot_gives_the_game_its_draws_and_outlives_its_world(void) {
    GristleWorld world = make_yard();
    GristleSnapshot snapshot;
    GristleCharacter outfit;
    static Description description;
    describe(&description);
    description.desc.mesh_count = 1;
    description.desc.variant_of = dummy;
    OK(gristle_character_create(&description.desc, &outfit));
    OK(gristle_snapshot_create(&snapshot));
    OK(gristle_body_sever(world, 0, GRISTLE_SEGMENT_ARM_L));
    run(world, 120);
    OK(gristle_world_shift_origin(world, (const float[3]){10, 0, 0}));
    OK(gristle_snapshot_take(snapshot, world));
    OK(gristle_world_destroy(world));

    size_t count;
    GRISTLE_INIT(GristleDraw, body);
    GRISTLE_INIT(GristleDraw, arm);
    OK(gristle_draw_count(snapshot, &count));
    OK(gristle_draw(snapshot, 0, &body));
    OK(gristle_draw(snapshot, 1, &arm));
    EXPECT(count == 2 && body.piece == GRISTLE_NONE && arm.piece != GRISTLE_NONE && (body.segments & arm.segments) == 0);
    EXPECT(body.is_as_posed && !arm.is_as_posed && !body.is_whole && body.is_marked);
    float plain[16 * MOST_JOINTS], collapsed[16 * MOST_JOINTS];
    OK(gristle_draw_joint_matrices(snapshot, 0, outfit, 0, 0, plain, MOST_JOINTS));
    OK(gristle_draw_joint_matrices(snapshot, 0, outfit, 0, 1, collapsed, MOST_JOINTS));
    EXPECT(fabsf(plain[12] + 10) < 1e-3f && memcmp(plain, collapsed, sizeof(float[16]) * model->joint_count) != 0);
    FAILS(gristle_draw_joint_matrices(snapshot, 0, dummy, 0, 0, plain, 3), BAD_INPUT, "has room for 3");
    FAILS(gristle_draw_joint_matrices(snapshot, 2, dummy, 0, 0, plain, MOST_JOINTS), BAD_INPUT, "index");
    FAILS(gristle_draw_joint_matrices(snapshot, 0, outfit, 1, 0, plain, MOST_JOINTS), BAD_INPUT, "mesh");
    OK(gristle_snapshot_destroy(snapshot));
    OK(gristle_character_destroy(outfit));
}

void check_features(void) {
    segments_have_their_names();
    a_body_is_shot_healed_cut_sliced_and_blown_up();
    a_corpse_is_dragged();
    a_stagger_travels_gravity_turns_and_a_name_is_free_once_its_bodies_are_gone();
    the_game_s_own_data_and_settings_are_used();
    blood_rides_on_scenery_and_goes_with_it();
    a_game_with_other_axes_answers_the_ray_casts();
    a_checkpoint_goes_on_to_the_same_hashes_and_a_save_opens_elsewhere();
    a_snapshot_gives_the_game_its_draws_and_outlives_its_world();
}
