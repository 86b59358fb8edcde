find_package(nlohmann_json REQUIRED)
pkg_check_modules(capture_libraries REQUIRED IMPORTED_TARGET libisal libturbojpeg spng stb)
find_library(TINYEXR_LIBRARY tinyexr REQUIRED)

everstreet_folder(capture)
target_link_libraries(everstreet_capture PUBLIC everstreet_scene)
target_link_libraries(everstreet_capture PRIVATE PkgConfig::capture_libraries nlohmann_json::nlohmann_json ${TINYEXR_LIBRARY})
everstreet_embed(everstreet_capture page_files assets/page/*)
foreach(folder gl cuda sim)
  if(TARGET everstreet_${folder})
    target_link_libraries(everstreet_capture PUBLIC everstreet_${folder})
  endif()
endforeach()

# The program's version ends in a hash of its sources, so that a dataset is never continued by different code.
set(patterns assets/* shaders/* cmake/*.cmake)
foreach(folder core scene sim cuda gl capture app)
  foreach(name *.cpp *.hpp *.h *.cu *.cuh CMakeLists.txt)
    list(APPEND patterns ${folder}/${name})
  endforeach()
endforeach()
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE hashed CONFIGURE_DEPENDS ${patterns})
list(FILTER hashed EXCLUDE REGEX "(/\\.[^/]*|~)$")
list(APPEND hashed ${PROJECT_SOURCE_DIR}/CMakeLists.txt)
set(version_source ${CMAKE_CURRENT_BINARY_DIR}/program_version.cpp)
set(list_file ${CMAKE_CURRENT_BINARY_DIR}/hashed_sources.txt)
file(CONFIGURE OUTPUT ${list_file} CONTENT "@hashed@" @ONLY)
add_custom_command(
  OUTPUT ${version_source}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION} -DLIST=${list_file}
          -DOUTPUT=${version_source} -P ${PROJECT_SOURCE_DIR}/cmake/version.cmake
  DEPENDS ${hashed} ${list_file}
  COMMENT "Hashing the sources"
  VERBATIM)
target_sources(everstreet_capture PRIVATE ${version_source})
target_compile_options(everstreet_capture PRIVATE -ftree-vectorize) # For the filters of PNG.
