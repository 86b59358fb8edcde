find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
everstreet_unify(sources)
# Before Python 3.12, only a module that leaves nanobind's own code to a package of its own can keep to the stable ABI.
# Its name becomes a macro, so it is spelt without the hyphen that clang-tidy would take for a minus.
nanobind_add_module(_engine BACKEND_MODULE nanobind_backend BACKEND_PYPI nanobind_backend NB_SUPPRESS_WARNINGS ${sources})
target_compile_options(_engine PRIVATE ${EVERSTREET_CXX_OPTIONS})
target_link_libraries(_engine PRIVATE everstreet_capture)
# Keeps our static CUDA runtime apart from PyTorch's.
target_link_options(_engine PRIVATE LINKER:--exclude-libs,ALL)

if(SKBUILD)
  install(TARGETS _engine everstreet DESTINATION everstreet COMPONENT wheel)
  install(FILES ${PROJECT_SOURCE_DIR}/scripts/packages.txt DESTINATION everstreet COMPONENT wheel)
  if(EVERSTREET_LICENCES)
    install(DIRECTORY ${EVERSTREET_LICENCES}/ DESTINATION ${SKBUILD_METADATA_DIR}/licenses/third_party COMPONENT wheel)
  endif()
  if(TARGET everstreet-view)
    install(TARGETS everstreet-view DESTINATION everstreet COMPONENT wheel)
    add_dependencies(_engine everstreet-view)
  endif()
  return()
endif()

# With this folder of the build on PYTHONPATH, the package runs from the sources.
set(package ${CMAKE_CURRENT_BINARY_DIR}/everstreet)
set_target_properties(_engine PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS everstreet/*.py)
foreach(file IN LISTS files ITEMS ${PROJECT_SOURCE_DIR}/scripts/packages.txt ${PROJECT_BINARY_DIR}/everstreet)
  cmake_path(GET file FILENAME name)
  file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
endforeach()
