find_package(meshoptimizer REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(import_libraries REQUIRED IMPORTED_TARGET tinyobjloader tinygltf stb libxxhash)

everstreet_folder(scene)
target_link_libraries(everstreet_scene PUBLIC everstreet_core)
target_link_libraries(everstreet_scene PRIVATE meshoptimizer::meshoptimizer yaml-cpp)
everstreet_embed(everstreet_scene scenario_files assets/scenarios/*.yaml)
target_link_libraries(everstreet_scene PRIVATE PkgConfig::import_libraries)
