cmake_minimum_required(VERSION 3.25)
project(everstreet VERSION 0.1.0 LANGUAGES C CXX)

option(EVERSTREET_CUDA "Build the CUDA back end if the toolkit is found" ON)
option(EVERSTREET_TESTS "Make the test targets available" ON)
option(EVERSTREET_PYTHON "Build the Python module, for Python_EXECUTABLE" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Threads REQUIRED)
include(cmake/folders.cmake)
include(cmake/cuda_toolkit.cmake)
include(cmake/packages.cmake)
find_package(PkgConfig REQUIRED)

foreach(folder core scene sim cuda gl capture app)
  add_subdirectory(${folder})
endforeach()

if(EVERSTREET_PYTHON)
  add_subdirectory(python)
endif()
include(cmake/install.cmake)

if(EVERSTREET_TESTS)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
