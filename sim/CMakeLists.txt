find_package(OpenMP REQUIRED COMPONENTS CXX)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
find_path(THRUST_INCLUDE_DIR thrust/version.h HINTS ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl REQUIRED)

everstreet_folder(sim)
target_include_directories(everstreet_sim SYSTEM PRIVATE ${THRUST_INCLUDE_DIR})
target_compile_definitions(everstreet_sim PRIVATE THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP)
target_link_libraries(everstreet_sim PUBLIC everstreet_scene PRIVATE OpenMP::OpenMP_CXX PkgConfig::XXHASH)
