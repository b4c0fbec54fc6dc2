#include "checks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Model *model;
GristleCharacter dummy;
static int passed;

void expect(int holds, const char *text, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\nThe last message was: %s\n", file, line, text, gristle_error_message());
        exit(EXIT_FAILURE);
    }
    passed++;
}

int says(const char *words) { return strstr(gristle_error_message(), words) != NULL; }

void describe(Description *own) {
    for (size_t at = 0; at < model->joint_count; at++) {
        own->joints[at] = (GristleJoint){.size = sizeof(GristleJoint), .name = model->joints[at].name, .parent = model->joints[at].parent};
        memcpy(own->joints[at].inverse_bind, model->joints[at].inverse_bind, sizeof(float[16]));
    }
    for (size_t at = 0; at < model->mesh_count; at++) {
        const Mesh *mesh = &model->meshes[at];
        own->meshes[at] = (GristleMesh){.size = sizeof(GristleMesh), .joints = own->joints, .joint_count = model->joint_count,
            .positions = mesh->vertices->position, .normals = mesh->vertices->normal, .joint_indices = mesh->vertices->joints,
            .weights = mesh->vertices->weights, .stride = sizeof(Vertex), .vertex_count = mesh->vertex_count, .indices = mesh->indices,
            .index_count = mesh->index_count, .material = mesh->material};
    }
    own->desc = (GristleCharacterDesc){.size = sizeof own->desc, .name = "dummy", .meshes = own->meshes, .mesh_count = model->mesh_count};
}

void fill_pose(float *matrices, const float matrix[16]) {
    for (size_t joint = 0; joint < model->joint_count; joint++) memcpy(matrices + 16 * joint, matrix, sizeof(float[16]));
}

void stand_at(float *matrices, float x) { fill_pose(matrices, (const float[16]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 0, 1}); }

GristleScenery add_square(GristleWorld world, float half, const GristlePlace *place) {
    const float corners[] = {-half, 0, -half, -half, 0, half, half, 0, half, half, 0, -half};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    GristleSceneryDesc desc = {.size = sizeof desc, .positions = corners, .vertex_count = 4, .indices = indices, .index_count = 6, .place = place};
    GristleScenery scenery;
    OK(gristle_scenery_add(world, &desc, &scenery));
    return scenery;
}

GristleWorld make_yard(void) {
    GRISTLE_INIT(GristleWorldDesc, desc);
    GristleWorld world;
    GristleBody body;
    float pose[16 * MOST_JOINTS];
    OK(gristle_world_create(&desc, &world));
    add_square(world, 20, NULL);
    stand_at(pose, 0);
    OK(gristle_body_add(world, dummy, NULL, pose, model->joint_count, &body));
    EXPECT(body == 0);
    return world;
}

void run(GristleWorld world, int steps) {
    GristleResult all = GRISTLE_OK;
    for (int step = 0; step < steps; step++) all |= gristle_world_step(world, 0.0166667);
    OK(all);
}

// The arguments are a model, what to check, and how many rounds of arbitrary calls to make.
int main(int argc, char **argv) {
    if (argc != 4) return EXIT_FAILURE;
    unsigned rounds = (unsigned)atoi(argv[3]);
    Model *own = model_read(argv[1]);
    model = own;
    if (strcmp(argv[2], "leak") == 0) {
        own->meshes[0].vertices = NULL;
        return 0;
    }
    static Description description;
    describe(&description);
    OK(gristle_character_create(&description.desc, &dummy));
    if (strcmp(argv[2], "views") == 0) {
        check_arbitrary_views(8 * rounds);
    } else {
        check_features();
        check_misuse();
        check_arbitrary_calls(rounds);
        check_arbitrary_characters(3 * rounds);
    }
    OK(gristle_character_destroy(dummy));
    size_t handles;
    OK(gristle_count_handles(&handles));
    EXPECT(handles == 0);
    model_free(own);
    printf("%d checks passed\n", passed);
    return 0;
}
