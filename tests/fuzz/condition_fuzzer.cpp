// A libFuzzer target; scripts/fuzz builds and runs it.
#include "tests/fuzz/properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  everstreet::motion::check_condition_text({reinterpret_cast<const char*>(data), size});
  return 0;
}
