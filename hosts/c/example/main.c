// Wounds a character, cuts its arm off, and draws it with an engine of its own. All that it asks of Gristle is in this file.
#include <gristle.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "engine.h"
#include "model.h"

#define CHECK(call) ((call) != GRISTLE_OK ? fail(#call, gristle_error_message()) : (void)0)

static const float IDENTITY[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
// The same light as shaders/mesh.frag has.
static const GristleLight LIGHT = {.size = sizeof(GristleLight), .to_sun = {0.4f, 0.8f, 0.45f}, .sun = {1, 1, 1},
    .sky = {0.3f, 0.3f, 0.3f}, .ground = {0.1f, 0.1f, 0.1f}};
static Vertex floor_corners[] = {
    {{-9, 0, -9}, {0, 1, 0}, {0}, {1}},
    {{-9, 0, 9}, {0, 1, 0}, {0}, {1}},
    {{9, 0, 9}, {0, 1, 0}, {0}, {1}},
    {{9, 0, -9}, {0, 1, 0}, {0}, {1}},
};
static uint32_t floor_indices[] = {0, 1, 2, 0, 2, 3};
static const Mesh FLOOR = {floor_corners, 4, floor_indices, 6, "floor", {0.3f, 0.3f, 0.28f, 1}};

static GristleWorld make_world(void) {
    GRISTLE_INIT(GristleWorldDesc, desc);
    GristleWorld world;
    CHECK(gristle_world_create(&desc, &world));

    GRISTLE_INIT(GristleSceneryDesc, ground);
    ground.positions = FLOOR.vertices->position;
    ground.stride = sizeof(Vertex);
    ground.vertex_count = FLOOR.vertex_count;
    ground.indices = FLOOR.indices;
    ground.index_count = FLOOR.index_count;
    GristleScenery scenery;
    CHECK(gristle_scenery_add(world, &ground, &scenery));
    return world;
}

static GristleCharacter make_character(const Model *model) {
    GristleJoint joints[MOST_JOINTS];
    for (size_t at = 0; at < model->joint_count; at++) {
        GRISTLE_INIT(GristleJoint, joint);
        joint.name = model->joints[at].name;
        joint.parent = model->joints[at].parent;
        memcpy(joint.inverse_bind, model->joints[at].inverse_bind, sizeof joint.inverse_bind);
        joints[at] = joint;
    }
    GristleMesh meshes[MOST_MESHES];
    for (size_t at = 0; at < model->mesh_count; at++) {
        const Mesh *own = &model->meshes[at];
        GRISTLE_INIT(GristleMesh, mesh);
        mesh.joints = joints;
        mesh.joint_count = model->joint_count;
        mesh.positions = own->vertices->position;
        mesh.normals = own->vertices->normal;
        mesh.joint_indices = own->vertices->joints;
        mesh.weights = own->vertices->weights;
        mesh.stride = sizeof(Vertex);
        mesh.vertex_count = own->vertex_count;
        mesh.indices = own->indices;
        mesh.index_count = own->index_count;
        mesh.material = own->material;
        memcpy(mesh.color, own->color, sizeof mesh.color);
        meshes[at] = mesh;
    }
    GRISTLE_INIT(GristleCharacterDesc, desc);
    desc.name = "hero";
    desc.meshes = meshes;
    desc.mesh_count = model->mesh_count;
    GristleCharacter character;
    CHECK(gristle_character_create(&desc, &character));
    return character;
}

// Your animation goes here. This one slides the body along in its bind pose.
static void animate(int frame, size_t joint_count, float *matrices) {
    for (size_t joint = 0; joint < joint_count; joint++) {
        memcpy(matrices + 16 * joint, IDENTITY, sizeof IDENTITY);
        matrices[16 * joint + 12] = (float)frame / -512;
    }
}

static void print_events(GristleWorld world) {
    size_t count;
    CHECK(gristle_event_count(world, &count));
    for (size_t index = 0; index < count; index++) {
        GRISTLE_INIT(GristleEvent, event);
        const char *segment;
        CHECK(gristle_event(world, index, &event));
        CHECK(gristle_segment_name(event.segment, &segment));
        if (event.kind == GRISTLE_EVENT_HIT) printf("%s hit %s\n", event.name, segment);
        if (event.kind == GRISTLE_EVENT_SEVERED) printf("%s came off\n", segment);
    }
}

static void play(GristleWorld world, GristleCharacter character, size_t joint_count) {
    float matrices[16 * MOST_JOINTS];
    GristleBody body;
    CHECK(gristle_world_set(world, "reactions", "on"));
    animate(0, joint_count, matrices);
    CHECK(gristle_body_add(world, character, NULL, matrices, joint_count, &body));
    for (int frame = 0; frame < 200; frame++) {
        animate(frame, joint_count, matrices);
        CHECK(gristle_body_pose(world, body, character, matrices, joint_count));
        if (frame == 10) {
            GristleBlow blow = {.size = sizeof blow, .weapon = "blade", .at = {0, 1.3f, 0.12f}, .direction = {0, 0, -1}};
            CHECK(gristle_body_hit(world, body, &blow));
        }
        if (frame == 30) CHECK(gristle_body_sever(world, body, GRISTLE_SEGMENT_ARM_L));
        CHECK(gristle_world_step(world, 0.02));
        print_events(world);
    }
    GRISTLE_INIT(GristleHashes, hashes);
    CHECK(gristle_world_hashes(world, &hashes));
    printf("steps %" PRIu64 ", gameplay %016" PRIx64 ", cosmetic %016" PRIx64 "\n", hashes.steps, hashes.gameplay, hashes.cosmetic);
}

static GristleRenderer start_renderer(Engine *engine) {
    engine_find_gpu(engine);
    float priority = 1;
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = engine->queue_family,
        .queueCount = 1, .pQueuePriorities = &priority};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
    GRISTLE_INIT(GristleDevice, device);
    device.get_instance_proc_addr = (void (*)(void))vkGetInstanceProcAddr;
    device.instance = engine->instance;
    device.physical_device = engine->physical_device;
    device.queue_family = engine->queue_family;
    CHECK(gristle_device_create(&device, &info));
    engine->device = device.device;
    engine_start(engine);

    GRISTLE_INIT(GristleFormats, formats);
    formats.color = engine->color.format;
    formats.depth = engine->depth.format;
    GristleRenderer renderer;
    CHECK(gristle_renderer_create(&device, &formats, &renderer));
    return renderer;
}

