#include "scene/art/signs/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace everstreet {
namespace {

/// In widths of an arrow's shaft.
constexpr float arrow_head_length = 1.9f;
constexpr float arrow_head_half_width = 1.4f;

/// Keeps shapes: it scales alike each way, and may mirror.
struct DrawingFrame {
  vec2 origin{};
  glm::mat2 axes{1.0f};

  [[nodiscard]] vec2 at(vec2 own) const { return origin + axes * own; }
  [[nodiscard]] float scale() const { return glm::length(axes[0]); }
  [[nodiscard]] DrawingFrame within(vec2 place, float factor) const {
    return {at(place), axes * glm::mat2(factor, 0.0f, 0.0f, std::fabs(factor))};
  }
};

class Draughtsman {
 public:
  Draughtsman(const Ranges& ranges, const GivenWords& given)
      : ranges_(ranges), pictograms_("pictograms", "pictograms", ranges.brief()), given_(given) {}

  void follow(const std::string& steps, DrawingFrame& frame) {
    std::istringstream all(filled_in(steps));
    for (std::string line; std::getline(all, line, ';');) {
      std::istringstream step(line);
      step.imbue(std::locale::classic());
      if (std::string verb; step >> verb && !move_frame(verb, step, frame)) mark(verb, step, frame);
    }
  }

  Drawing drawing;

 private:
  static float number(std::istream& step) {
    float value = 0.0f;
    step >> value;
    EVERSTREET_ASSERT(!step.fail());
    return value;
  }

  static vec2 point(std::istream& step) {
    const float x = number(step);
    return {x, number(step)};
  }

  static std::string rest_of(std::istream& step) {
    std::string rest;
    std::getline(step >> std::ws, rest);
    return rest;
  }

  static std::vector<Contour> lines_of(std::string_view path, const DrawingFrame& frame) {
    std::vector<Contour> lines = read_path(path);
    for (Contour& line : lines) {
      for (vec2& at : line) at = frame.at(at);
    }
    return lines;
  }

  std::string filled_in(std::string steps) {
    for (std::size_t open = 0; (open = steps.find_first_of("{<", open)) != std::string::npos;) {
      const std::size_t length = steps.find_first_of("}>", open) - open;
      const std::string name = steps.substr(open + 1, length - 1);
      const Ranges afresh = ranges_.part(draws_++);
      const auto given = given_.find(name);
      steps.replace(open, length + 1,
                    given != given_.end() ? given->second
                    : steps[open] == '{'  ? afresh.word(name)
                                          : fmt::format("{:.2f}", afresh.number(name)));
    }
    return steps;
  }

  /// Returns whether the step is one that does.
  bool move_frame(const std::string& verb, std::istream& step, DrawingFrame& frame) const {
    if (verb == "frame") {
      const vec2 place = point(step);
      frame = frame.within(place, number(step));
    } else if (verb == "turn") {
      const vec2 along = direction_of(math::radians(number(step)));
      frame.axes *= glm::mat2(along, left_of(along));
    } else if (verb == "side") {
      frame = frame.within({}, ranges_.brief().variant == 0 ? -1.0f : 1.0f);
    } else {
      return false;
    }
    return true;
  }

  void put(std::istream& step, DrawingFrame& frame) {
    std::string name;
    step >> name;
    if ((step >> std::ws).eof()) return follow(pictograms_.word(name), frame);
    DrawingFrame own = frame;
    move_frame("frame", step, own);
    follow(pictograms_.word(name), own);
  }

  void write(std::istream& step, const DrawingFrame& frame) {
    const vec2 center = frame.at(point(step));
    const float height = number(step) * frame.scale();
    const float width = number(step) * frame.scale();
    const std::string words = rest_of(step);
    std::vector<DrawnText>& texts = drawing.back().texts;
    const std::size_t bar = words.find('|');
    if (bar == std::string::npos) return texts.push_back({words, center, {width, height}});
    texts.push_back({words.substr(0, bar), center + vec2(0.0f, 0.22f * height), {width, height}});
    texts.push_back({words.substr(bar + 1), center - vec2(0.0f, 0.6f * height), {width, 0.36f * height}});
  }

  static Silhouette stroke(const std::string& verb, std::istream& step, const DrawingFrame& frame) {
    const float width = number(step) * frame.scale();
    const std::vector<Contour> lines = lines_of(rest_of(step), frame);
    Silhouette figure = stroked(lines, width, verb == "line");
    if (verb != "arrow") return figure;
    for (const Contour& line : lines) {
      const vec2 along = width * glm::normalize(line.back() - line[line.size() - 2]);
      const vec2 neck = line.back() - 0.05f * along;
      const vec2 barb = arrow_head_half_width * left_of(along);
      figure = united(figure, {{neck - barb, neck + arrow_head_length * along, neck + barb}});
    }
    return figure;
  }

  void mark(const std::string& verb, std::istream& step, DrawingFrame& frame) {
    if (verb == "put") return put(step, frame);
    if (verb == "ink") return drawing.push_back({ranges_.color(rest_of(step))});
    if (verb == "text") return write(step, frame);
    Silhouette& figure = drawing.back().figure;
    if (verb == "round") {
      figure = rounded(figure, number(step));
    } else if (verb == "inset") {
      figure = united(figure, grown(drawing.front().figure, -number(step)));
    } else if (verb == "line" || verb == "bar" || verb == "arrow") {
      figure = united(figure, stroke(verb, step, frame));
    } else if (const std::string path = rest_of(step); verb == "cut") {
      figure = without(figure, lines_of(path, frame));
    } else {
      EVERSTREET_ASSERT(verb == "fill" || verb == "halves");
      figure = united(figure, lines_of(path, frame));
      if (verb == "halves") figure = united(figure, lines_of(path, frame.within({}, -1.0f)));
    }
  }

  const Ranges& ranges_;
  Ranges pictograms_;
  const GivenWords& given_;
  std::uint64_t draws_ = 0;
};

}  // namespace

Drawing draw(const std::vector<std::string>& parts, const Ranges& ranges, const GivenWords& given) {
  Draughtsman draughtsman(ranges, given);
  for (const std::string& steps : parts) {
    DrawingFrame frame;
    draughtsman.follow(steps, frame);
  }
  std::erase_if(draughtsman.drawing,
                [](const DrawnLayer& layer) { return layer.figure.empty() && layer.texts.empty(); });
  return std::move(draughtsman.drawing);
}

std::array<vec2, 2> corners_of(const Silhouette& figure) {
  std::array corners{figure.at(0).at(0), figure[0][0]};
  for (const Contour& contour : figure) {
    for (const vec2 point : contour) corners = {glm::min(corners[0], point), glm::max(corners[1], point)};
  }
  return corners;
}

}  // namespace everstreet
