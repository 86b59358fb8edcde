# What `cmake --install` gives: the programs, and capture/library/stream.hpp as the library everstreet::everstreet.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Shared, so that its users need none of its dependencies' headers.
add_library(everstreet_library SHARED $<TARGET_OBJECTS:everstreet_capture>)
target_link_libraries(everstreet_library PRIVATE everstreet_capture)
target_link_options(everstreet_library PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
target_compile_features(everstreet_library INTERFACE cxx_std_17)
target_include_directories(everstreet_library INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(everstreet_library PROPERTIES OUTPUT_NAME everstreet EXPORT_NAME everstreet
                                                    SOVERSION ${PROJECT_VERSION})

install(TARGETS everstreet)
if(TARGET everstreet-view)
  install(TARGETS everstreet-view)
endif()
install(TARGETS everstreet_library EXPORT everstreet)
install(FILES capture/library/stream.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/everstreet)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/everstreet)
install(EXPORT everstreet NAMESPACE everstreet:: FILE everstreet-config.cmake DESTINATION ${config_folder})
write_basic_package_version_file(everstreet-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/everstreet-config-version.cmake DESTINATION ${config_folder})