// A camera that stands in front of the body and to its left, and looks a little down.
static GristleView aim_camera(Constants *constants) {
    const float eye[3] = {1.1f, 1.55f, 2.3f}, yaw = 0.45f, pitch = 0.3f, zoom = 2.3f, nearest = 0.1f;
    const float axes[3][3] = {{cosf(yaw), 0, -sinf(yaw)}, {-sinf(yaw) * sinf(pitch), cosf(pitch), -cosf(yaw) * sinf(pitch)},
        {sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch)}};
    GristleView view = {.size = sizeof view, .light = &LIGHT, .view_from_world = {[15] = 1},
        .clip_from_view = {[0] = zoom * HEIGHT / WIDTH, [5] = -zoom, [10] = -1, [11] = -1, [14] = -nearest}};
    for (int at = 0; at < 9; at++) {
        view.view_from_world[4 * (at % 3) + at / 3] = axes[at / 3][at % 3];
        view.view_from_world[12 + at / 3] -= axes[at / 3][at % 3] * eye[at % 3];
    }
    *constants = (Constants){.eye = {eye[0], eye[1], eye[2]}};
    for (int at = 0; at < 16; at++) {
        for (int term = 0; term < 4; term++) {
            constants->clip_from_world[at] += view.clip_from_view[4 * term + at % 4] * view.view_from_world[at / 4 * 4 + term];
        }
    }
    return view;
}

