# Script that writes OUTPUT, which defines program_version() as VERSION and a hash of the files named in LIST.
file(READ ${LIST} files)
string(STRIP "${files}" files)
set(digests "")
foreach(file IN LISTS files)
  file(SHA1 ${file} digest)
  file(RELATIVE_PATH name ${ROOT} ${file})
  string(APPEND digests "${name} ${digest}\n")
endforeach()
string(SHA1 digest "${digests}")
string(SUBSTRING ${digest} 0 12 digest)
file(WRITE ${OUTPUT} "namespace everstreet {
const char* program_version() { return \"${VERSION}+${digest}\"; }
}  // namespace everstreet
")
