// A small Vulkan engine, which draws one frame of skinned meshes into a picture. It stands for the one that you have.
#ifndef ENGINE_H
#define ENGINE_H

#include <vulkan/vulkan.h>

#include "model.h"

enum { WIDTH = 800, HEIGHT = 600 };

typedef struct Image {
    VkImage image;
    VkImageView view;
    VkDeviceMemory memory;
    VkFormat format;
    VkImageUsageFlags usage;
} Image;

// The constants of one draw call, as shaders/draw.glsl has them.
typedef struct Constants {
    float clip_from_world[16];
    uint32_t draw[4];
    float color[4];
    float eye[3];
    uint32_t first_joint;
} Constants;

typedef struct Engine {
    VkInstance instance;
    VkPhysicalDevice physical_device;
    uint32_t queue_family;
    VkDevice device;
    // Both stay in VK_IMAGE_LAYOUT_GENERAL.
    Image color, depth;
    // One buffer holds all that is sent to the device, and the picture that comes back.
    VkBuffer buffer;
    VkDeviceMemory memory;
    unsigned char *mapped;
    size_t used;
    VkDescriptorSetLayout set_layout;
    VkDescriptorPool descriptor_pool;
    VkDescriptorSet set;
    VkPipelineLayout layout;
    VkPipeline pipeline;
    VkCommandPool command_pool;
    VkCommandBuffer commands;
} Engine;

// Makes an instance, and chooses a physical device and a queue family.
void engine_find_gpu(Engine *engine);
// Makes all the rest, once `device` has been set.
void engine_start(Engine *engine);
// Starts the scene, with the rows of a wound buffer for its shaders.
void engine_begin(Engine *engine, const uint32_t *wounds, size_t rows);
// Draws a mesh. `rest` has 24 bytes for each vertex, or is null for zeros.
void engine_draw(Engine *engine, const Mesh *mesh, const void *rest, const float *joints, size_t joint_count, Constants constants);
void engine_end(Engine *engine);
// Submits the commands, waits for them, and writes the colour image as a PNG file.
void engine_finish(Engine *engine, const char *path);
void engine_stop(Engine *engine);

#endif
