find_package(meshoptimizer REQUIRED)
find_package(yaml-cpp REQUIRED)

everstreet_folder(scene)
target_link_libraries(everstreet_scene PUBLIC everstreet_core)
target_link_libraries(everstreet_scene PRIVATE meshoptimizer::meshoptimizer yaml-cpp)
everstreet_embed(everstreet_scene scenario_files assets/scenarios/*.yaml)
