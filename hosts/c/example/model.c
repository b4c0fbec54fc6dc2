#include "model.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UNSIGNED_BYTE = 5121, UNSIGNED_SHORT = 5123, UNSIGNED_INT = 5125, FLOAT = 5126 };

typedef struct File {
    const char *path;
    cJSON *json;
    const unsigned char *binary;
    size_t binary_size;
} File;

// The elements of an accessor.
typedef struct Elements {
    const unsigned char *first;
    size_t count, stride;
    int type;
} Elements;

void fail(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) fail("calloc", "there is not enough memory");
    return memory;
}

static const cJSON *member(const cJSON *object, const char *key) { return cJSON_GetObjectItemCaseSensitive(object, key); }

static size_t number(const cJSON *value) { return cJSON_IsNumber(value) && value->valueint > 0 ? (size_t)value->valueint : 0; }

// The element of one of the file's lists that a number names, or null.
static const cJSON *listed(const File *file, const char *list, const cJSON *index) {
    return cJSON_IsNumber(index) ? cJSON_GetArrayItem(member(file->json, list), index->valueint) : NULL;
}

static void copy_name(char name[LONGEST_NAME], const cJSON *object) {
    const char *text = cJSON_GetStringValue(member(object, "name"));
    snprintf(name, LONGEST_NAME, "%s", text ? text : "");
}

static Elements elements(const File *file, const cJSON *index, size_t width) {
    const cJSON *accessor = listed(file, "accessors", index);
    const cJSON *view = listed(file, "bufferViews", member(accessor, "bufferView"));
    if (!view) fail(file->path, "lacks indices, normals, joints, weights or inverse bind matrices");
    Elements own = {NULL, number(member(accessor, "count")), number(member(view, "byteStride")), 0};
    own.type = (int)number(member(accessor, "componentType"));
    size_t size = width * (own.type == UNSIGNED_BYTE ? 1 : own.type == UNSIGNED_SHORT ? 2 : 4);
    size_t start = number(member(view, "byteOffset")) + number(member(accessor, "byteOffset"));
    if (!own.stride) own.stride = size;
    if (!own.count || start + (own.count - 1) * own.stride + size > file->binary_size) fail(file->path, "is cut short");
    own.first = file->binary + start;
    return own;
}

static void read_floats(const File *file, Elements all, size_t index, float *values, size_t width) {
    if (all.type != FLOAT || index >= all.count) fail(file->path, "needs floats for every position, normal and weight");
    memcpy(values, all.first + index * all.stride, width * sizeof(float));
}

static uint32_t read_whole(const File *file, Elements all, size_t index, size_t component) {
    if (index >= all.count) fail(file->path, "has too few joint indices");
    size_t size = all.type == UNSIGNED_BYTE ? 1 : all.type == UNSIGNED_SHORT ? 2 : 4;
    uint32_t value = 0;
    for (size_t byte = 0; byte < size; byte++) value |= (uint32_t)all.first[index * all.stride + component * size + byte] << 8 * byte;
    return value;
}

static void read_mesh(const File *file, const cJSON *primitive, Mesh *mesh) {
    const cJSON *attributes = member(primitive, "attributes");
    Elements positions = elements(file, member(attributes, "POSITION"), 3);
    Elements normals = elements(file, member(attributes, "NORMAL"), 3);
    Elements joints = elements(file, member(attributes, "JOINTS_0"), 4);
    Elements weights = elements(file, member(attributes, "WEIGHTS_0"), 4);
    Elements indices = elements(file, member(primitive, "indices"), 1);
    mesh->vertex_count = positions.count;
    mesh->vertices = allocate(positions.count, sizeof(Vertex));
    for (size_t at = 0; at < positions.count; at++) {
        Vertex *vertex = &mesh->vertices[at];
        read_floats(file, positions, at, vertex->position, 3);
        read_floats(file, normals, at, vertex->normal, 3);
        read_floats(file, weights, at, vertex->weights, 4);
        for (size_t slot = 0; slot < 4; slot++) vertex->joints[slot] = (uint16_t)read_whole(file, joints, at, slot);
    }
    mesh->index_count = indices.count;
    mesh->indices = allocate(indices.count, sizeof(uint32_t));
    for (size_t at = 0; at < indices.count; at++) mesh->indices[at] = read_whole(file, indices, at, 0);

    const cJSON *material = listed(file, "materials", member(primitive, "material"));
    const cJSON *color = member(member(material, "pbrMetallicRoughness"), "baseColorFactor");
    copy_name(mesh->material, material);
    for (int channel = 0; channel < 4; channel++) {
        mesh->color[channel] = color ? (float)cJSON_GetNumberValue(cJSON_GetArrayItem(color, channel)) : 1.0f;
    }
}

