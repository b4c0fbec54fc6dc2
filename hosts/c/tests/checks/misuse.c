// A null pointer, a stale handle, a wrong size or a senseless number is an error that names it, and changes nothing.
#include <math.h>

#include "checks.h"

#define IS_NULL(call, name) FAILS(call, BAD_INPUT, name ": is null")
#define IS_STALE(call) FAILS(call, STALE, "was never")

static const float POINT[3] = {0, 1, 0};
static const GristleBlow BLOW = {.size = sizeof(GristleBlow), .weapon = "pistol", .at = {0, 1.3f, 0.1f}, .direction = {0, 0, -1}};

static void null_pointers(GristleWorld world, GristleSnapshot snapshot) {
    GRISTLE_INIT(GristleWorldDesc, desc);
    GRISTLE_INIT(GristleDevice, device);
    GRISTLE_INIT(GristleFormats, formats);
    GRISTLE_INIT(GristleRayCasts, casts);
    GRISTLE_INIT(GristleBlow, nameless);
    GristleWorld made;
    GristleRenderer renderer;
    GristleBody body;
    size_t count;
    float pose[16 * MOST_JOINTS];
    stand_at(pose, 0);
    IS_NULL(gristle_count_handles(NULL), "count");
    IS_NULL(gristle_segment_name(0, NULL), "name");
    IS_NULL(gristle_world_create(NULL, &made), "desc");
    IS_NULL(gristle_world_create(&desc, NULL), "world");
    IS_NULL(gristle_world_set(world, NULL, "on"), "key");
    IS_NULL(gristle_world_set(world, "skin", NULL), "value");
    IS_NULL(gristle_world_add_weapon(world, NULL), "json");
    IS_NULL(gristle_world_add_profile(world, NULL), "json");
    IS_NULL(gristle_world_set_effects(world, NULL), "json");
    IS_NULL(gristle_world_set_gravity(world, NULL), "gravity");
    IS_NULL(gristle_world_set_camera(world, POINT, NULL), "forward");
    IS_NULL(gristle_world_shift_origin(world, NULL), "to");
    IS_NULL(gristle_world_hashes(world, NULL), "hashes");
    IS_NULL(gristle_world_take_warning(world, NULL), "warning");
    IS_NULL(gristle_world_count_ignored(world, NULL), "count");
    IS_NULL(gristle_world_step_among(world, 0.1, NULL), "casts");
    IS_NULL(gristle_world_step_among(world, 0.1, &casts), "cast");
    IS_NULL(gristle_world_shoot(world, NULL, NULL), "blow");
    IS_NULL(gristle_world_shoot(world, &nameless, NULL), "weapon");
    IS_NULL(gristle_world_explode(world, NULL, 1, 1, NULL), "at");
    IS_NULL(gristle_world_pour(world, NULL, 1, 1), "at");
    IS_NULL(gristle_world_wipe(world, NULL, 1), "at");
    IS_NULL(gristle_world_blood_at(world, POINT, NULL, NULL), "sample");
    IS_NULL(gristle_world_emit(world, NULL), "emission");
    IS_NULL(gristle_world_checkpoint(world, NULL), "bytes");
    IS_NULL(gristle_world_save(world, NULL), "bytes");
    IS_NULL(gristle_world_restore(world, NULL, 9), "data");
    IS_NULL(gristle_world_load(world, NULL, 9, NULL), "data");
    IS_NULL(gristle_scenery_add(world, NULL, NULL), "desc");
    IS_NULL(gristle_character_create(NULL, NULL), "desc");
    IS_NULL(gristle_character_warning(dummy, 0, NULL), "warning");
    IS_NULL(gristle_character_rest_vertices(dummy, 0, NULL, &count), "vertices");
    IS_NULL(gristle_body_add(world, dummy, NULL, NULL, model->joint_count, &body), "joint_matrices");
    IS_NULL(gristle_body_add(world, dummy, NULL, pose, model->joint_count, NULL), "body");
    IS_NULL(gristle_body_pose(world, 0, dummy, NULL, model->joint_count), "joint_matrices");
    IS_NULL(gristle_body_info(world, 0, NULL), "info");
    IS_NULL(gristle_body_hit(world, 0, NULL), "blow");
    IS_NULL(gristle_body_slice(world, 0, POINT, NULL, 1), "normal");
    IS_NULL(gristle_body_drag(world, 0, 0, NULL, 1), "to");
    IS_NULL(gristle_body_take_travel(world, 0, NULL), "travel");
    IS_NULL(gristle_piece_count(world, NULL), "count");
    IS_NULL(gristle_event_count(world, NULL), "count");
    IS_NULL(gristle_event(world, 0, NULL), "event");
    IS_NULL(gristle_snapshot_create(NULL), "snapshot");
    IS_NULL(gristle_snapshot_wounds(snapshot, NULL, &count), "rows");
    IS_NULL(gristle_untouched_constants(NULL), "constants");
    IS_NULL(gristle_draw_count(snapshot, NULL), "count");
    IS_NULL(gristle_draw(snapshot, 0, NULL), "draw");
    IS_NULL(gristle_draw_joint_matrices(snapshot, 0, dummy, 0, 0, NULL, MOST_JOINTS), "joint_matrices");
    IS_NULL(gristle_device_create(NULL, NULL), "device");
    IS_NULL(gristle_device_create(&device, NULL), "create_info");
    IS_NULL(gristle_device_create(&device, &count), "get_instance_proc_addr");
    IS_NULL(gristle_renderer_create(&device, NULL, &renderer), "formats");
    IS_NULL(gristle_renderer_create(&device, &formats, &renderer), "instance");
}

