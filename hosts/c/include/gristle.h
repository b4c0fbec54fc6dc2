// Gristle: blood, wounds, dismemberment and particle effects for games. docs/c.md is the guide to this header.
//
// Every call returns GRISTLE_OK or an error, whose text gristle_error_message gives. After an error nothing has changed.
// A null pointer, a handle that has been destroyed and a wrong size are errors. Any other pointer must be to as much
// memory as the call says, and is not kept after it returns. Text is UTF-8, and ends with a zero.
//
// A structure starts with its size, so that later releases can add to it. Fill it with zeros, which ask for any defaults, and
// set `size` to its sizeof: GRISTLE_INIT does both. That holds for the structures that a call writes, too.
//
// Points and directions are three floats, in the game's own axes and units. A matrix is four columns of four floats.
// A flag is 0 or 1. Any thread may use a handle, but only one at a time, except that many may read a character or a snapshot.
//
// This file is written by cbindgen. To change it, edit hosts/c/src and run: GRISTLE_BLESS=1 ./dev test header

#ifndef GRISTLE_H
#define GRISTLE_H

#include <stddef.h>
#include <stdint.h>

// Declares a structure with its size set and all else zero, as in: GRISTLE_INIT(GristleBlow, blow);
#ifdef __cplusplus
#define GRISTLE_INIT(Type, name) Type name = Type(); name.size = sizeof(Type)
#else
#define GRISTLE_INIT(Type, name) Type name = {.size = sizeof(Type)}
#endif

// What stands for no body or no piece.
#define GRISTLE_NONE 4294967295

// What every call returns. Later releases may add errors.
typedef uint32_t GristleResult;

// One level, with its bodies, its pieces and its blood.
typedef struct GristleWorld {
    // It is opaque, and is never 0.
    uint64_t id;
} GristleWorld;

// A ray, or a ball that is swept along one.
typedef struct GristleCast {
    // Its sizeof.
    uint32_t size;
    // Where it starts.
    float from[3];
    // Where it ends.
    float to[3];
    // The ball's radius, or 0 for a ray. A ball that starts on a surface and moves away from it does not meet it.
    float radius;
} GristleCast;

// The first thing that a cast has met.
typedef struct GristleCastHit {
    // Its sizeof.
    uint32_t size;
    // How far along the cast it is, from 0 to 1.
    float share;
    // The surface's normal, on the side that was struck.
    float normal[3];
    // The game's own number for the surface. It matters only to the other two callbacks.
    uint32_t surface;
} GristleCastHit;

// Where a surface is.
typedef uint32_t GristlePlacement;

// A position and an orientation.
typedef struct GristlePlace {
    // Its sizeof.
    uint32_t size;
    // Where the origin goes.
    float position[3];
    // A unit quaternion: x, y, z, w. All zeros are no turn.
    float rotation[4];
} GristlePlace;

// How a surface takes blood.
typedef uint32_t GristlePorosity;

// The callbacks by which a game answers where blood, guts and gibs land. They run on the calling thread, and must neither
// throw nor jump out. Their answers must be the same whenever a step is played again.
typedef struct GristleRayCasts {
    // Its sizeof.
    uint32_t size;
    // The most casts in one step. By default there is no limit. Drops that miss out wait a step.
    uint32_t budget;
    // The first argument of each callback.
    void *user;
    // Fills in `hit` and returns 1, or returns 0 if the cast meets nothing. Leave the characters out.
    uint32_t (*cast)(void *user, const struct GristleCast *cast, struct GristleCastHit *hit);
    // Says where a surface is in this frame. If it is null, all are fixed.
    GristlePlacement (*placement)(void *user, uint32_t surface, struct GristlePlace *place);
    // Says how a surface takes blood at a point. If it is null, all are hard.
    GristlePorosity (*porosity)(void *user, uint32_t surface, const float *at);
} GristleRayCasts;

// The blood on a surface.
typedef struct GristleBloodSample {
    // Its sizeof.
    uint32_t size;
    // Its depth, as if it were all wet. It is 0 where there is none.
    float millimetres;
    // From 1, when it is fresh, to 0 when it is dry.
    float wetness;
    // Its sRGB colour when fresh, from 0 to 1.
    float color[3];
} GristleBloodSample;

// One throw of an effect.
typedef struct GristleEmission {
    // Its sizeof.
    uint32_t size;
    // The seconds for which it emits. By default it is one burst.
    float seconds;
    // Its name in the file that gristle_world_set_effects was given.
    const char *effect;
    // Its point.
    float at[3];
    // Its direction, and the normal of the surface that it is on, for an effect that needs either.
    float direction[3];
} GristleEmission;

// A game's meshes, prepared for cutting. Any number of bodies and worlds share one.
typedef struct GristleCharacter {
    // It is opaque, and is never 0.
    uint64_t id;
} GristleCharacter;

// A body's number in its world. A save keeps it. It is not given out again, unless the world goes back to a time before it.
typedef uint32_t GristleBody;

// How alive a body is. Later releases may add states.
typedef uint32_t GristleState;

// How a body is.
typedef struct GristleBodyInfo {
    // Its sizeof.
    uint32_t size;
    // How alive it is.
    GristleState state;
    // The set of segments that have come off it.
    uint64_t lost;
    // Its health, which is never below 0.
    float health;
    // Where its feet are or, once it has fallen, its pelvis.
    float position[3];
    // A flag for a corpse that has come to rest.
    uint32_t is_asleep;
    // The open wounds on it and on its pieces.
    uint32_t wounds;
    // Its character's name, which lasts as long as the world.
    const char *character;
} GristleBodyInfo;

// A part of a body that can come off. Numbers past these are a tail's and an animal's further legs. In a set of segments,
// each has the bit of its number.
typedef uint32_t GristleSegment;

// A severed piece's number in its world.
typedef uint32_t GristlePiece;

