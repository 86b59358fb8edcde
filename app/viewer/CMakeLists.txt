everstreet_folder(viewer EXCLUDE "/main\\.cpp$")
target_link_libraries(everstreet_viewer PUBLIC everstreet_app PRIVATE PkgConfig::viewer_libraries)

add_executable(everstreet-view main.cpp)
target_compile_options(everstreet-view PRIVATE ${EVERSTREET_CXX_OPTIONS})
target_link_libraries(everstreet-view PRIVATE everstreet_viewer)
