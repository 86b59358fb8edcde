// Gathers the mistakes of an Endless-CL-Simulator file, so that one run names them all.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/scenario/document/node.hpp"

namespace everstreet::endless_cl {

class Mistakes {
 public:
  void add(std::string message) {
    if (++count_ <= most_listed) lines_.push_back(std::move(message));
  }

  /// Throws InputError, with a line for each, if there are any.
  void refuse_if_any() const {
    if (count_ == 0) return;
    const std::string rest = count_ > most_listed ? "\nand " + std::to_string(count_ - most_listed) + " more" : "";
    throw InputError(joined(lines_, "\n") + rest);
  }

 private:
  static constexpr int most_listed = 20;

  std::vector<std::string> lines_;
  int count_ = 0;
};

}  // namespace everstreet::endless_cl