static void stale_handles(GristleWorld world, GristleSnapshot snapshot) {
    GristleWorld gone = make_yard();
    GristleScenery elsewhere = add_square(gone, 1, NULL);
    OK(gristle_world_destroy(gone));
    size_t count;
    uint64_t bytes;
    const uint8_t *data;
    // One that was destroyed, one that was never set, and one of another kind.
    const uint64_t ids[] = {gone.id, 0, elsewhere.id};
    for (size_t at = 0; at < sizeof ids / sizeof *ids; at++) {
        uint64_t id = ids[at];
        IS_STALE(gristle_world_destroy((GristleWorld){id}));
        IS_STALE(gristle_world_step((GristleWorld){id}, 0.1));
        IS_STALE(gristle_body_hit((GristleWorld){id}, 0, &BLOW));
        IS_STALE(gristle_snapshot_take(snapshot, (GristleWorld){id}));
        IS_STALE(gristle_snapshot_take((GristleSnapshot){id}, world));
        IS_STALE(gristle_snapshot_destroy((GristleSnapshot){id}));
        IS_STALE(gristle_world_register(world, (GristleCharacter){id}));
        IS_STALE(gristle_character_destroy((GristleCharacter){id}));
        IS_STALE(gristle_scenery_remove(world, (GristleScenery){id}));
        IS_STALE(gristle_bytes_data((GristleBytes){id}, &data, &count));
        IS_STALE(gristle_bytes_destroy((GristleBytes){id}));
        IS_STALE(gristle_renderer_record((GristleRenderer){id}, NULL, NULL, NULL, snapshot, NULL, 0));
        IS_STALE(gristle_renderer_retire((GristleRenderer){id}, 1));
        IS_STALE(gristle_renderer_memory((GristleRenderer){id}, &bytes));
        IS_STALE(gristle_timing_count((GristleRenderer){id}, &count));
        IS_STALE(gristle_renderer_destroy((GristleRenderer){id}));
    }
    IS_STALE(gristle_snapshot_destroy((GristleSnapshot){world.id}));
    IS_STALE(gristle_body_kill(world, 9));
    IS_STALE(gristle_body_remove(world, GRISTLE_NONE));
    IS_STALE(gristle_piece_remove(world, 9));
}

