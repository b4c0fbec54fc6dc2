// The engine's own characters. Nothing here knows of Gristle.
#ifndef MODEL_H
#define MODEL_H

#include <stddef.h>
#include <stdint.h>

enum { MOST_JOINTS = 256, MOST_MESHES = 32, LONGEST_NAME = 64 };

typedef struct Vertex {
    float position[3];
    float normal[3];
    uint16_t joints[4];
    float weights[4];
} Vertex;

typedef struct Mesh {
    Vertex *vertices;
    size_t vertex_count;
    uint32_t *indices;
    size_t index_count;
    char material[LONGEST_NAME];
    float color[4];
} Mesh;

typedef struct Joint {
    char name[LONGEST_NAME];
    int parent;
    float inverse_bind[16];
} Joint;

typedef struct Model {
    Joint joints[MOST_JOINTS];
    size_t joint_count;
    Mesh meshes[MOST_MESHES];
    size_t mesh_count;
} Model;

// Reads a .glb file that has one skin and is not compressed. It ends the program if it cannot.
Model *model_read(const char *path);
void model_free(Model *model);

// Prints a message and ends the program.
void fail(const char *what, const char *why);

#endif
