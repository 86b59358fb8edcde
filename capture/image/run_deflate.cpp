#include "capture/image/run_deflate.hpp"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

#include "core/error.hpp"

namespace everstreet {
namespace {

static_assert(std::endian::native == std::endian::little);

// From RFC 1951.
constexpr std::size_t shortest_match = 3;
constexpr std::size_t longest_match = 258;
constexpr int end_of_block = 256;

std::uint64_t word_at(const std::uint8_t* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof(word));
  return word;
}

/// Cuts a row into literals, mostly four at a time, and runs that repeat the pixel before them.
template <class Sink>
void find_runs(std::span<const std::uint8_t> row, std::size_t pixel_bytes, Sink& sink) {
  const std::uint8_t* at = row.data();
  const std::uint8_t* const end = at + row.size();
  const auto changes = [&] { return word_at(at) ^ word_at(at - pixel_bytes); };
  while (at < end && at <= row.data() + pixel_bytes) sink.literal(*at++);
  while (end - at >= 8) {
    if (changes() != 0) {
      sink.four_literals(at);
      at += 4;
      continue;
    }
    const std::uint8_t* const start = at;
    while (end - at >= 8 && changes() == 0) at += 8;
    while (at < end && *at == *(at - pixel_bytes)) ++at;
    for (auto left = static_cast<std::size_t>(at - start); left > 0;) {
      const std::size_t length = left > longest_match ? std::min(longest_match, left - shortest_match) : left;
      sink.run(length);
      left -= length;
    }
  }
  while (at < end) sink.literal(*at++);
}

/// Counts symbols, for the Huffman codes.
struct SymbolCounter {
  void literal(std::uint8_t byte) { ++counts.lit_len_histogram[byte]; }
  void four_literals(const std::uint8_t* bytes) {
    for (int index = 0; index < 4; ++index) literal(bytes[index]);
  }
  void run(std::size_t length) {
    // After the first eight symbols, each four cover twice as many lengths as the four before.
    const std::size_t beyond = length - shortest_match;
    const std::size_t doublings = std::bit_width(beyond >> 3U);
    ++counts.lit_len_histogram[length == longest_match ? 285 : 257 + 4 * doublings + (beyond >> doublings)];
    ++counts.dist_histogram[distance_symbol];
  }

  int distance_symbol;
  isal_huff_histogram& counts;
};

struct HuffmanCode {
  std::uint32_t bits = 0;
  std::uint32_t count = 0;
};

/// Writes codes, lowest bit first. There must be eight bytes to spare beyond them.
struct CodeWriter {
  /// Up to 56 bits.
  void put(std::uint64_t bits, std::uint32_t count) {
    waiting |= bits << waiting_count;
    waiting_count += count;
    std::memcpy(next, &waiting, sizeof(waiting));
    next += waiting_count >> 3U;
    waiting >>= waiting_count & ~7U;
    waiting_count &= 7U;
  }
  void literal(int symbol) { put(literals[symbol].bits, literals[symbol].count); }
  void four_literals(const std::uint8_t* bytes) {
    const auto pair = [&](int first) {
      const HuffmanCode low = literals[bytes[first]];
      const HuffmanCode high = literals[bytes[first + 1]];
      return HuffmanCode{low.bits | high.bits << low.count, low.count + high.count};
    };
    const HuffmanCode low = pair(0);
    const HuffmanCode high = pair(2);
    if (low.count + high.count <= 56) [[likely]] {
      return put(low.bits | std::uint64_t{high.bits} << low.count, low.count + high.count);
    }
    put(low.bits, low.count);
    put(high.bits, high.count);
  }
  void run(std::size_t length) {
    const std::uint32_t packed = lengths[length - shortest_match];
    put(packed >> 5U | std::uint64_t{distance.bits} << (packed & 31U), (packed & 31U) + distance.count);
  }

  const HuffmanCode* literals;
  const std::uint32_t* lengths;  ///< As ISA-L packs them: the count in five bits, then the code and its extra bits.
  HuffmanCode distance;
  char* next = nullptr;
  std::uint64_t waiting = 0;
  std::uint32_t waiting_count = 0;
};

/// Fitted to a sample of the rows. Every symbol has a code, whether it is in the sample or not.
std::unique_ptr<isal_hufftables> fitted_codes(int rows, std::span<std::uint8_t> row, int pixel_bytes,
                                              int distance_symbol, const RowSource& source) {
  constexpr int sampled_rows = 32;
  const auto counts = std::make_unique<isal_huff_histogram>();
  std::ranges::fill(counts->lit_len_histogram, 1);
  SymbolCounter counter{distance_symbol, *counts};
  const int stride = std::max(1, rows / sampled_rows);
  for (int index = stride / 2; index < rows; index += stride) {
    source(index, row);
    find_runs(row, pixel_bytes, counter);
  }
  auto codes = std::make_unique<isal_hufftables>();
  const int status = isal_create_hufftables(codes.get(), counts.get());
  EVERSTREET_ASSERT(status == 0);
  return codes;
}

/// The writer is a copy, so that the compiler can keep it in registers.
#ifdef __x86_64__
[[gnu::target_clones("bmi2", "default")]]
#endif
CodeWriter
write_row(std::span<const std::uint8_t> row, int pixel_bytes, const CodeWriter& before) {
  CodeWriter writer = before;
  find_runs(row, pixel_bytes, writer);
  return writer;
}

}  // namespace

void append_deflated(std::string& stream, int rows, std::size_t row_bytes, int pixel_bytes, const RowSource& source) {
  EVERSTREET_ASSERT(pixel_bytes == 6 || (pixel_bytes >= 1 && pixel_bytes <= 3));
  // A distance of 6 shares its symbol with 5, and a set bit after it tells them apart.
  const int distance_symbol = std::min(pixel_bytes - 1, 4);
  std::vector<std::uint8_t> row(row_bytes);
  const std::unique_ptr<isal_hufftables> codes = fitted_codes(rows, row, pixel_bytes, distance_symbol, source);
  std::array<HuffmanCode, end_of_block + 1> literals{};
  for (int symbol = 0; symbol <= end_of_block; ++symbol)
    literals[symbol] = {codes->lit_table[symbol], codes->lit_table_sizes[symbol]};
  HuffmanCode distance{codes->dcodes[distance_symbol], codes->dcodes_sizes[distance_symbol]};
  if (pixel_bytes == 6) distance.bits |= 1U << distance.count++;

  stream.append("\x78\x01").append(reinterpret_cast<const char*>(codes->deflate_hdr), codes->deflate_hdr_count);
  // No code has over 15 bits.
  std::vector<char> packed(2 * row_bytes + 16);
  CodeWriter writer{literals.data(), codes->len_table, distance, packed.data()};
  const auto flush = [&] { stream.append(packed.data(), std::exchange(writer.next, packed.data())); };
  const std::uint32_t header_bits = codes->deflate_hdr_extra_bits;
  writer.put(codes->deflate_hdr[codes->deflate_hdr_count] & ((1U << header_bits) - 1), header_bits);
  std::uint32_t checksum = 1;
  for (int index = 0; index < rows; ++index) {
    source(index, row);
    checksum = isal_adler32(checksum, row.data(), row.size());
    writer = write_row(row, pixel_bytes, writer);
    flush();
  }
  writer.literal(end_of_block);
  writer.put(0, 7);
  flush();
  for (int shift = 24; shift >= 0; shift -= 8) stream += static_cast<char>(checksum >> shift);
}

}  // namespace everstreet