// How a piece is.
typedef struct GristlePieceInfo {
    // Its sizeof.
    uint32_t size;
    // Its number.
    GristlePiece piece;
    // The set of segments in it.
    uint64_t segments;
    // The body that it came from.
    GristleBody body;
    // Its centre of mass.
    float position[3];
    // The volume of its flesh.
    float litres;
    // A flag for one that has come to rest.
    uint32_t is_asleep;
} GristlePieceInfo;

// What a mesh is made of.
typedef uint32_t GristleSubstance;

// A joint of a mesh.
typedef struct GristleJoint {
    // Its sizeof.
    uint32_t size;
    // The index of the nearest joint above it, or -1 if there is none. It has no default.
    int32_t parent;
    // Its name, by which its limb is recognised and other meshes share it.
    const char *name;
    // Takes the mesh's bind space to the joint's own.
    float inverse_bind[16];
    // The segment that starts at it, for a skeleton whose limbs are not found. By default that is left to Gristle.
    GristleSegment starts;
    // Leave it 0. It fills what would be padding, so that the size tells when a field has been added.
    uint32_t reserved;
} GristleJoint;

// One skinned mesh, as the game draws it in one call.
typedef struct GristleMesh {
    // Its sizeof.
    uint32_t size;
    // What it is made of.
    GristleSubstance substance;
    // Its joints, in the order of its joint matrices.
    const struct GristleJoint *joints;
    // How many joints there are.
    size_t joint_count;
    // Three floats for each vertex, in its bind space.
    const float *positions;
    // Three floats for each vertex.
    const float *normals;
    // Four indices of joints for each vertex.
    const uint16_t *joint_indices;
    // Four floats for each vertex.
    const float *weights;
    // Two floats for each vertex. It may be null if there is no texture.
    const float *uvs;
    // The bytes from one vertex to the next, if those five are interleaved. By default each is packed.
    size_t stride;
    // How many vertices there are.
    size_t vertex_count;
    // Three for each triangle, anticlockwise from outside.
    const uint32_t *indices;
    // How many indices there are.
    size_t index_count;
    // Its material's name. It may be null.
    const char *material;
    // A small copy of its texture, as sRGB bytes of red, green, blue and opacity, from the top row down. It may be null.
    const uint8_t *texture;
    // That copy's width and height.
    uint32_t texture_size[2];
    // Its linear colour, which tints the rim of a stump. By default it is white with a texture, and that of skin without.
    float color[3];
    // A flag for a thing that the body carries, such as a sword. It is never cut.
    uint32_t is_prop;
} GristleMesh;

// What a character is made from.
typedef struct GristleCharacterDesc {
    // Its sizeof.
    uint32_t size;
    // A flag for bodies that are drawn through a mirror, such as an entity with a negative scale.
    uint32_t is_mirrored;
    // The name that saves and checkpoints know it by. Give each character another.
    const char *name;
    // Its meshes. The first must list the whole skeleton.
    const struct GristleMesh *meshes;
    // How many meshes there are.
    size_t mesh_count;
    // Another character, if these meshes are an outfit or a level of detail of it. A body of either can then be drawn with
    // both, and they share a name.
    struct GristleCharacter variant_of;
} GristleCharacterDesc;

// Two more attributes for each of a mesh's vertices, which the vertex include reads. It is the layout of a vertex buffer, so
// it has no size and will not grow.
typedef struct GristleRestVertex {
    // Bind it as VK_FORMAT_R32G32B32_SFLOAT.
    float position[3];
    // Bind it as VK_FORMAT_R32G32B32_UINT.
    uint32_t tags[3];
} GristleRestVertex;

// A Vulkan 1.3 device that has `dynamicRendering` and `synchronization2` enabled. Vulkan's types are plain numbers and pointers
// here, so that this header does not need Vulkan's.
typedef struct GristleDevice {
    // Its sizeof.
    uint32_t size;
    // The family of the one queue that all of Gristle's commands go to.
    uint32_t queue_family;
    // The loader's vkGetInstanceProcAddr, cast to this type.
    void (*get_instance_proc_addr)(void);
    // A VkInstance for Vulkan 1.3 or later.
    void *instance;
    // A VkPhysicalDevice.
    void *physical_device;
    // A VkDevice.
    void *device;
    // A VkPipelineCache. It may be 0.
    uint64_t pipeline_cache;
    // A flag for a device that has `dualSrcBlend` enabled too. Without it, stains and wounds are shaded twice.
    uint32_t has_dual_source_blend;
    // A flag to label each pass for graphics debuggers. It needs VK_EXT_debug_utils on the instance.
    uint32_t has_debug_labels;
} GristleDevice;

// What an event is. Pass over any kind that is not here.
typedef uint32_t GristleEventKind;

// One thing that happened. Its kind says which fields it has, and the rest are 0.
typedef struct GristleEvent {
    // Its sizeof.
    uint32_t size;
    // What it is.
    GristleEventKind kind;
    // The body, or GRISTLE_NONE.
    GristleBody body;
    // The segment.
    GristleSegment segment;
    // The point.
    float at[3];
    // The direction. It may be of any length.
    float direction[3];
    // How much.
    float amount;
    // A name, which lasts as long as the world. It is never null.
    const char *name;
} GristleEvent;

// A stroke or a round.
typedef struct GristleBlow {
    // Its sizeof.
    uint32_t size;
    // A flag to use `damage`, and not the weapon's usual.
    uint32_t has_damage;
    // The weapon's name, such as "pistol" or "blade".
    const char *weapon;
    // For a hit, a point on or near the skin as it was last posed. For a shot, the muzzle.
    float at[3];
    // The way that it travels.
    float direction[3];
    // The health that it takes.
    float damage;
    // Leave it 0. It fills what would be padding, so that the size tells when a field has been added.
    uint32_t reserved;
} GristleBlow;

