// Which program this is. The build writes the definition (see cmake/version.cmake).
#pragma once

namespace everstreet {

/// The release and a hash of the sources, as in "0.1.0+3fa9c2d01b7e".
const char* program_version();

}  // namespace everstreet
