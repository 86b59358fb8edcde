// Where on Earth a map lies, as a SUMO network's <location> says.
#pragma once

#include <string>

namespace everstreet {

/// The attributes as the file has them. Both are empty if it has none.
struct Georeference {
  std::string projection;  ///< In the words of PROJ, or "!" for none.
  std::string offset;      ///< "x,y" in metres, added to what the projection gives.
};

}  // namespace everstreet