// One mesh of a world's level.
typedef struct GristleScenery {
    // It is opaque, and is never 0.
    uint64_t id;
} GristleScenery;

// What a shot has met. If that is nothing, it has neither a body nor scenery.
typedef struct GristleStruck {
    // Its sizeof.
    uint32_t size;
    // The body, or GRISTLE_NONE.
    GristleBody body;
    // The scenery, or an id of 0.
    struct GristleScenery scenery;
    // The piece of that body, or GRISTLE_NONE.
    GristlePiece piece;
    // The segment of that body.
    GristleSegment segment;
    // Where.
    float at[3];
    // Leave it 0. It fills what would be padding, so that the size tells when a field has been added.
    uint32_t reserved;
} GristleStruck;

// How a G-buffer stores a unit normal.
typedef uint32_t GristleNormalEncoding;

// A channel of a G-buffer that holds one number.
typedef uint32_t GristleChannel;

// What a deferred game's G-buffer holds. Its formats must be ones that can be blended.
typedef struct GristleGBufferFormats {
    // Its sizeof.
    uint32_t size;
    // The VkFormat of the albedo.
    uint32_t albedo;
    // That of the normals.
    uint32_t normal;
    // That of a third image, or 0.
    uint32_t material;
    // How normals are stored.
    GristleNormalEncoding normal_encoding;
    // Where perceptual roughness is.
    GristleChannel roughness;
    // Where metalness is.
    GristleChannel metallic;
    // A flag for a UNORM albedo that holds gamma-encoded values.
    uint32_t is_gamma_encoded;
    // A flag for normals in view space, and not in the world.
    uint32_t has_view_space_normals;
    // A flag for a channel that holds 1 minus the roughness.
    uint32_t holds_smoothness;
} GristleGBufferFormats;

// The kinds of image that a renderer draws to.
typedef struct GristleFormats {
    // Its sizeof.
    uint32_t size;
    // The colour image's VkFormat.
    uint32_t color;
    // The depth image's. With 0, only particles are drawn.
    uint32_t depth;
    // The shadow map's, if a pass is to draw to it.
    uint32_t shadow;
    // That of the motion vectors, if targets have them.
    uint32_t motion;
    // The samples of every image but the shadow map. By default there is 1.
    uint32_t samples;
    // A flag for a UNORM colour image that holds gamma-encoded values.
    uint32_t is_gamma_encoded;
    // A flag for targets that have a receiver image.
    uint32_t has_receivers;
    // The G-buffer that the stains and skin passes write in place of the colour. It may be null.
    const struct GristleGBufferFormats *gbuffer;
} GristleFormats;

// Records Gristle's passes into a game's command buffers. It never submits or waits.
typedef struct GristleRenderer {
    // It is opaque, and is never 0.
    uint64_t id;
} GristleRenderer;

// One of the game's images: a single 2D layer, with optimal tiling.
typedef struct GristleImage {
    // Its sizeof.
    uint32_t size;
    // The view's VkFormat.
    uint32_t format;
    // The VkImage.
    uint64_t image;
    // A VkImageView of it. That of a depth image has the depth aspect only.
    uint64_t view;
    // The VkImageUsageFlags that it was created with.
    uint32_t usage;
    // The VkImageLayout that it is in when Gristle's commands begin.
    uint32_t layout;
    // The one that they leave it in. By default it is the same.
    uint32_t layout_after;
    // Leave it 0. It fills what would be padding, so that the size tells when a field has been added.
    uint32_t reserved;
} GristleImage;

// The sun's shadow map.
typedef struct GristleShadowMap {
    // Its sizeof.
    uint32_t size;
    // A flag for a projection in which 1 is near and 0 is far.
    uint32_t has_reversed_depth;
    // A depth image of one sample, with sampled usage. It is drawn to whole, with a viewport of positive height.
    const struct GristleImage *image;
    // Its width and height.
    uint32_t extent[2];
    // The sun's view matrix.
    float view_from_world[16];
    // The sun's projection.
    float clip_from_view[16];
} GristleShadowMap;

// Where one view is drawn. An image that the renderer was not made for is null.
typedef struct GristleTarget {
    // Its sizeof.
    uint32_t size;
    // A flag for a game that draws with a viewport of negative height.
    uint32_t flips_y;
    // The game's number for this frame. Later frames have greater ones, and the views of a frame share one.
    uint64_t frame;
    // The width and height of every image but the shadow map.
    uint32_t extent[2];
    // The left, top, width and height of the part that the view fills. By default it fills all.
    uint32_t viewport[4];
    // The lit scene, with colour attachment usage. Without transfer source usage too, blood on the lens is flat.
    const struct GristleImage *color;
    // The scene's depth, with depth attachment and sampled usage.
    const struct GristleImage *depth;
    // Each pixel's receiver, as VK_FORMAT_R32_UINT, with colour attachment and sampled usage. 0 is the fixed level, and all ones
    // take no blood. Without it, capsules keep stains off bodies.
    const struct GristleImage *receivers;
    // The motion vectors, in shares of the viewport, with colour attachment usage.
    const struct GristleImage *motion;
    // A G-buffer's albedo, for the stains and skin passes.
    const struct GristleImage *albedo;
    // Its normals.
    const struct GristleImage *normal;
    // Its third image, if it has one.
    const struct GristleImage *material;
    // The shadow map. It may be null, and blood then takes its brightness from what is beneath it.
    const struct GristleShadowMap *shadow;
} GristleTarget;

// A point or spot light, which falls off with the square of distance.
typedef struct GristleLamp {
    // Its sizeof.
    uint32_t size;
    // Where it is.
    float position[3];
    // Its colour from one metre away.
    float color[3];
    // The distance at which it has faded to nothing.
    float range;
    // The way that it shines. By default it shines every way.
    float direction[3];
    // The radians off that direction at which it begins to fade, and at which it is gone.
    float cone[2];
} GristleLamp;