// The engine draws the floor, and every mesh of the character for the body and for each piece.
static void draw_scene(Engine *engine, GristleSnapshot snapshot, GristleCharacter character, const Model *model, Constants constants) {
    const uint32_t *wounds;
    size_t rows, draws;
    CHECK(gristle_snapshot_wounds(snapshot, &wounds, &rows));
    engine_begin(engine, wounds, rows);
    CHECK(gristle_untouched_constants(constants.draw));
    engine_draw(engine, &FLOOR, NULL, IDENTITY, 1, constants);

    CHECK(gristle_draw_count(snapshot, &draws));
    for (size_t index = 0; index < draws; index++) {
        GRISTLE_INIT(GristleDraw, draw);
        CHECK(gristle_draw(snapshot, index, &draw));
        memcpy(constants.draw, draw.constants, sizeof constants.draw);
        for (size_t mesh = 0; mesh < model->mesh_count; mesh++) {
            float matrices[16 * MOST_JOINTS];
            const GristleRestVertex *rest;
            size_t rest_count;
            CHECK(gristle_draw_joint_matrices(snapshot, index, character, mesh, 0, matrices, MOST_JOINTS));
            CHECK(gristle_character_rest_vertices(character, mesh, &rest, &rest_count));
            engine_draw(engine, &model->meshes[mesh], rest, matrices, model->joint_count, constants);
        }
    }
    engine_end(engine);
}

static GristleImage lend(Image own) {
    return (GristleImage){.size = sizeof(GristleImage), .format = own.format, .image = (uint64_t)own.image, .view = (uint64_t)own.view,
        .usage = own.usage, .layout = VK_IMAGE_LAYOUT_GENERAL};
}

// Gristle draws the rest over that: the blood on the floor, the flesh in the cuts, and the drops in the air.
static void draw_gore(const Engine *engine, GristleRenderer renderer, GristleSnapshot snapshot, const GristleView *view) {
    const GristlePass passes[] = {GRISTLE_PASS_STAINS, GRISTLE_PASS_INTERIOR, GRISTLE_PASS_GUTS, GRISTLE_PASS_GIBS, GRISTLE_PASS_PARTICLES};
    GristleImage color = lend(engine->color), depth = lend(engine->depth);
    GristleTarget target = {.size = sizeof target, .frame = 1, .extent = {WIDTH, HEIGHT}, .color = &color, .depth = &depth};
    CHECK(gristle_renderer_record(renderer, engine->commands, &target, view, snapshot, passes, sizeof passes / sizeof *passes));
}

static void print_timings(GristleRenderer renderer) {
    size_t count;
    uint64_t bytes;
    CHECK(gristle_renderer_memory(renderer, &bytes));
    printf("the renderer took %" PRIu64 " MB\n", bytes >> 20);
    CHECK(gristle_timing_count(renderer, &count));
    for (size_t index = 0; index < count; index++) {
        GRISTLE_INIT(GristleTiming, timing);
        CHECK(gristle_timing(renderer, index, &timing));
        printf("%s took %.2f ms\n", timing.name, (double)timing.milliseconds);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) fail("usage", "severed CHARACTER.glb PICTURE.png");
    Model *model = model_read(argv[1]);
    GristleWorld world = make_world();
    GristleCharacter character = make_character(model);
    play(world, character, model->joint_count);

    GristleSnapshot snapshot;
    CHECK(gristle_snapshot_create(&snapshot));
    CHECK(gristle_snapshot_take(snapshot, world));
    Engine engine = {0};
    GristleRenderer renderer = start_renderer(&engine);
    Constants constants;
    GristleView view = aim_camera(&constants);
    draw_scene(&engine, snapshot, character, model, constants);
    draw_gore(&engine, renderer, snapshot, &view);
    engine_finish(&engine, argv[2]);
    CHECK(gristle_renderer_retire(renderer, 1));
    print_timings(renderer);

    CHECK(gristle_renderer_destroy(renderer));
    CHECK(gristle_snapshot_destroy(snapshot));
    CHECK(gristle_character_destroy(character));
    CHECK(gristle_world_destroy(world));
    engine_stop(&engine);
    model_free(model);
    size_t handles;
    CHECK(gristle_count_handles(&handles));
    return handles == 0 ? 0 : 1;
}
