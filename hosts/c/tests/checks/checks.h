// What the lists of checks share.
#ifndef CHECKS_H
#define CHECKS_H

#include <gristle.h>

#include "model.h"

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define OK(call) EXPECT((call) == GRISTLE_OK)
// The call fails with a code, and with some words in its message.
#define FAILS(call, code, words) EXPECT((call) == GRISTLE_ERROR_##code && says(words))

void expect(int holds, const char *text, const char *file, int line);
int says(const char *words);

// The dummy as the header takes it. Its pointers are into itself and into `model`.
typedef struct Description {
    GristleJoint joints[MOST_JOINTS];
    GristleMesh meshes[MOST_MESHES];
    GristleCharacterDesc desc;
} Description;

extern const Model *model;
extern GristleCharacter dummy;

void describe(Description *own);
// Every joint matrix is this one.
void fill_pose(float *matrices, const float matrix[16]);
void stand_at(float *matrices, float x);
// A square that is level, with half of its side given.
GristleScenery add_square(GristleWorld world, float half, const GristlePlace *place);
// A world with a floor, and with one body at the origin, whose number is 0.
GristleWorld make_yard(void);
void run(GristleWorld world, int steps);

void check_features(void);
void check_misuse(void);
void check_arbitrary_calls(unsigned games);
void check_arbitrary_characters(unsigned characters);
// It needs a Vulkan device, and writes a picture in the current folder.
void check_arbitrary_views(unsigned views);

#endif
