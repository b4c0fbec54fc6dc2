# Builds Gristle's C libraries with Cargo, and installs them with their header, the shader includes, and files for CMake and
# pkg-config.
cmake_minimum_required(VERSION 3.20)

file(STRINGS ../../Cargo.toml version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(Gristle VERSION ${version} LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(GRISTLE_PREBUILT "" CACHE PATH "A folder in which Cargo has built the libraries already")

set(shared_library ${CMAKE_SHARED_LIBRARY_PREFIX}gristle_c${CMAKE_SHARED_LIBRARY_SUFFIX})
set(static_library ${CMAKE_STATIC_LIBRARY_PREFIX}gristle_c${CMAKE_STATIC_LIBRARY_SUFFIX})
# What the static library needs beside it: Rust's standard library, and C++'s for meshoptimizer.
if(WIN32)
    set(system_libraries ntdll userenv ws2_32 dbghelp)
elseif(APPLE)
    set(system_libraries c++)
else()
    set(system_libraries stdc++ pthread dl m)
endif()

if(GRISTLE_PREBUILT)
    set(built ${GRISTLE_PREBUILT})
else()
    find_program(CARGO cargo REQUIRED)
    set(built ${CMAKE_BINARY_DIR}/cargo/release)
    add_custom_target(libraries ALL
        COMMAND ${CARGO} build --release --locked --package gristle-c --target-dir ${CMAKE_BINARY_DIR}/cargo
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        USES_TERMINAL)
endif()

set(shader_folder ${CMAKE_INSTALL_DATADIR}/gristle/shaders)
install(FILES ${built}/${static_library} DESTINATION ${CMAKE_INSTALL_LIBDIR})
if(WIN32)
    set(shared_folder ${CMAKE_INSTALL_BINDIR})
    set(import_library ${CMAKE_IMPORT_LIBRARY_PREFIX}gristle_c.dll${CMAKE_STATIC_LIBRARY_SUFFIX})
    install(FILES ${built}/${import_library} DESTINATION ${CMAKE_INSTALL_LIBDIR})
else()
    set(shared_folder ${CMAKE_INSTALL_LIBDIR})
endif()
install(PROGRAMS ${built}/${shared_library} DESTINATION ${shared_folder})
install(FILES include/gristle.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../../shaders/include/ DESTINATION ${shader_folder})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Gristle)
configure_package_config_file(cmake/GristleConfig.cmake.in GristleConfig.cmake
    INSTALL_DESTINATION ${package_folder}
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_folder shader_folder)
# A program that was written against one release works with every later one.
write_basic_package_version_file(GristleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/GristleConfig.cmake ${PROJECT_BINARY_DIR}/GristleConfigVersion.cmake
    DESTINATION ${package_folder})

# Its paths start from its own folder, so that the prefix can be chosen or moved later.
foreach(folder IN ITEMS INCLUDEDIR DATADIR)
    file(RELATIVE_PATH ${folder}_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_${folder}})
endforeach()
list(TRANSFORM system_libraries PREPEND -l OUTPUT_VARIABLE system_flags)
list(JOIN system_flags " " system_flags)
configure_file(cmake/gristle.pc.in gristle.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gristle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