// The light on all that Gristle draws. Colours are linear: each is what a white matte surface that faces it would show.
typedef struct GristleLight {
    // Its sizeof.
    uint32_t size;
    // The direction towards the sun.
    float to_sun[3];
    // The sun's colour.
    float sun[3];
    // Ambient light from above.
    float sky[3];
    // Ambient light from below.
    float ground[3];
    // The fog's colour.
    float fog[3];
    // The fog's optical depth for each unit of distance.
    float fog_density;
    // Multiplies all light, for a colour image that is already exposed. By default it is 1.
    float exposure;
    // Point and spot lights. The first eight count.
    const struct GristleLamp *lamps;
    // How many lamps there are.
    size_t lamp_count;
} GristleLight;

// What motion vectors are worked out from. Both matrices are without jitter.
typedef struct GristleMotion {
    // Its sizeof.
    uint32_t size;
    // This frame's projection times its view matrix.
    float clip_from_world[16];
    // The last frame's.
    float previous_clip_from_world[16];
    // The seconds of game time between the two.
    float seconds;
    // A flag to have the vectors run from where a surface was to where it is, and not the other way.
    uint32_t is_forward;
} GristleMotion;

// One camera.
typedef struct GristleView {
    // Its sizeof.
    uint32_t size;
    // A flag for a projection in which 1 is near and 0 is far.
    uint32_t has_reversed_depth;
    // The view matrix.
    float view_from_world[16];
    // The projection, to Vulkan's clip space, with any jitter.
    float clip_from_view[16];
    // Its light. By default there is a sun of 1, from 0.4, 0.8, 0.45, with 0.3 from above and 0.1 from below.
    const struct GristleLight *light;
    // How it has moved. If it is null, motion vectors are zero.
    const struct GristleMotion *motion;
    // A flag to leave out the blood on the lens, for any camera but the one that gristle_world_set_camera was given.
    uint32_t has_clean_lens;
    // The metres from the camera within which gibs are hidden, as they should be while the player aims.
    float aim_clearance;
} GristleView;

// A copy of all that there is to draw in one frame. One thread can draw it while another steps the world.
typedef struct GristleSnapshot {
    // It is opaque, and is never 0.
    uint64_t id;
} GristleSnapshot;

// One of the passes. Each has a timer of its own.
typedef uint32_t GristlePass;

// What one pass of one view cost. A pass that had nothing to draw has none.
typedef struct GristleTiming {
    // Its sizeof.
    uint32_t size;
    // The pass.
    GristlePass pass;
    // Its name, which lasts for good.
    const char *name;
    // The frame that it was recorded in.
    uint64_t frame;
    // How many things it drew.
    uint32_t items;
    // Its time on the device, or -1 on a queue that has no timestamps.
    float milliseconds;
} GristleTiming;

// Triangles that take blood and stop shots, and that corpses, pieces and gibs rest on.
typedef struct GristleSceneryDesc {
    // Its sizeof.
    uint32_t size;
    // How it takes blood.
    GristlePorosity porosity;
    // Three floats for each vertex.
    const float *positions;
    // The bytes from one vertex to the next. By default they are packed.
    size_t stride;
    // How many vertices there are.
    size_t vertex_count;
    // Three for each triangle, anticlockwise from outside.
    const uint32_t *indices;
    // How many indices there are.
    size_t index_count;
    // Where it starts, if it will move. Its positions are then in a space of its own. Null makes it fixed.
    const struct GristlePlace *place;
} GristleSceneryDesc;

// One body or one severed piece. Draw each of its character's meshes for it.
typedef struct GristleDraw {
    // Its sizeof.
    uint32_t size;
    // The body that it is, or came from.
    GristleBody body;
    // Its own number if it is a piece, or GRISTLE_NONE.
    GristlePiece piece;
    // The body's state.
    GristleState state;
    // The `draw` argument of the includes' functions. It holds for this snapshot.
    uint32_t constants[4];
    // The set of segments that it has.
    uint64_t segments;
    // The number that its pixels have in a receiver image.
    uint32_t receiver;
    // A flag for one that has no cut or hole, for which `gristle_discards` can be left out.
    uint32_t is_whole;
    // A flag for one that has blood or wounds on it. For any other, `gristle_surface` can be left out.
    uint32_t is_marked;
    // A flag for one that is drawn as the game posed it, for which the game can keep its own joint matrices.
    uint32_t is_as_posed;
} GristleDraw;

// The bytes of a checkpoint or a save.
typedef struct GristleBytes {
    // It is opaque, and is never 0.
    uint64_t id;
} GristleBytes;

// What a save had that an edited level or character no longer has a place for.
typedef struct GristleLoadReport {
    // Its sizeof.
    uint32_t size;
    // The corpses with no floor under them.
    uint32_t corpses;
    // The same for pieces.
    uint32_t pieces;
    // All that was dropped, with stains, wounds, guts and gibs.
    uint32_t total;
} GristleLoadReport;

// The axis that points up.
typedef uint32_t GristleUpAxis;

// What a world is made with.
typedef struct GristleWorldDesc {
    // Its sizeof.
    uint32_t size;
    // The game's up axis.
    GristleUpAxis up;
    // 0.01 for a game in centimetres. By default it is 1.
    float metres_per_unit;
    // The rate of the fixed step. By default it is 60.
    uint32_t steps_a_second;
    // Decides every roll.
    uint64_t seed;
    // The level's name. A save or a checkpoint from a level of another name is refused. It may be null.
    const char *level;
} GristleWorldDesc;

