cmake_minimum_required(VERSION 3.20)
project(severed LANGUAGES C)

find_package(Gristle REQUIRED)
find_package(Vulkan REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Files REQUIRED IMPORTED_TARGET libcjson libpng)
find_program(GLSLANG glslangValidator REQUIRED)

# Each shader becomes a header with an array of SPIR-V.
foreach(stage IN ITEMS vert frag)
    set(source ${PROJECT_SOURCE_DIR}/shaders/mesh.${stage})
    add_custom_command(OUTPUT mesh_${stage}.h
        COMMAND ${GLSLANG} --quiet -V -I${Gristle_SHADER_DIR} --vn mesh_${stage} -o mesh_${stage}.h ${source}
        DEPENDS ${source} shaders/draw.glsl)
endforeach()

add_executable(severed main.c engine.c model.c mesh_vert.h mesh_frag.h)
set_target_properties(severed PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_include_directories(severed PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(severed PRIVATE Gristle::shared Vulkan::Vulkan PkgConfig::Files m)
