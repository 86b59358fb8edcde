# How a code folder becomes a target, and how data files get into the binary.

# Contraction into fused multiply-adds is off so that every machine computes the same bits.
set(EVERSTREET_CXX_OPTIONS -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# everstreet_folder(NAME [EXCLUDE regex]): the library everstreet_NAME, from every .cpp under the current folder.
function(everstreet_folder name)
  cmake_parse_arguments(arg "" "EXCLUDE" "" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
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