// Numbers that are equal on two machines for as long as their games are. They hold within a release.
typedef struct GristleHashes {
    // Its sizeof.
    uint32_t size;
    // The fixed steps that have been made.
    uint64_t steps;
    // Of health, cuts, ragdolls and pieces. No cosmetic setting changes it.
    uint64_t gameplay;
    // Of blood, wounds, guts and gibs.
    uint64_t cosmetic;
} GristleHashes;

// It is on its feet.
#define GRISTLE_STATE_STANDING 0

// It has lost a leg.
#define GRISTLE_STATE_CRAWLING 1

// It has no health, and its end is on the way.
#define GRISTLE_STATE_DYING 2

// It is a corpse, and ignores its poses.
#define GRISTLE_STATE_DEAD 3

// It has burst or faded away. Only its pieces may be left.
#define GRISTLE_STATE_GONE 4

// It has been knocked down, and is a ragdoll until it gets up.
#define GRISTLE_STATE_FALLEN 5

// Gristle goes by the material's name, and tells clothes from skin by the texture if there is one.
#define GRISTLE_SUBSTANCE_GUESS 0

// It bleeds and bruises.
#define GRISTLE_SUBSTANCE_SKIN 1

// It soaks and frays.
#define GRISTLE_SUBSTANCE_CLOTH 2

// Blood only lies on it.
#define GRISTLE_SUBSTANCE_HARD 3

// A body was hurt, in a segment, at a point and in a direction. `amount` is the damage, and `name` the weapon.
#define GRISTLE_EVENT_HIT 1

// A segment came off a body.
#define GRISTLE_EVENT_SEVERED 2

// A body was cut along a plane, through a point. `direction` is its normal, and `amount` the radius of the widest face.
#define GRISTLE_EVENT_SLICED 3

// A body fell dead.
#define GRISTLE_EVENT_DIED 4

// A body was blown apart. `direction` is the velocity of what is left.
#define GRISTLE_EVENT_BURST 5

// A round flew as far as a point. `direction` is its whole path, and `name` the weapon.
#define GRISTLE_EVENT_SHOT 6

// A body or a piece came down at a point. `amount` is its speed.
#define GRISTLE_EVENT_LANDED 7

// Something exploded at a point. `amount` is its radius.
#define GRISTLE_EVENT_EXPLOSION 8

// A body began a reaction, in a segment. `name` is the reaction, such as "flinch", and `amount` its strength.
#define GRISTLE_EVENT_REACTED 9

// For sound: a hit or a cut threw blood at a point. For this and those below, `amount` is about 1 for a lot.
#define GRISTLE_EVENT_SPRAY 10

// For sound: a body fell dead, or burst.
#define GRISTLE_EVENT_DEATH 11

// For sound: a heartbeat pushed a jet out.
#define GRISTLE_EVENT_SPURT 12

// For sound: a body began to throw up.
#define GRISTLE_EVENT_HEAVE 13

// For sound: a large drop landed.
#define GRISTLE_EVENT_SPLAT 14

// For sound: a gib landed hard.
#define GRISTLE_EVENT_GIB_LANDED 15

// It never moves.
#define GRISTLE_PLACEMENT_FIXED 0

// It moves, and its place has been written.
#define GRISTLE_PLACEMENT_MOVING 1

// It used to move and is there no longer, so its blood goes.
#define GRISTLE_PLACEMENT_GONE 2

// Blood on the level.
#define GRISTLE_PASS_STAINS 0

// Blood and wounds on bodies. Leave it out if your material calls `gristle_surface`.
#define GRISTLE_PASS_SKIN 1

// The bare flesh of every cut, slice and wound.
#define GRISTLE_PASS_INTERIOR 2

// Intestines.
#define GRISTLE_PASS_GUTS 3

// Chunks.
#define GRISTLE_PASS_GIBS 4

// Every particle.
#define GRISTLE_PASS_PARTICLES 5

// Blood on the lens.
#define GRISTLE_PASS_LENS 6

// The interior, into the shadow map. It needs a call of its own.
#define GRISTLE_PASS_INTERIOR_SHADOWS 7

// Whole bodies and pieces, for a game that does not draw them itself.
#define GRISTLE_PASS_BODIES 8

// The same, into the shadow map. It needs a call of its own.
#define GRISTLE_PASS_BODY_SHADOWS 9

// As it is, in red, green and blue.
#define GRISTLE_NORMALS_SIGNED 0

// Halved, plus a half.
#define GRISTLE_NORMALS_UNSIGNED 1

// Octahedral, in red and green, from -1 to 1.
#define GRISTLE_NORMALS_OCTAHEDRAL_SIGNED 2

// The same, halved, plus a half.
#define GRISTLE_NORMALS_OCTAHEDRAL_UNSIGNED 3

// There is none.
#define GRISTLE_CHANNEL_NONE 0

// The albedo's alpha.
#define GRISTLE_CHANNEL_ALBEDO_ALPHA 1

// The normal's blue, which is free beside an octahedral one.
#define GRISTLE_CHANNEL_NORMAL_BLUE 2

// The normal's alpha.
#define GRISTLE_CHANNEL_NORMAL_ALPHA 3

// The third image's red.
#define GRISTLE_CHANNEL_MATERIAL_RED 4

// Its green.
#define GRISTLE_CHANNEL_MATERIAL_GREEN 5

// Its blue.
#define GRISTLE_CHANNEL_MATERIAL_BLUE 6

// Its alpha.
#define GRISTLE_CHANNEL_MATERIAL_ALPHA 7

// The call has done its work.
#define GRISTLE_OK 0

// An argument is null, of the wrong size, out of range or damaged. Mend it.
#define GRISTLE_ERROR_BAD_INPUT 1

// A handle or an id names nothing: it was never made, or has been destroyed. Forget it.
#define GRISTLE_ERROR_STALE 2

// The input is sound, but past one of Gristle's limits. Give it less.
#define GRISTLE_ERROR_CAPACITY 3

