find_package(CLI11 REQUIRED)

everstreet_folder(app EXCLUDE "/(main|command_line)\\.cpp$|/viewer/")
target_sources(everstreet_app PRIVATE command_line.cpp)
target_link_libraries(everstreet_app PUBLIC everstreet_capture PRIVATE CLI11::CLI11)
everstreet_embed(everstreet_app reference_files assets/doctor/*.png)
# Parsing a command line takes no time, and optimising CLI11 takes much.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(everstreet main.cpp)
target_compile_options(everstreet PRIVATE ${EVERSTREET_CXX_OPTIONS})
target_link_libraries(everstreet PRIVATE everstreet_app)

pkg_check_modules(viewer_libraries QUIET IMPORTED_TARGET glfw3 imgui bullet gl)
if(viewer_libraries_FOUND)
  add_subdirectory(viewer)
endif()