// The index in `joints` of the one that has a node as its child, or -1.
static int parent_of(const File *file, const cJSON *joints, int node) {
    for (int joint = 0; joint < cJSON_GetArraySize(joints); joint++) {
        const cJSON *child;
        cJSON_ArrayForEach(child, member(listed(file, "nodes", cJSON_GetArrayItem(joints, joint)), "children")) {
            if (child->valueint == node) return joint;
        }
    }
    return -1;
}

static void read_model(const File *file, Model *model) {
    const cJSON *skin = cJSON_GetArrayItem(member(file->json, "skins"), 0), *joints = member(skin, "joints"), *node, *primitive;
    if (member(file->json, "extensionsRequired")) fail(file->path, "needs an extension, which this small reader lacks");
    if (cJSON_GetArraySize(member(file->json, "skins")) != 1) fail(file->path, "must have exactly one skin");
    Elements inverse_binds = elements(file, member(skin, "inverseBindMatrices"), 16);
    cJSON_ArrayForEach(node, joints) {
        if (model->joint_count == MOST_JOINTS) fail(file->path, "has too many joints");
        Joint *joint = &model->joints[model->joint_count];
        copy_name(joint->name, listed(file, "nodes", node));
        joint->parent = parent_of(file, joints, node->valueint);
        read_floats(file, inverse_binds, model->joint_count++, joint->inverse_bind, 16);
    }
    cJSON_ArrayForEach(node, member(file->json, "nodes")) {
        if (!member(node, "skin")) continue;
        cJSON_ArrayForEach(primitive, member(listed(file, "meshes", member(node, "mesh")), "primitives")) {
            if (model->mesh_count == MOST_MESHES) fail(file->path, "has too many meshes");
            read_mesh(file, primitive, &model->meshes[model->mesh_count++]);
        }
    }
}

Model *model_read(const char *path) {
    // A .glb file is 12 bytes, then the JSON behind its length and its tag, then the binary data likewise.
    enum { JSON_LENGTH_AT = 12, JSON_AT = 20, CHUNK_HEADER = 8 };
    FILE *stream = fopen(path, "rb");
    long length = stream && fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    if (length < JSON_AT || length > INT32_MAX) fail(path, "cannot be read as a .glb file");
    size_t size = (size_t)length;
    unsigned char *bytes = allocate(size, 1);
    rewind(stream);
    if (fread(bytes, 1, size, stream) != size || memcmp(bytes, "glTF", 4) != 0) fail(path, "is not a .glb file");
    fclose(stream);

    uint32_t json_length;
    memcpy(&json_length, bytes + JSON_LENGTH_AT, sizeof json_length);
    size_t binary_at = (size_t)json_length + JSON_AT + CHUNK_HEADER;
    if (binary_at > size) fail(path, "is cut short");
    File file = {path, cJSON_ParseWithLength((const char *)bytes + JSON_AT, json_length), bytes + binary_at, size - binary_at};
    if (!file.json) fail(path, "has JSON that cannot be read");
    Model *model = allocate(1, sizeof(Model));
    read_model(&file, model);
    cJSON_Delete(file.json);
    free(bytes);
    return model;
}

void model_free(Model *model) {
    for (size_t at = 0; at < model->mesh_count; at++) {
        free(model->meshes[at].vertices);
        free(model->meshes[at].indices);
    }
    free(model);
}
