# Script behind everstreet_embed: writes FILES into OUTPUT as raw string literals.
set(entries "")
foreach(file IN LISTS FILES)
  file(READ ${file} text)
  file(RELATIVE_PATH name ${ROOT} ${file})
  string(APPEND entries "      EmbeddedFile{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>
#include <span>

#include \"core/embedded_file.hpp\"

namespace everstreet {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static constexpr std::array files{
${entries}  };
  return files;
}
}  // namespace everstreet
")
