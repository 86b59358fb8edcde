// Deflate for filtered images. Nearly all that repeats in them repeats from one pixel to the next, so it searches for
// nothing else; that search is where a general encoder spends most of its time.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace everstreet {

/// Fills in one row.
using RowSource = std::function<void(int row, std::span<std::uint8_t> bytes)>;

/// Appends the rows as one zlib stream. A pixel has 1, 2, 3 or 6 bytes. Rows may be asked for twice.
void append_deflated(std::string& stream, int rows, std::size_t row_bytes, int pixel_bytes, const RowSource& source);

}  // namespace everstreet