// A structure or a save is from a newer release, or a checkpoint is from another build.
#define GRISTLE_ERROR_VERSION 4

// The Vulkan device lacks something, is out of memory or is lost.
#define GRISTLE_ERROR_DEVICE 5

// The handle is in use by another thread, or by the call that is running your callback.
#define GRISTLE_ERROR_BUSY 6

// Gristle has a bug. The handles that the call used can now only be destroyed.
#define GRISTLE_ERROR_INTERNAL 7

// It takes none, so blood spreads over it.
#define GRISTLE_POROSITY_HARD 0

// It soaks up 5 mm, slowly.
#define GRISTLE_POROSITY_SOIL 1

// It soaks up 4 mm.
#define GRISTLE_POROSITY_CARPET 2

// It soaks up 12 mm, at once.
#define GRISTLE_POROSITY_SNOW 3

// The trunk, which carries all the others.
#define GRISTLE_SEGMENT_TORSO 0

// The head.
#define GRISTLE_SEGMENT_HEAD 1

// The left upper arm.
#define GRISTLE_SEGMENT_ARM_L 2

// The left forearm.
#define GRISTLE_SEGMENT_FOREARM_L 3

// The left hand.
#define GRISTLE_SEGMENT_HAND_L 4

// The left thigh.
#define GRISTLE_SEGMENT_UPLEG_L 5

// The left shin.
#define GRISTLE_SEGMENT_LEG_L 6

// The left foot.
#define GRISTLE_SEGMENT_FOOT_L 7

// The right upper arm.
#define GRISTLE_SEGMENT_ARM_R 8

// The right forearm.
#define GRISTLE_SEGMENT_FOREARM_R 9

// The right hand.
#define GRISTLE_SEGMENT_HAND_R 10

// The right thigh.
#define GRISTLE_SEGMENT_UPLEG_R 11

// The right shin.
#define GRISTLE_SEGMENT_LEG_R 12

// The right foot.
#define GRISTLE_SEGMENT_FOOT_R 13

// As in Gristle's own space.
#define GRISTLE_UP_Y 0

// A right-handed world with z up.
#define GRISTLE_UP_Z 1

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Lets some litres of blood fall from a point, over some seconds.
GristleResult gristle_world_pour(struct GristleWorld world, const float *at, float litres, float seconds);

// Wipes the blood in a ball off the level and off bodies.
GristleResult gristle_world_wipe(struct GristleWorld world, const float *at, float radius);

// Writes the blood on the surface that is nearest to a point, within five centimetres. `casts` is null, unless the game steps
// by gristle_world_step_among.
GristleResult gristle_world_blood_at(struct GristleWorld world,
                                     const float *at,
                                     const struct GristleRayCasts *casts,
                                     struct GristleBloodSample *sample);

// Throws one of the game's own effects. Its rolls are random, and it reaches no hash.
GristleResult gristle_world_emit(struct GristleWorld world, const struct GristleEmission *emission);

// Makes a character known to a world by its name, so that a save which has it can be loaded. Adding a body does this too.
GristleResult gristle_world_register(struct GristleWorld world, struct GristleCharacter character);

// Adds a body at full health, in the pose of some joint matrices. `profile` is its kind, and is "human" if it is null.
//
// A joint matrix is what a skinning shader multiplies a vertex by: the joint's transform in the world, times its inverse bind
// matrix. There is one for each joint of the character's first mesh.
GristleResult gristle_body_add(struct GristleWorld world,
                               struct GristleCharacter character,
                               const char *profile,
                               const float *joint_matrices,
                               size_t joint_count,
                               GristleBody *body);

// Clears a body away, with its pieces. Its blood stays on the level.
GristleResult gristle_body_remove(struct GristleWorld world, GristleBody body);

// Gives the joint matrices that the game's animation has for a body in this frame. A corpse ignores them.
GristleResult gristle_body_pose(struct GristleWorld world,
                                GristleBody body,
                                struct GristleCharacter character,
                                const float *joint_matrices,
                                size_t joint_count);

// Writes how many bodies a world has, with those that are dead or gone.
GristleResult gristle_body_count(struct GristleWorld world, size_t *count);

// Writes the number of one of them, as a game needs to after loading a save.
GristleResult gristle_body_at(struct GristleWorld world, size_t index, GristleBody *body);

// Writes how a body is.
GristleResult gristle_body_info(struct GristleWorld world, GristleBody body, struct GristleBodyInfo *info);

// Gives a living body health, up to its full. Lost limbs stay lost.
GristleResult gristle_body_heal(struct GristleWorld world, GristleBody body, float health);

// Takes how far a stagger or a fall has carried a body from where the game poses it, as three floats. Add that to its entity's
// place before the next pose. If a game never does, the body walks back by itself.
GristleResult gristle_body_take_travel(struct GristleWorld world,
                                       GristleBody body,
                                       float *travel);

// Takes hold of a segment of a corpse, and pulls it towards a point at `speed` units a second. Call it again to move the point.
GristleResult gristle_body_drag(struct GristleWorld world,
                                GristleBody body,
                                GristleSegment segment,
                                const float *to,
                                float speed);

// Ends that hold.
GristleResult gristle_body_let_go(struct GristleWorld world, GristleBody body);

// Writes how many pieces a world has.
GristleResult gristle_piece_count(struct GristleWorld world, size_t *count);

// Writes how one of them is. The oldest has the index 0.
GristleResult gristle_piece_info(struct GristleWorld world, size_t index, struct GristlePieceInfo *info);

// Clears one piece away.
GristleResult gristle_piece_remove(struct GristleWorld world, GristlePiece piece);

// Finds a character's limbs and prepares its cuts. It can take a second, so call it while loading, on any thread.
GristleResult gristle_character_create(const struct GristleCharacterDesc *desc, struct GristleCharacter *character);

