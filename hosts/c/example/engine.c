#include "engine.h"

#include <png.h>
#include <string.h>

#include "mesh_frag.h"
#include "mesh_vert.h"

#define TRY(call) ((call) < VK_SUCCESS ? fail(#call, "failed") : (void)0)
#define COUNT(array) (uint32_t)(sizeof(array) / sizeof *(array))

enum { BUFFER_SIZE = 64 << 20, ALIGNMENT = 256, REST_SIZE = 24, MATRIX_SIZE = 64 };
static const VkShaderStageFlags BOTH_STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

void engine_find_gpu(Engine *engine) {
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
#ifdef __APPLE__
    // The loader hides MoltenVK unless it is asked.
    const char *layered = VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
    info.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
    info.enabledExtensionCount = 1;
    info.ppEnabledExtensionNames = &layered;
#endif
    TRY(vkCreateInstance(&info, NULL, &engine->instance));
    uint32_t count = 1;
    TRY(vkEnumeratePhysicalDevices(engine->instance, &count, &engine->physical_device));
    if (count == 0) fail("Vulkan", "has no device");
    VkQueueFamilyProperties families[16];
    count = COUNT(families);
    vkGetPhysicalDeviceQueueFamilyProperties(engine->physical_device, &count, families);
    for (engine->queue_family = 0; engine->queue_family < count; engine->queue_family++) {
        if (families[engine->queue_family].queueFlags & VK_QUEUE_GRAPHICS_BIT) return;
    }
    fail("Vulkan", "has no queue that can draw");
}

static VkDeviceMemory allocate(const Engine *engine, VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
    VkPhysicalDeviceMemoryProperties all;
    vkGetPhysicalDeviceMemoryProperties(engine->physical_device, &all);
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size};
    while (!(needs.memoryTypeBits >> info.memoryTypeIndex & 1) || (all.memoryTypes[info.memoryTypeIndex].propertyFlags & flags) != flags) {
        if (++info.memoryTypeIndex == all.memoryTypeCount) fail("Vulkan", "has no memory of the kind that is needed");
    }
    VkDeviceMemory memory;
    TRY(vkAllocateMemory(engine->device, &info, NULL, &memory));
    return memory;
}

static Image make_image(const Engine *engine, VkFormat format, VkImageUsageFlags usage, VkImageAspectFlags aspect) {
    Image own = {.format = format, .usage = usage};
    VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO, .imageType = VK_IMAGE_TYPE_2D, .format = format,
        .extent = {WIDTH, HEIGHT, 1}, .mipLevels = 1, .arrayLayers = 1, .samples = VK_SAMPLE_COUNT_1_BIT, .usage = usage};
    TRY(vkCreateImage(engine->device, &info, NULL, &own.image));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(engine->device, own.image, &needs);
    own.memory = allocate(engine, needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    TRY(vkBindImageMemory(engine->device, own.image, own.memory, 0));
    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, .image = own.image,
        .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = format, .subresourceRange = {aspect, 0, 1, 0, 1}};
    TRY(vkCreateImageView(engine->device, &view, NULL, &own.view));
    VkImageMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT, .newLayout = VK_IMAGE_LAYOUT_GENERAL,
        .image = own.image, .subresourceRange = view.subresourceRange};
    vkCmdPipelineBarrier(engine->commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1, &barrier);
    return own;
}

static void make_buffer(Engine *engine) {
    VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = BUFFER_SIZE,
        .usage = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    TRY(vkCreateBuffer(engine->device, &info, NULL, &engine->buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(engine->device, engine->buffer, &needs);
    engine->memory = allocate(engine, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    TRY(vkBindBufferMemory(engine->device, engine->buffer, engine->memory, 0));
    void *mapped;
    TRY(vkMapMemory(engine->device, engine->memory, 0, BUFFER_SIZE, 0, &mapped));
    engine->mapped = mapped;
}

static void make_layout(Engine *engine) {
    VkDescriptorSetLayoutBinding bindings[] = {{0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_VERTEX_BIT, NULL},
        {1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_FRAGMENT_BIT, NULL}};
    VkDescriptorSetLayoutCreateInfo set = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = COUNT(bindings), .pBindings = bindings};
    TRY(vkCreateDescriptorSetLayout(engine->device, &set, NULL, &engine->set_layout));
    VkDescriptorPoolSize size = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, COUNT(bindings)};
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1, .poolSizeCount = 1,
        .pPoolSizes = &size};
    TRY(vkCreateDescriptorPool(engine->device, &pool, NULL, &engine->descriptor_pool));
    VkDescriptorSetAllocateInfo one = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = engine->descriptor_pool, .descriptorSetCount = 1, .pSetLayouts = &engine->set_layout};
    TRY(vkAllocateDescriptorSets(engine->device, &one, &engine->set));
    VkPushConstantRange constants = {BOTH_STAGES, 0, sizeof(Constants)};
    VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1,
        .pSetLayouts = &engine->set_layout, .pushConstantRangeCount = 1, .pPushConstantRanges = &constants};
    TRY(vkCreatePipelineLayout(engine->device, &layout, NULL, &engine->layout));
}

