// The key table as a JSON Schema, with which editors complete and check scenarios.
#pragma once

#include <string>

namespace everstreet {

/// It checks each key by itself. What depends on other keys or on files is left to the loader.
std::string scenario_schema();

}  // namespace everstreet
