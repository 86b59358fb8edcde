#include "core/error.hpp"

#include <fmt/core.h>

namespace everstreet {

void fail_invariant(const char* condition, const char* file, int line) {
  throw std::logic_error(fmt::format("internal error at {}:{}: expected {}", file, line, condition));
}

void warn(std::string_view message) { fmt::print(stderr, "warning: {}\n", message); }

}  // namespace everstreet
