# The libraries that scripts/wheel links statically, compiled for its old glibc. SOURCES holds Debian's source of each.
cmake_minimum_required(VERSION 3.25)
project(wheel_libraries LANGUAGES C CXX)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_STANDARD 17)
include_directories(${CMAKE_INSTALL_PREFIX}/include ${CMAKE_INSTALL_PREFIX}/include/stb)

# library(NAME TARGET pattern...): installs libNAME.a, and what pkg-config and find_package need to find it as TARGET.
function(library name target)
  file(GLOB files ${ARGN})
  add_library(${name} STATIC ${files})
  install(TARGETS ${name} DESTINATION lib)
  set(include ${CMAKE_INSTALL_PREFIX}/include)
  set(archive ${CMAKE_INSTALL_PREFIX}/lib/lib${name}.a)
  file(WRITE ${CMAKE_INSTALL_PREFIX}/lib/pkgconfig/${name}.pc
       "Name: ${name}\nDescription: Static\nVersion: 0\nCflags: -I${include}\n"
       "Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name} -lz\n")
  file(WRITE ${CMAKE_INSTALL_PREFIX}/lib/cmake/${name}/${name}-config.cmake
       "add_library(${target} STATIC IMPORTED)\n"
       "set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${archive} INTERFACE_INCLUDE_DIRECTORIES ${include})\n")
endfunction()

# header_library(NAME text): the same for one whose code is in its header.
function(header_library name text)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}\n")
  library(${name} ${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

file(GLOB draco ${SOURCES}/draco-*/src/draco)
foreach(folder attributes compression core material mesh metadata point_cloud texture)
  file(GLOB_RECURSE files ${draco}/${folder}/*.cc)
  list(APPEND decoder ${files})
endforeach()
list(FILTER decoder EXCLUDE REGEX "(encod|test|mesh_splitter|(material|mesh|texture)_utils)[^/]*$")
library(draco draco ${decoder})
target_include_directories(draco BEFORE PRIVATE ${draco}/..)
library(fmt fmt::fmt ${SOURCES}/fmtlib-*/src/format.cc ${SOURCES}/fmtlib-*/src/os.cc)
library(meshoptimizer meshoptimizer::meshoptimizer ${SOURCES}/meshoptimizer-*/src/*.cpp)
library(polyclipping polyclipping ${SOURCES}/libpolyclipping-*/cpp/clipper.cpp)
library(pugixml pugixml ${SOURCES}/pugixml-*/src/pugixml.cpp)
library(spng spng ${SOURCES}/libspng-*/spng/spng.c)
library(yaml-cpp yaml-cpp ${SOURCES}/yaml-cpp-*/src/*.cpp)
set_target_properties(yaml-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

header_library(stb [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <stb_truetype.h>]])
header_library(tinyexr [[
#define TINYEXR_IMPLEMENTATION
#define TINYEXR_USE_MINIZ 0
#include <zlib.h>
#include <tinyexr.h>]])
header_library(tinygltf [[
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>]])
header_library(tinyobjloader [[
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>]])
