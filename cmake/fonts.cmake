# The fonts whose outlines go into the binary. Sets `missing_fonts` to the packages of those that are not found.
set(EVERSTREET_FONTS /usr/share/fonts CACHE PATH "The folder under which the fonts of cmake/fonts.cmake lie")

# In the order of scene/art/kit/typeface.hpp.
set(typefaces
    road          OSP-DIN.ttf            fonts-opendin
    american_road RG2014D.ttf            fonts-roadgeek
    plate         OSP-DIN.ttf            fonts-opendin
    sans          DejaVuSans-Bold.ttf    fonts-dejavu-core
    serif         DejaVuSerif-Bold.ttf   fonts-dejavu-core
    slab          RobotoSlab-Bold.otf    fonts-roboto-slab
    geometric     LeagueSpartan-Bold.otf fonts-league-spartan
    narrow        BebasNeue-Bold.otf     fonts-bebas-neue
    script        lobster.otf            fonts-lobster
    japanese      MTLc3m.ttf             fonts-motoya-l-cedar)

set(face_fonts "")
set(missing_fonts "")
while(typefaces)
  list(POP_FRONT typefaces face name package)
  file(GLOB_RECURSE font_files ${EVERSTREET_FONTS}/${name})
  if(font_files)
    list(GET font_files 0 font_file)
    list(APPEND face_fonts ${face}=${font_file})
  elseif(NOT missing_fonts MATCHES ${package})
    string(APPEND missing_fonts " ${package}")
  endif()
endwhile()

# everstreet_bake_fonts(TARGET pattern...): defines `everstreet::baked_glyphs()`, with the characters of the files that
# match. Patterns are relative to the project's root.
function(everstreet_bake_fonts target)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
  list(TRANSFORM face_fonts REPLACE "^[a-z_]+=" "" OUTPUT_VARIABLE fonts)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/baked_fonts.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND bake_fonts ${output} ${face_fonts} ${sources}
    DEPENDS bake_fonts ${fonts} ${paths}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Baking fonts"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
