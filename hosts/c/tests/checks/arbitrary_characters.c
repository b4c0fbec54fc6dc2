// Characters with seeded faults in their joints, vertices and indices, in worlds of any kind.
#include <stdlib.h>
#include <string.h>

#include "dice.h"

static const char *const NAMES[] = {"dummy", "other", "Head", "", "\xff", NULL};

// The dummy, with its own copy of one mesh to spoil.
typedef struct Spoilt {
    Description description;
    GristleMesh *mesh;
    Vertex *vertices;
    uint32_t *indices;
} Spoilt;

static void *copy_of(const void *bytes, size_t size) { return memcpy(malloc(size), bytes, size); }

static void copy_dummy(Spoilt *own) {
    size_t index = below(model->mesh_count);
    const Mesh *source = &model->meshes[index];
    describe(&own->description);
    own->vertices = copy_of(source->vertices, source->vertex_count * sizeof(Vertex));
    own->indices = copy_of(source->indices, source->index_count * sizeof(uint32_t));
    own->mesh = &own->description.meshes[index];
    own->mesh->positions = own->vertices->position;
    own->mesh->normals = own->vertices->normal;
    own->mesh->joint_indices = own->vertices->joints;
    own->mesh->weights = own->vertices->weights;
    own->mesh->indices = own->indices;
}

// A count is only ever lowered: a greater one would be a promise of memory that is not there.
static void spoil(Spoilt *own) {
    GristleCharacterDesc *desc = &own->description.desc;
    GristleJoint *joint = &own->description.joints[below(model->joint_count)];
    GristleMesh *mesh = own->mesh;
    Vertex *vertex = &own->vertices[below(mesh->vertex_count)];
    uint32_t *index = &own->indices[below(mesh->index_count)];
    uint32_t axis = below(3), cell = below(16);
    switch (below(16)) {
    case 0: joint->parent = (int32_t)id((uint32_t)model->joint_count); break;
    case 1: joint->name = ONE_OF(NAMES); break;
    case 2: joint->inverse_bind[cell] = odd_number(); break;
    case 3: joint->starts = id(14); break;
    case 4: vertex->position[axis] = odd_number(); break;
    case 5: vertex->normal[axis] = odd_number(); break;
    case 6: vertex->weights[axis] = odd_number(); break;
    case 7: vertex->joints[axis] = (uint16_t)id(40); break;
    case 8: *index = id(2000); break;
    case 9: mesh->index_count = 1 + below(mesh->index_count); break;
    case 10: mesh->joint_count = below(model->joint_count); break;
    case 11: mesh->substance = id(4), mesh->is_prop = below(2); break;
    case 12: mesh->color[axis] = odd_number(); break;
    case 13: desc->mesh_count = below(model->mesh_count), desc->name = ONE_OF(NAMES); break;
    case 14: desc->variant_of = dummy; break;
    default: desc->is_mirrored = 1;
    }
}

static void maim(GristleWorld world, GristleCharacter character) {
    float pose[16 * MOST_JOINTS], at[3], normal[3];
    GristleBody body;
    stand_at(pose, 0);
    TRY(gristle_world_register(world, character));
    if (TRY(gristle_body_add(world, character, NULL, pose, model->joint_count, &body)) != GRISTLE_OK) return;
    TRY(gristle_body_sever(world, body, id(14)));
    run(world, 2);
    point(at);
    TRY(gristle_body_slice(world, body, at, direction(normal), 2));
    run(world, 3);
    GristleBytes save;
    OK(gristle_world_save(world, &save));
    OK(gristle_bytes_destroy(save));
}

static void try_in_any_world(GristleCharacter character) {
    GRISTLE_INIT(GristleWorldDesc, desc);
    GristleWorld world;
    desc.up = id(2);
    desc.metres_per_unit = between(0.5f, 2);
    desc.steps_a_second = 30 * id(5);
    desc.level = ONE_OF(NAMES);
    if (TRY(gristle_world_create(&desc, &world)) != GRISTLE_OK) return;
    maim(world, character);
    OK(gristle_world_destroy(world));
}

static void try_character(unsigned seed) {
    static Spoilt own;
    GristleCharacter character;
    start_dice(seed);
    copy_dummy(&own);
    for (uint32_t faults = 1 + below(2); faults > 0; faults--) spoil(&own);
    GristleResult made = TRY(gristle_character_create(&own.description.desc, &character));
    // The character must have its own copy by now.
    free(own.vertices);
    free(own.indices);
    if (made != GRISTLE_OK) return;
    const char *warning;
    const GristleRestVertex *rest;
    size_t count;
    OK(gristle_character_warning(character, id(2), &warning));
    TRY(gristle_character_rest_vertices(character, id(4), &rest, &count));
    try_in_any_world(character);
    OK(gristle_character_destroy(character));
}

void check_arbitrary_characters(unsigned characters) {
    for (unsigned seed = 0; seed < characters; seed++) try_character(seed);
    expect_mixed_results();
}
