# Script behind everstreet_embed: writes the bytes of FILES into OUTPUT.
set(entries "")
foreach(file IN LISTS FILES)
  file(SIZE ${file} size)
  file(READ ${file} digits HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped "${digits}")
  file(RELATIVE_PATH name ${ROOT} ${file})
  string(APPEND entries "      EmbeddedFile{\"${name}\", {\"${escaped}\", ${size}}},\n")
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