// Destroys a character. Remove its bodies first: they could no longer be posed or drawn, except through a variant of it.
GristleResult gristle_character_destroy(struct GristleCharacter character);

// Writes one of the things that were doubtful in a character, such as a limb that was not found, or null past the last. Its
// text lasts as long as the character.
GristleResult gristle_character_warning(struct GristleCharacter character, size_t index, const char **warning);

// Lends a rest vertex for each of a mesh's vertices, to go in a vertex buffer beside its own. They last as long as the
// character.
GristleResult gristle_character_rest_vertices(struct GristleCharacter character,
                                              size_t mesh,
                                              const struct GristleRestVertex **vertices,
                                              size_t *count);

// Calls vkCreateDevice with a VkDeviceCreateInfo to which it has added what Gristle needs, or says what is missing. It may switch
// features on in the structures of that one's chain. Set all of `device` but its `device` and `has_dual_source_blend`, which
// this writes. The device is yours to destroy. A game that enables the features itself need not call this.
GristleResult gristle_device_create(struct GristleDevice *device,
                                    void *create_info);

// Writes how many things happened in the last call that stepped.
GristleResult gristle_event_count(struct GristleWorld world, size_t *count);

// Writes one of them. Those of gameplay come first, in order, and then those for sound.
GristleResult gristle_event(struct GristleWorld world, size_t index, struct GristleEvent *event);

// Writes how many worlds, characters, snapshots, renderers and runs of bytes have not been destroyed. A leak checker cannot
// tell, since Gristle keeps a list of them.
GristleResult gristle_count_handles(size_t *count);

// Reports that a weapon has struck a body or one of its pieces, as the game's own ray cast says. It takes health, and may take
// a limb or kill. Like all harm, it shows after the next fixed step.
GristleResult gristle_body_hit(struct GristleWorld world,
                               GristleBody body,
                               const struct GristleBlow *blow);

// Fires a weapon, and finds what it meets among the bodies, the pieces and the scenery. `struck` may be null.
GristleResult gristle_world_shoot(struct GristleWorld world, const struct GristleBlow *blow, struct GristleStruck *struck);

// Takes a segment off, with all that it carries. One that is already off stays as it is.
GristleResult gristle_body_sever(struct GristleWorld world, GristleBody body, GristleSegment segment);

// Cuts a body and its pieces along a plane through a point, within `reach` of that point. The reach may be infinite, and a plane
// that misses does nothing.
GristleResult gristle_body_slice(struct GristleWorld world,
                                 GristleBody body,
                                 const float *at,
                                 const float *normal,
                                 float reach);

// Takes all of a body's health.
GristleResult gristle_body_kill(struct GristleWorld world, GristleBody body);

// Hurts and throws everything within `radius` of a point. `damage` is whole within a third of that, and falls to nothing at its
// edge. `weapon` gives the wounds, and is "explosion" if it is null.
GristleResult gristle_world_explode(struct GristleWorld world,
                                    const float *at,
                                    float radius,
                                    float damage,
                                    const char *weapon);

// gristle_world_step, for a game that answers the ray casts itself. Corpses, pieces and shots need shapes, so they still meet
// the scenery. Keep to one of the two calls.
GristleResult gristle_world_step_among(struct GristleWorld world,
                                       double seconds,
                                       const struct GristleRayCasts *casts);

// Builds every pipeline. The device must outlive the renderer.
GristleResult gristle_renderer_create(const struct GristleDevice *device,
                                      const struct GristleFormats *formats,
                                      struct GristleRenderer *renderer);

// Destroys a renderer. The device must have finished all that it recorded.
GristleResult gristle_renderer_destroy(struct GristleRenderer renderer);

// Records some passes over a scene that the game has drawn, in the order given, with every barrier between them and the game's
// work on either side. If `passes` is null they are stains, skin, interior, guts, gibs, particles and the lens.
//
// `commands` is a VkCommandBuffer that is recording, outside any render pass. Submit each such buffer once, to one queue, in the
// order of these calls. The pipeline, descriptor sets, vertex buffers and dynamic state that were bound are not restored.
GristleResult gristle_renderer_record(struct GristleRenderer renderer,
                                      void *commands,
                                      const struct GristleTarget *target,
                                      const struct GristleView *view,
                                      struct GristleSnapshot snapshot,
                                      const GristlePass *passes,
                                      size_t pass_count);

// Frees what the frames up to and including `finished` used, and reads their timers. Call it once a frame, with the last frame
// that the device has finished. Without it, memory grows with every frame.
GristleResult gristle_renderer_retire(struct GristleRenderer renderer,
                                      uint64_t finished);

// Writes the bytes of device and staging memory that a renderer holds.
GristleResult gristle_renderer_memory(struct GristleRenderer renderer, uint64_t *bytes);

// Writes how many timings the frames have that the last gristle_renderer_retire finished.
GristleResult gristle_timing_count(struct GristleRenderer renderer, size_t *count);

// Writes one of them. It never stalls.
GristleResult gristle_timing(struct GristleRenderer renderer, size_t index, struct GristleTiming *timing);

// The text of this thread's last error, which names the argument and the cause. It is never null, and lasts until the
// thread's next error.
const char *gristle_error_message(void);

// Adds a mesh to the level. Neither a save nor a checkpoint holds it. Before either is opened in a new world, add and
// remove the same meshes in the same order, with a step after each removal, and where they were before any shift of the
// origin. A save opens without that too, but may then have a moving mesh's blood on another.
GristleResult gristle_scenery_add(struct GristleWorld world,
                                  const struct GristleSceneryDesc *desc,
                                  struct GristleScenery *scenery);

// Gives the place that a moving mesh is drawn in, in this frame. Its blood, and what lies on it, go with it.
GristleResult gristle_scenery_move(struct GristleWorld world,
                                   struct GristleScenery scenery,
                                   const struct GristlePlace *place);