static void wrong_sizes(GristleWorld world) {
    // Only the size is there to be read, so the address checker would catch a read of any more.
    const uint32_t alone[2] = {0};
    FAILS(gristle_body_hit(world, 0, (const GristleBlow *)(const void *)&(const uint64_t){4}), BAD_INPUT, "blow: has a size of 4");
    FAILS(gristle_world_set_gravity(world, (const float *)(const void *)((const char *)alone + 1)), BAD_INPUT, "aligned");
    GristleBlow blow = BLOW;
    blow.size = 0;
    FAILS(gristle_body_hit(world, 0, &blow), BAD_INPUT, "set `size`");
    blow.size = 0xcdcdcdcd;
    FAILS(gristle_body_hit(world, 0, &blow), BAD_INPUT, "set `size`");
    blow.size = sizeof blow + 8;
    FAILS(gristle_body_hit(world, 0, &blow), VERSION, "newer");
    GristleStruck struck = {.size = 4};
    FAILS(gristle_world_shoot(world, &BLOW, &struck), BAD_INPUT, "struck: has a size of 4");

    static Description own;
    GristleCharacter character;
    describe(&own);
    own.joints[3].size = 0;
    FAILS(gristle_character_create(&own.desc, &character), BAD_INPUT, "meshes[0].joints[3]: has a size of 0");
    describe(&own);
    own.meshes[1].normals = NULL;
    IS_NULL(gristle_character_create(&own.desc, &character), "meshes[1].normals");
    describe(&own);
    own.meshes[0].vertex_count = (size_t)-1;
    FAILS(gristle_character_create(&own.desc, &character), CAPACITY, "past the limit");
    describe(&own);
    own.meshes[0].index_count--;
    FAILS(gristle_character_create(&own.desc, &character), BAD_INPUT, "three for each");
    describe(&own);
    own.meshes[0].stride = 4;
    FAILS(gristle_character_create(&own.desc, &character), BAD_INPUT, "stride");
    describe(&own);
    own.meshes[0].substance = 99;
    FAILS(gristle_character_create(&own.desc, &character), BAD_INPUT, "substance: is 99");
    describe(&own);
    own.desc.mesh_count = 0;
    FAILS(gristle_character_create(&own.desc, &character), BAD_INPUT, "no mesh");
}

static void senseless_values(GristleWorld world) {
    float pose[16 * MOST_JOINTS];
    GristleWorld made;
    GristleBlow blow = BLOW;
    GRISTLE_INIT(GristleEvent, event);
    FAILS(gristle_world_create(&(GristleWorldDesc){.size = sizeof(GristleWorldDesc), .up = 2}, &made), BAD_INPUT, "up: is 2");
    FAILS(gristle_world_step(world, -1), BAD_INPUT, "seconds");
    FAILS(gristle_world_step(world, NAN), BAD_INPUT, "seconds");
    FAILS(gristle_world_set(world, "blod", "off"), BAD_INPUT, "blood");
    FAILS(gristle_world_set(world, "\xff", "off"), BAD_INPUT, "UTF-8");
    FAILS(gristle_world_add_weapon(world, "{\"name\": \"a\",}"), BAD_INPUT, "line 1");
    FAILS(gristle_world_load(world, (const uint8_t *)"not a save", 10, NULL), BAD_INPUT, "save");
    FAILS(gristle_body_sever(world, 0, 1000), BAD_INPUT, "segment: is 1000");
    FAILS(gristle_event(world, (size_t)-1, &event), BAD_INPUT, "index");
    blow.weapon = "pistle";
    FAILS(gristle_body_hit(world, 0, &blow), BAD_INPUT, "pistol");
    blow = BLOW;
    blow.at[1] = NAN;
    FAILS(gristle_body_hit(world, 0, &blow), BAD_INPUT, "finite");
    stand_at(pose, NAN);
    FAILS(gristle_body_pose(world, 0, dummy, pose, model->joint_count), BAD_INPUT, "not finite");
    FAILS(gristle_body_pose(world, 0, dummy, pose, 2), BAD_INPUT, "has 2");
}

void check_misuse(void) {
    GristleWorld world = make_yard(), untouched = make_yard();
    GristleSnapshot snapshot;
    OK(gristle_snapshot_create(&snapshot));
    OK(gristle_snapshot_take(snapshot, world));
    null_pointers(world, snapshot);
    stale_handles(world, snapshot);
    wrong_sizes(world);
    senseless_values(world);

    GRISTLE_INIT(GristleHashes, hashes);
    GRISTLE_INIT(GristleHashes, expected);
    run(world, 5);
    run(untouched, 5);
    OK(gristle_world_hashes(world, &hashes));
    OK(gristle_world_hashes(untouched, &expected));
    EXPECT(hashes.gameplay == expected.gameplay && hashes.cosmetic == expected.cosmetic);
    OK(gristle_snapshot_destroy(snapshot));
    OK(gristle_world_destroy(untouched));
    OK(gristle_world_destroy(world));
}
