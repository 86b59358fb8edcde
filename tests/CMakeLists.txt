find_package(GTest REQUIRED)
include(GoogleTest)

# One program a folder: tests/NAME/**.cpp becomes NAME_tests, which links the code folder of the same name.
add_custom_target(tests)
foreach(folder core scene sim cuda gl capture app viewer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT TARGET everstreet_${folder})
    continue()
  endif()
  everstreet_unify(sources)
  add_executable(${folder}_tests ${sources})
  target_compile_options(${folder}_tests PRIVATE ${EVERSTREET_CXX_OPTIONS} -O1)
  target_link_libraries(${folder}_tests PRIVATE everstreet_${folder} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${folder}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)
  add_dependencies(tests ${folder}_tests)
endforeach()

if(TARGET everstreet-view)
  add_dependencies(tests everstreet-view)
endif()

# The commands are tested through the real program.
add_dependencies(app_tests everstreet)
target_compile_definitions(app_tests PRIVATE EVERSTREET_PROGRAM="$<TARGET_FILE:everstreet>")

# Run by scripts/soak, and built with the tests so that it keeps compiling.
add_executable(soak soak/soak.cpp)
target_compile_options(soak PRIVATE ${EVERSTREET_CXX_OPTIONS})
target_link_libraries(soak PRIVATE everstreet_capture)
add_dependencies(tests soak)

# Likewise, by scripts/check-hazards.
add_executable(check_hazards soak/check_hazards.cpp)
target_compile_options(check_hazards PRIVATE ${EVERSTREET_CXX_OPTIONS} -O1)
target_link_libraries(check_hazards PRIVATE everstreet_sim GTest::gtest)
add_dependencies(tests check_hazards)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME Layering COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/layering_test.py)

if(TARGET _engine)
  add_dependencies(tests _engine)
  file(GLOB python_tests CONFIGURE_DEPENDS python/*_test.py)
  foreach(script IN LISTS python_tests)
    cmake_path(GET script STEM name)
    add_test(NAME Python.${name} COMMAND ${Python_EXECUTABLE} ${script})
    set_tests_properties(Python.${name} PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
  endforeach()
endif()

add_dependencies(tests everstreet_library)
add_test(NAME Install COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py ${PROJECT_BINARY_DIR})

# Other projects' tools read our files. `scripts/test --all` installs them and sets EVERSTREET_VENV.
file(GLOB outside_tests CONFIGURE_DEPENDS outside/*_test.py)
foreach(script IN LISTS outside_tests)
  cmake_path(GET script STEM name)
  add_test(NAME Outside.${name}
           COMMAND sh -c [[test -n "$EVERSTREET_VENV" || exit 77 && exec "$EVERSTREET_VENV/bin/python" "$@"]] sh ${script}
                   $<TARGET_FILE:everstreet>)
  set_tests_properties(Outside.${name} PROPERTIES LABELS outside SKIP_RETURN_CODE 77
                                                  ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endforeach()

# These compile everything, on every core.
set_tests_properties(Outside.wheel_test Outside.alone_test PROPERTIES TIMEOUT 5400 PROCESSORS 2)

add_test(NAME Outside.devkit_test
         COMMAND sh -c [[test -n "$EVERSTREET_VENV" || exit 77 && exec "$@"]] sh ${PROJECT_SOURCE_DIR}/.cache/venv-nuscenes/bin/python
                 ${CMAKE_CURRENT_SOURCE_DIR}/outside/nuscenes/devkit_test.py $<TARGET_FILE:everstreet>)
set_tests_properties(Outside.devkit_test PROPERTIES LABELS outside SKIP_RETURN_CODE 77)

if(EVERSTREET_HAS_CUDA)
  add_test(NAME DeviceCode COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cuda/device_code_test.py
                                   ${CMAKE_CUDA_COMPILER} ${PROJECT_BINARY_DIR}/cuda/kept)
endif()