// Takes a mesh away, with its blood. What lay on it falls.
GristleResult gristle_scenery_remove(struct GristleWorld world, struct GristleScenery scenery);

// Writes the number that a mesh's pixels have in a receiver image.
GristleResult gristle_scenery_receiver(struct GristleWorld world, struct GristleScenery scenery, uint32_t *receiver);

// Writes a segment's name as scenarios and profiles have it, such as "armL". The text lasts for good.
GristleResult gristle_segment_name(GristleSegment segment, const char **name);

// Makes an empty snapshot. Keep it, and fill it again each frame: it keeps its memory. A render thread needs two.
GristleResult gristle_snapshot_create(struct GristleSnapshot *snapshot);

// Destroys a snapshot. The device need not have finished with what was recorded from it.
GristleResult gristle_snapshot_destroy(struct GristleSnapshot snapshot);

// Fills a snapshot with all that a world has to draw now.
GristleResult gristle_snapshot_take(struct GristleSnapshot snapshot, struct GristleWorld world);

// Lends the wound buffer, which the fragment include reads through `gristle_row`. It has `count` rows of four numbers, is never
// empty, and lasts until the snapshot is filled again.
GristleResult gristle_snapshot_wounds(struct GristleSnapshot snapshot,
                                      const uint32_t **rows,
                                      size_t *count);

// Writes the four constants with which the includes change nothing, for a mesh that shares a character's shaders and is not one.
GristleResult gristle_untouched_constants(uint32_t *constants);

// Writes how many bodies and pieces a snapshot has.
GristleResult gristle_draw_count(struct GristleSnapshot snapshot, size_t *count);

// Writes one of them. Each body is followed by its pieces.
GristleResult gristle_draw(struct GristleSnapshot snapshot, size_t index, struct GristleDraw *draw);

// Writes the joint matrices with which one of a character's meshes shows a draw. There is room for `capacity` of them.
//
// Set the flag `collapse` if your shaders have no includes. The joints that the draw has lost are then shrunk into their cuts,
// so the whole mesh can be drawn as it is. That cannot show a slice or a hole.
GristleResult gristle_draw_joint_matrices(struct GristleSnapshot snapshot,
                                          size_t index,
                                          struct GristleCharacter character,
                                          size_t mesh,
                                          uint32_t collapse,
                                          float *joint_matrices,
                                          size_t capacity);

// Makes a checkpoint, for rollback: everything, exactly. Only this build of Gristle can read it.
GristleResult gristle_world_checkpoint(struct GristleWorld world, struct GristleBytes *bytes);

// Goes back, or on, to a checkpoint. It needs the same scenery, and the same frames then give the same hashes.
GristleResult gristle_world_restore(struct GristleWorld world, const uint8_t *data, size_t count);

// Makes a save of the bodies, pieces, wounds and blood. Every later release can read it.
GristleResult gristle_world_save(struct GristleWorld world, struct GristleBytes *bytes);

// Takes a save in place of all that a world has but its scenery and settings. Add the scenery and register the characters
// first. Bodies keep their numbers. `report` may be null.
GristleResult gristle_world_load(struct GristleWorld world,
                                 const uint8_t *data,
                                 size_t count,
                                 struct GristleLoadReport *report);

// Lends the bytes, which last until they are destroyed.
GristleResult gristle_bytes_data(struct GristleBytes bytes, const uint8_t **data, size_t *count);

// Frees them.
GristleResult gristle_bytes_destroy(struct GristleBytes bytes);

// Makes an empty world, with the built-in weapons and profiles.
GristleResult gristle_world_create(const struct GristleWorldDesc *desc, struct GristleWorld *world);

// Destroys a world, with its bodies and its scenery. Its snapshots can still be drawn.
GristleResult gristle_world_destroy(struct GristleWorld world);

// Moves on by the seconds that a frame has taken, in as many fixed steps as are due. That may be none, and is at most eight.
// Pose every living body first.
GristleResult gristle_world_step(struct GristleWorld world,
                                 double seconds);

// Changes one setting, such as "blood" to "light", "reactions" to "on" or "max_stains" to "2048".
GristleResult gristle_world_set(struct GristleWorld world, const char *key, const char *value);

// Adds a weapon from the text of its JSON file, in place of any of its name.
GristleResult gristle_world_add_weapon(struct GristleWorld world, const char *json);

// The same for a profile, which describes a kind of body. The bodies that have one of its name change to it.
GristleResult gristle_world_add_profile(struct GristleWorld world, const char *json);

// Plays an effects file beside the blood, in place of any earlier one. A sprite sheet that it names is drawn as a placeholder,
// with a warning.
GristleResult gristle_world_set_effects(struct GristleWorld world,
                                        const char *json);

// Sets the acceleration of corpses and pieces. By default it is 9.81 metres a second squared, downwards.
GristleResult gristle_world_set_gravity(struct GristleWorld world, const float *gravity);

// Says where the camera is and which way it looks, so that blood can splash its lens. Without this, none does.
GristleResult gristle_world_set_camera(struct GristleWorld world, const float *eye, const float *forward);

// Makes a point the origin of everything, for a game that has strayed far from it.
GristleResult gristle_world_shift_origin(struct GristleWorld world, const float *to);

// Writes the world's hashes.
GristleResult gristle_world_hashes(struct GristleWorld world, struct GristleHashes *hashes);

// Takes the next warning about a pose or an effects file, or writes null if there is none. Its text lasts until the next call
// of this for the same world.
GristleResult gristle_world_take_warning(struct GristleWorld world,
                                         const char **warning);

// Writes how many inputs the steps have passed over so far, such as a hit on a limb that is gone.
GristleResult gristle_world_count_ignored(struct GristleWorld world, uint64_t *count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRISTLE_H */
