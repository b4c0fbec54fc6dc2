// A fight that is drawn from seeded views, with any light, viewport and list of passes. The example's engine has the images.
#include <string.h>

#include "dice.h"
#include "engine.h"

// Small viewports keep a software device quick.
enum { MOST_SIDE = 96, MOST_LAMPS = 10, MOST_PASSES = 4 };

static GristleSnapshot take_fight(void) {
    GristleWorld world = make_yard();
    GristleSnapshot snapshot;
    const GristleBlow blow = {.size = sizeof blow, .weapon = "shotgun", .at = {0, 1.1f, 0.12f}, .direction = {0, 0, -1}};
    OK(gristle_world_pour(world, (const float[]){0, 0.1f, 0}, 1, 0.1f));
    OK(gristle_body_hit(world, 0, &blow));
    OK(gristle_body_sever(world, 0, GRISTLE_SEGMENT_ARM_L));
    run(world, 30);
    OK(gristle_snapshot_create(&snapshot));
    OK(gristle_snapshot_take(snapshot, world));
    OK(gristle_world_destroy(world));
    return snapshot;
}

static GristleDevice start_device(Engine *engine) {
    engine_find_gpu(engine);
    float priority = 1;
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = engine->queue_family,
        .queueCount = 1, .pQueuePriorities = &priority};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
    GristleDevice device = {.size = sizeof device, .get_instance_proc_addr = (void (*)(void))vkGetInstanceProcAddr,
        .instance = engine->instance, .physical_device = engine->physical_device, .queue_family = engine->queue_family};
    OK(gristle_device_create(&device, &info));
    engine->device = device.device;
    engine_start(engine);
    return device;
}

// Each of these has one field that no device takes.
static void try_senseless_formats(const GristleDevice *device, GristleFormats formats) {
    GristleGBufferFormats gbuffer = {.size = sizeof gbuffer, .albedo = formats.color, .normal = formats.depth};
    const uint32_t unknown[] = {999, 65536, GRISTLE_NONE};
    GristleRenderer renderer;
    switch (below(7)) {
    case 0: formats.color = ONE_OF(unknown); break;
    case 1: formats.depth = ONE_OF(unknown); break;
    case 2: formats.shadow = formats.color; break;
    case 3: formats.motion = ONE_OF(unknown); break;
    case 4: formats.samples = 3 + 2 * below(60); break;
    case 5: formats.color = formats.depth; break;
    default: formats.gbuffer = &gbuffer, gbuffer.roughness = id(8);
    }
    EXPECT(TRY(gristle_renderer_create(device, &formats, &renderer)) != GRISTLE_OK);
}

static void perhaps_spoil(float *matrix) {
    uint32_t cell = below(16);
    if (!below(6)) matrix[cell] = odd_number();
}

static void aim(GristleView *view, GristleMotion *motion) {
    const float ahead[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, -2, 1};
    const float projection[16] = {[0] = 1.5f, [5] = -1.5f, [10] = -1, [11] = -1, [14] = -0.1f};
    memcpy(view->view_from_world, ahead, sizeof ahead);
    memcpy(view->clip_from_view, projection, sizeof projection);
    view->view_from_world[14] = between(-3, 0);
    view->has_reversed_depth = !below(8);
    view->has_clean_lens = id(2);
    view->aim_clearance = between(0, 2);
    memcpy(motion->clip_from_world, projection, sizeof projection);
    memcpy(motion->previous_clip_from_world, projection, sizeof projection);
    motion->seconds = between(0, 0.1f);
    view->motion = below(2) ? motion : NULL;
    perhaps_spoil(view->view_from_world);
    perhaps_spoil(view->clip_from_view);
    perhaps_spoil(motion->previous_clip_from_world);
}

static void light_up(GristleLight *light, GristleLamp *lamps) {
    direction(light->to_sun);
    light->sun[0] = between(0, 3);
    light->sky[1] = between(0, 1);
    light->fog_density = between(0, 0.1f);
    light->exposure = between(0, 2);
    light->lamps = lamps;
    light->lamp_count = below(3) ? below(2) : MOST_LAMPS;
    for (size_t at = 0; at < light->lamp_count; at++) {
        lamps[at] = (GristleLamp){.size = sizeof *lamps, .color = {1, 1, 1}, .cone = {0.2f}};
        point(lamps[at].position);
        lamps[at].range = between(0, 9);
        lamps[at].cone[1] = between(0, 2);
        if (below(2)) direction(lamps[at].direction);
    }
}

static GristleImage lend(Image own) {
    return (GristleImage){.size = sizeof(GristleImage), .format = own.format, .image = (uint64_t)own.image, .view = (uint64_t)own.view,
        .usage = own.usage, .layout = VK_IMAGE_LAYOUT_GENERAL};
}

static void record_any(const Engine *engine, GristleRenderer renderer, GristleSnapshot snapshot) {
    GRISTLE_INIT(GristleView, view);
    GRISTLE_INIT(GristleMotion, motion);
    GRISTLE_INIT(GristleLight, light);
    GristleLamp lamps[MOST_LAMPS];
    aim(&view, &motion);
    light_up(&light, lamps);
    view.light = below(2) ? &light : NULL;

    GristleImage color = lend(engine->color), depth = lend(engine->depth);
    GristleTarget target = {.size = sizeof target, .frame = 1, .extent = {WIDTH, HEIGHT}, .color = &color, .depth = &depth};
    for (int axis = 0; axis < 2; axis++) {
        target.viewport[axis] = id(HEIGHT - MOST_SIDE);
        target.viewport[2 + axis] = id(MOST_SIDE);
    }
    target.flips_y = id(2);
    if (!below(20)) target.depth = NULL;
    if (!below(20)) target.receivers = &color;

    GristlePass passes[MOST_PASSES];
    size_t count = below(MOST_PASSES);
    for (size_t at = 0; at < count; at++) passes[at] = id(GRISTLE_PASS_BODY_SHADOWS);
    TRY(gristle_renderer_record(renderer, engine->commands, &target, &view, snapshot, count ? passes : NULL, count));
}

void check_arbitrary_views(unsigned views) {
    Engine engine = {0};
    GristleSnapshot snapshot = take_fight();
    GristleDevice device = start_device(&engine);
    GristleFormats formats = {.size = sizeof formats, .color = engine.color.format, .depth = engine.depth.format};
    GristleRenderer renderer;
    OK(gristle_renderer_create(&device, &formats, &renderer));
    engine_begin(&engine, NULL, 1);
    engine_end(&engine);
    for (unsigned seed = 0; seed < views; seed++) {
        start_dice(seed);
        if (!below(8)) try_senseless_formats(&device, formats);
        record_any(&engine, renderer, snapshot);
    }
    engine_finish(&engine, "views.png");

    GRISTLE_INIT(GristleTiming, timing);
    size_t timings;
    uint64_t bytes;
    OK(gristle_renderer_retire(renderer, 1));
    OK(gristle_timing_count(renderer, &timings));
    OK(gristle_renderer_memory(renderer, &bytes));
    EXPECT(timings > views / 4 && bytes < 2000000000);
    for (unsigned call = 0; call < views; call++) TRY(gristle_timing(renderer, id((uint32_t)timings), &timing));
    expect_mixed_results();
    OK(gristle_renderer_destroy(renderer));
    OK(gristle_snapshot_destroy(snapshot));
    engine_stop(&engine);
}
