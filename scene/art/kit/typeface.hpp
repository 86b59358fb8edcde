// The faces that lettering can have.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace everstreet {

enum class Typeface : std::uint8_t {
  road,           ///< Like the DIN of European signs.
  american_road,  ///< Like Highway Gothic.
  plate,          ///< A narrow DIN.
  sans,
  serif,
  slab,
  geometric,
  narrow,    ///< Tall capitals only.
  script,    ///< Joined up. It wants lower case.
  japanese,  ///< Every other face falls back on it, so it need not be asked for.
};

inline constexpr std::array<std::string_view, 10> typeface_names{
    "road", "american_road", "plate", "sans", "serif", "slab", "geometric", "narrow", "script", "japanese"};

}  // namespace everstreet
