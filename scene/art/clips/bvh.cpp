#include "scene/art/clips/bvh.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/error.hpp"
#include "core/text.hpp"

namespace everstreet::motion {
namespace {

class BvhReader {
 public:
  explicit BvhReader(std::string_view bytes) : utf8_(as_utf8(std::string(bytes))), text_(utf8_) {
    if (bytes.size() > max_bvh_bytes) fail(fmt::format("is larger than {} MiB; cut the take", max_bvh_bytes >> 20U));
  }

  Bvh read() {
    expect("HIERARCHY");
    expect("ROOT");
    read_joint(-1);
    expect("MOTION");
    expect("Frames");
    bvh_.frame_count = whole_number("the number of frames", 0, max_bvh_frames);
    expect("Frame");
    expect("Time");
    bvh_.frame_s = number("the time of a frame", 1e-4, 10.0);
    std::size_t channels = 0;
    for (const BvhJoint& joint : bvh_.joints) channels += joint.channels.size();
    if (channels == 0) fail("no joint has a channel; export the file again, with its motion");
    read_frames(channels);
    return std::move(bvh_);
  }

 private:
  /// Some exporters miscount. Their rows are believed if each is a line, unless more than the last is missing.
  void read_frames(std::size_t channels) {
    const int announced = bvh_.frame_count;
    bool rows_are_lines = true;
    int rows = 0;
    for (; !peek().empty(); ++rows) {
      if (rows == max_bvh_frames) fail(fmt::format("has more than {} frames; cut the take", max_bvh_frames));
      const int first_line = line_;
      int last_line = line_;
      std::size_t count = 0;
      for (; count < channels && !peek().empty(); ++count) {
        last_line = line_;
        bvh_.values.push_back(coordinate());
      }
      rows_are_lines =
          rows_are_lines && count == channels && last_line == first_line && (peek().empty() || line_ > last_line);
      if (rows >= announced && !rows_are_lines) {
        fail(fmt::format("there is more than the {} frames announced, and not in lines of {} numbers; export it again",
                         announced, channels));
      }
      if (count < channels) fail_cut_short(rows, announced);
    }
    if (rows == 0 || rows < announced - (rows_are_lines && rows > 1 ? 1 : 0)) fail_cut_short(rows, announced);
    bvh_.frame_count = rows;
    bvh_.surplus_frames = rows - announced;
  }

  [[noreturn]] void fail_cut_short(int rows, int announced) const {
    fail(fmt::format("the file ends in frame {} of {}; it was cut short, so export it again", rows + 1, announced));
  }

  /// Recursion is bounded by the number of joints.
  void read_joint(int parent) {
    if (bvh_.joints.size() == max_bvh_joints) fail(fmt::format("has more than {} joints; remove some", max_bvh_joints));
    const int index = static_cast<int>(bvh_.joints.size());
    bvh_.joints.push_back({read_name(), parent});
    bvh_.joints[index].offset = read_offset();
    if (take("CHANNELS")) {
      for (int left = whole_number("the number of channels", 0, 6); left > 0; --left) {
        bvh_.joints[index].channels.push_back(read_channel());
      }
    }
    while (!take("}")) {
      if (take("JOINT")) {
        read_joint(index);
        continue;
      }
      if (!take("End")) unexpected("`JOINT`, `End Site` or `}`");
      read_name();
      read_offset();
      expect("}");
    }
  }

  /// Up to the opening brace. Names may hold spaces and colons.
  std::string read_name() {
    const std::size_t end = std::min(text_.find_first_of("{\r\n"), text_.size());
    std::string_view name = text_.substr(0, end);
    text_.remove_prefix(end);
    name.remove_prefix(std::min(name.find_first_not_of(" \t"), name.size()));
    expect("{");
    return std::string(name.substr(0, name.find_last_not_of(" \t") + 1));
  }

  vec3 read_offset() {
    expect("OFFSET");
    return vec3{coordinate(), coordinate(), coordinate()};
  }

  BvhChannel read_channel() {
    for (int axis = 0; axis < 3; ++axis) {
      const char letter = static_cast<char>('x' + axis);
      if (take(letter + std::string("rotation"))) return {true, axis};
      if (take(letter + std::string("position"))) return {false, axis};
    }
    unexpected("a channel, such as `Xposition` or `Zrotation`");
  }

  /// The next token, or nothing at the end. A colon counts as a space.
  std::string_view peek() {
    const auto is_space = [](char letter) { return letter == ':' || (letter >= '\0' && letter <= ' '); };
    for (; !text_.empty() && is_space(text_[0]); text_.remove_prefix(1)) {
      line_ += text_[0] == '\n' || (text_[0] == '\r' && !text_.starts_with("\r\n")) ? 1 : 0;
    }
    const auto* end =
        std::ranges::find_if(text_, [&](char letter) { return is_space(letter) || letter == '{' || letter == '}'; });
    return text_.substr(0, std::max<std::size_t>(1, end - text_.begin()));
  }

  bool take(std::string_view word) {
    const std::string_view token = peek();
    if (token.size() != word.size() || lower_case(token) != lower_case(word)) return false;
    text_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view word) {
    if (!take(word)) unexpected(fmt::format("`{}`", word));
  }

  double number(std::string_view what, double low, double high) {
    const std::string_view token = peek();
    const std::string_view digits = token.substr(token.starts_with('+') ? 1 : 0);
    double value = 0.0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const bool is_in_range = value >= low && value <= high;  // False for NaN.
    if (error != std::errc() || end != digits.data() + digits.size() || !is_in_range) {
      unexpected(fmt::format("{} from {} to {}", what, low, high));
    }
    text_.remove_prefix(token.size());
    return value;
  }

  float coordinate() { return static_cast<float>(number("a number", -1e7, 1e7)); }

  int whole_number(std::string_view what, int low, int high) {
    const double value = number(what, low, high);
    if (value != std::floor(value)) fail(fmt::format("{} is not whole; export the file again", what));
    return static_cast<int>(value);
  }

  [[noreturn]] void unexpected(std::string_view wanted) {
    const std::string_view token = peek();
    fail(fmt::format("found {} where {} belongs; export the file again as BVH",
                     token.empty() ? "the end of the file" : in_quotes(token), wanted));
  }

  [[noreturn]] void fail(std::string_view problem) const {
    throw InputError(fmt::format("line {}: {}", line_, problem));
  }

  std::string utf8_;
  std::string_view text_;  ///< What is left of it.
  int line_ = 1;
  Bvh bvh_;
};

}  // namespace

Bvh Bvh::parse(std::string_view text) { return BvhReader(text).read(); }

}  // namespace everstreet::motion
