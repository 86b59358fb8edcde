# How a code folder becomes a target, and how data files get into the binary.

# Contraction into fused multiply-adds is off so that every machine computes the same bits.
set(EVERSTREET_CXX_OPTIONS -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                           -Wno-subobject-linkage) # It takes a .cpp file in a unit for a header.

# everstreet_unify(LIST): replaces the sources in LIST with one generated unit for each of their directories. Most of a
# file's compile time goes into library headers, so this builds about three times as fast. The units' name makes
# clang's static analyser follow their includes.
function(everstreet_unify list)
  if(NOT EVERSTREET_UNITY)
    return()
  endif()
  set(units "")
  foreach(source IN LISTS ${list})
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    cmake_path(GET name PARENT_PATH directory)
    string(REPLACE / - unit UnifiedSource/${directory}.cpp)
    list(APPEND units ${unit})
    string(APPEND text_${unit} "#include \"${name}\"\n")
  endforeach()
  list(REMOVE_DUPLICATES units)
  foreach(unit IN LISTS units)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${text_${unit}}")
  endforeach()
  list(TRANSFORM units PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
  set(${list} ${units} PARENT_SCOPE)
endfunction()

# everstreet_folder(NAME [EXCLUDE regex]): the library everstreet_NAME, from every .cpp under the current folder.
function(everstreet_folder name)
  cmake_parse_arguments(arg "" "EXCLUDE" "" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  everstreet_unify(sources)
  add_library(everstreet_${name} STATIC ${sources})
  target_include_directories(everstreet_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(everstreet_${name} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${EVERSTREET_CXX_OPTIONS}>")
endfunction()

# everstreet_embed(TARGET FUNCTION pattern...): defines `std::span<const EmbeddedFile> everstreet::FUNCTION()` over the
# files that match. Patterns and the files' names are relative to the project's root.
function(everstreet_embed target function)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFUNCTION=${function} -DOUTPUT=${output}
            "-DFILES=${files}" -P ${script}
    DEPENDS ${files} ${script}
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