static VkPipelineShaderStageCreateInfo make_stage(const Engine *engine, VkShaderStageFlagBits stage, const uint32_t *code, size_t size) {
    VkPipelineShaderStageCreateInfo own = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = stage, .pName = "main"};
    VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = size, .pCode = code};
    TRY(vkCreateShaderModule(engine->device, &info, NULL, &own.module));
    return own;
}

static void make_pipeline(Engine *engine) {
    VkPipelineShaderStageCreateInfo stages[] = {make_stage(engine, VK_SHADER_STAGE_VERTEX_BIT, mesh_vert, sizeof mesh_vert),
        make_stage(engine, VK_SHADER_STAGE_FRAGMENT_BIT, mesh_frag, sizeof mesh_frag)};
    VkVertexInputBindingDescription buffers[] = {{0, sizeof(Vertex), VK_VERTEX_INPUT_RATE_VERTEX}, {1, REST_SIZE, VK_VERTEX_INPUT_RATE_VERTEX}};
    VkVertexInputAttributeDescription attributes[] = {
        {0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, position)},
        {1, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, normal)},
        {2, 0, VK_FORMAT_R16G16B16A16_UINT, offsetof(Vertex, joints)},
        {3, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Vertex, weights)},
        {4, 1, VK_FORMAT_R32G32B32_SFLOAT, 0},
        {5, 1, VK_FORMAT_R32G32B32_UINT, REST_SIZE / 2},
    };
    VkPipelineVertexInputStateCreateInfo input = {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = COUNT(buffers), .pVertexBindingDescriptions = buffers,
        .vertexAttributeDescriptionCount = COUNT(attributes), .pVertexAttributeDescriptions = attributes};
    VkPipelineInputAssemblyStateCreateInfo assembly = {.sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    VkViewport viewport = {0, 0, WIDTH, HEIGHT, 0, 1};
    VkRect2D scissor = {{0, 0}, {WIDTH, HEIGHT}};
    VkPipelineViewportStateCreateInfo view = {.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1,
        .pViewports = &viewport, .scissorCount = 1, .pScissors = &scissor};
    VkPipelineRasterizationStateCreateInfo raster = {.sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .cullMode = VK_CULL_MODE_BACK_BIT, .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineDepthStencilStateCreateInfo depth = {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE, .depthWriteEnable = VK_TRUE, .depthCompareOp = VK_COMPARE_OP_LESS};
    VkPipelineColorBlendAttachmentState opaque = {.colorWriteMask = 0xf};
    VkPipelineColorBlendStateCreateInfo blend = {.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1, .pAttachments = &opaque};
    VkPipelineRenderingCreateInfo formats = {.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, .colorAttachmentCount = 1,
        .pColorAttachmentFormats = &engine->color.format, .depthAttachmentFormat = engine->depth.format};
    VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO, .pNext = &formats,
        .stageCount = COUNT(stages), .pStages = stages, .pVertexInputState = &input, .pInputAssemblyState = &assembly,
        .pViewportState = &view, .pRasterizationState = &raster, .pMultisampleState = &samples, .pDepthStencilState = &depth,
        .pColorBlendState = &blend, .layout = engine->layout};
    TRY(vkCreateGraphicsPipelines(engine->device, VK_NULL_HANDLE, 1, &info, NULL, &engine->pipeline));
    for (uint32_t at = 0; at < COUNT(stages); at++) vkDestroyShaderModule(engine->device, stages[at].module, NULL);
}

void engine_start(Engine *engine) {
    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = engine->queue_family};
    TRY(vkCreateCommandPool(engine->device, &pool, NULL, &engine->command_pool));
    VkCommandBufferAllocateInfo one = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = engine->command_pool,
        .commandBufferCount = 1};
    TRY(vkAllocateCommandBuffers(engine->device, &one, &engine->commands));
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    TRY(vkBeginCommandBuffer(engine->commands, &begin));
    engine->color = make_image(engine, VK_FORMAT_R8G8B8A8_SRGB, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
        VK_IMAGE_ASPECT_COLOR_BIT);
    engine->depth = make_image(engine, VK_FORMAT_D32_SFLOAT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT,
        VK_IMAGE_ASPECT_DEPTH_BIT);
    make_buffer(engine);
    make_layout(engine);
    make_pipeline(engine);
}

// Copies bytes, or zeros, into the buffer, and returns where they are.
static VkDeviceSize put(Engine *engine, const void *bytes, size_t size) {
    size_t at = engine->used;
    if (size > BUFFER_SIZE - at) fail("the scene", "is too large for this example");
    engine->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes) memcpy(engine->mapped + at, bytes, size);
    else memset(engine->mapped + at, 0, size);
    return at;
}

