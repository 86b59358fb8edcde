// The credit that an input's licence asks of whatever is made from it.
#pragma once

#include <string>

namespace everstreet {

struct Attribution {
  std::string file;  ///< Its path from the scenario's folder.
  std::string credit;
  std::string licence;
  std::string url;  ///< Of the licence's terms.

  /// As one sentence.
  [[nodiscard]] std::string text() const { return credit + ", under the " + licence + " (" + url + ")"; }
};

}  // namespace everstreet