void engine_begin(Engine *engine, const uint32_t *wounds, size_t rows) {
    size_t size = rows * 4 * sizeof *wounds;
    VkDescriptorBufferInfo buffers[] = {{engine->buffer, 0, VK_WHOLE_SIZE}, {engine->buffer, put(engine, wounds, size), size}};
    for (uint32_t at = 0; at < COUNT(buffers); at++) {
        VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = engine->set, .dstBinding = at,
            .descriptorCount = 1, .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, .pBufferInfo = &buffers[at]};
        vkUpdateDescriptorSets(engine->device, 1, &write, 0, NULL);
    }
    VkRenderingAttachmentInfo color = {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO, .imageView = engine->color.view,
        .imageLayout = VK_IMAGE_LAYOUT_GENERAL, .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR, .clearValue.color = {{0.3f, 0.38f, 0.5f, 1}}};
    VkRenderingAttachmentInfo depth = color;
    depth.imageView = engine->depth.view;
    depth.clearValue.depthStencil.depth = 1;
    VkRenderingInfo info = {.sType = VK_STRUCTURE_TYPE_RENDERING_INFO, .renderArea = {{0, 0}, {WIDTH, HEIGHT}}, .layerCount = 1,
        .colorAttachmentCount = 1, .pColorAttachments = &color, .pDepthAttachment = &depth};
    vkCmdBeginRendering(engine->commands, &info);
    vkCmdBindPipeline(engine->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, engine->pipeline);
    vkCmdBindDescriptorSets(engine->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, engine->layout, 0, 1, &engine->set, 0, NULL);
}

void engine_draw(Engine *engine, const Mesh *mesh, const void *rest, const float *joints, size_t joint_count, Constants constants) {
    VkBuffer buffers[] = {engine->buffer, engine->buffer};
    VkDeviceSize offsets[2];
    offsets[0] = put(engine, mesh->vertices, mesh->vertex_count * sizeof(Vertex));
    offsets[1] = put(engine, rest, mesh->vertex_count * REST_SIZE);
    vkCmdBindVertexBuffers(engine->commands, 0, COUNT(buffers), buffers, offsets);
    vkCmdBindIndexBuffer(engine->commands, engine->buffer, put(engine, mesh->indices, mesh->index_count * sizeof(uint32_t)), VK_INDEX_TYPE_UINT32);
    constants.first_joint = (uint32_t)(put(engine, joints, joint_count * MATRIX_SIZE) / MATRIX_SIZE);
    memcpy(constants.color, mesh->color, sizeof constants.color);
    vkCmdPushConstants(engine->commands, engine->layout, BOTH_STAGES, 0, sizeof constants, &constants);
    vkCmdDrawIndexed(engine->commands, (uint32_t)mesh->index_count, 1, 0, 0, 0);
}

void engine_end(Engine *engine) { vkCmdEndRendering(engine->commands); }

static void wait_for_writes(const Engine *engine, VkPipelineStageFlags stage, VkAccessFlags access) {
    VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_MEMORY_WRITE_BIT, access};
    vkCmdPipelineBarrier(engine->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, stage, 0, 1, &barrier, 0, NULL, 0, NULL);
}

void engine_finish(Engine *engine, const char *path) {
    VkBufferImageCopy copy = {.bufferOffset = put(engine, NULL, WIDTH * HEIGHT * 4),
        .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1}, .imageExtent = {WIDTH, HEIGHT, 1}};
    wait_for_writes(engine, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT);
    vkCmdCopyImageToBuffer(engine->commands, engine->color.image, VK_IMAGE_LAYOUT_GENERAL, engine->buffer, 1, &copy);
    wait_for_writes(engine, VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
    TRY(vkEndCommandBuffer(engine->commands));
    VkQueue queue;
    vkGetDeviceQueue(engine->device, engine->queue_family, 0, &queue);
    VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &engine->commands};
    TRY(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
    TRY(vkQueueWaitIdle(queue));
    png_image picture = {.version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGBA};
    if (!png_image_write_to_file(&picture, path, 0, engine->mapped + copy.bufferOffset, 0, NULL)) fail(path, picture.message);
}

void engine_stop(Engine *engine) {
    VkDevice device = engine->device;
    const Image images[] = {engine->color, engine->depth};
    vkDestroyCommandPool(device, engine->command_pool, NULL);
    vkDestroyPipeline(device, engine->pipeline, NULL);
    vkDestroyPipelineLayout(device, engine->layout, NULL);
    vkDestroyDescriptorPool(device, engine->descriptor_pool, NULL);
    vkDestroyDescriptorSetLayout(device, engine->set_layout, NULL);
    vkDestroyBuffer(device, engine->buffer, NULL);
    vkFreeMemory(device, engine->memory, NULL);
    for (uint32_t at = 0; at < COUNT(images); at++) {
        vkDestroyImageView(device, images[at].view, NULL);
        vkDestroyImage(device, images[at].image, NULL);
        vkFreeMemory(device, images[at].memory, NULL);
    }
    vkDestroyDevice(device, NULL);
    vkDestroyInstance(engine->instance, NULL);
}
