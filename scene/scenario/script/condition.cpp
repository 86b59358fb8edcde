#include "scene/scenario/script/condition.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/error.hpp"

namespace everstreet::motion {
namespace {

bool is_word_letter(char letter) {
  const auto code = static_cast<unsigned char>(letter);
  return code >= 0x80 || (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') || (code >= '0' && code <= '9') ||
         code == '_' || code == '-' || code == '.';
}

class ConditionReader {
 public:
  explicit ConditionReader(std::string_view text) : text_(text) {
    if (text.size() > max_condition_bytes) {
      throw InputError(fmt::format("is longer than {} characters; shorten it", max_condition_bytes));
    }
  }

  Condition whole_condition() {
    Condition condition = joined(Condition::Kind::any, 0);
    if (!is_over()) expected("`&&`, `||` or the end");
    return condition;
  }

  std::vector<Action> actions() {
    std::vector<Action> all;
    do {
      Action& action = all.emplace_back();
      action.on_start = take("OnStart");
      if (!action.on_start && !take("OnEnd")) expected("`OnStart` or `OnEnd`");
      if (!take("->")) expected("`->`");
      action.id = word("an instruction's id");
      if (!take(":")) expected("`:`");
      action.starts = take("StartInstruction");
      if (!action.starts && !take("EndInstruction")) expected("`StartInstruction` or `EndInstruction`");
    } while (take(","));
    if (!is_over()) expected("`,` or the end");
    return all;
  }

 private:
  Condition joined(Condition::Kind kind, int depth) {
    const bool is_any = kind == Condition::Kind::any;
    Condition whole{.kind = kind};
    do {
      whole.parts.push_back(is_any ? joined(Condition::Kind::all, depth) : operand(depth));
    } while (take(is_any ? "||" : "&&") || take_word(is_any ? "OR" : "AND"));
    return whole.parts.size() > 1 ? std::move(whole) : std::move(whole.parts[0]);
  }

  Condition operand(int depth) {
    if (take("(")) {
      if (depth == max_condition_depth) expected(fmt::format("no more than {} nested brackets", max_condition_depth));
      Condition inner = joined(Condition::Kind::any, depth + 1);
      if (!take(")")) expected("`)`");
      return inner;
    }
    Condition term{.kind = Condition::Kind::event, .id = word("`id:event` or `(`")};
    if (!take(":")) expected("`:` and an event, as in `go:end`");
    term.event = word("an event, such as `end`");
    if (take("(")) {
      term.event += fmt::format("({})", number("a number"));
      if (!take(")")) expected("`)`");
    }
    if (take("+")) term.delay_s = number("a number of seconds");
    return term;
  }

  bool is_over() {
    at_ = std::min(text_.size(), text_.find_first_not_of(" \t\r\n", at_));
    return at_ == text_.size();
  }

  bool take(std::string_view token) {
    if (is_over() || !text_.substr(at_).starts_with(token)) return false;
    at_ += token.size();
    return true;
  }

  std::string_view next_word() {
    if (is_over()) return {};
    const std::string_view rest = text_.substr(at_);
    return rest.substr(0, std::ranges::find_if_not(rest, is_word_letter) - rest.begin());
  }

  bool take_word(std::string_view token) { return next_word() == token && take(token); }

  std::string word(std::string_view what) {
    const std::string_view found = next_word();
    if (found.empty()) expected(what);
    at_ += found.size();
    return std::string(found);
  }

  double number(std::string_view what) {
    constexpr double largest = 1e9;
    double value = -1.0;
    if (is_over() || text_[at_] == '-') expected(what);
    const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    if (error != std::errc() || !(value <= largest)) expected(fmt::format("{} from 0 to 1e9", what));
    at_ = end - text_.data();
    return value;
  }

  [[noreturn]] void expected(std::string_view what) {
    const std::string place = is_over() ? "at its end" : fmt::format("at character {}", at_ + 1);
    throw InputError(fmt::format("is malformed {}; write {}", place, what));
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

Condition Condition::parse(std::string_view text) { return ConditionReader(text).whole_condition(); }

std::vector<Action> Action::parse(std::string_view text) { return ConditionReader(text).actions(); }

bool Condition::holds(const std::function<bool(const Condition&)>& is_met) const {
  if (kind == Kind::event) return is_met(*this);
  const auto part_holds = [&](const Condition& part) { return part.holds(is_met); };
  return kind == Kind::any ? std::ranges::any_of(parts, part_holds) : std::ranges::all_of(parts, part_holds);
}

std::vector<const Condition*> Condition::events() const {
  if (kind == Kind::event) return {this};
  std::vector<const Condition*> found;
  for (const Condition& part : parts) std::ranges::copy(part.events(), std::back_inserter(found));
  return found;
}

std::string Condition::text() const {
  if (kind == Kind::event) return id + ":" + event + (delay_s > 0.0 ? fmt::format(" + {}", delay_s) : "");
  std::string whole;
  for (const Condition& part : parts) {
    if (!whole.empty()) whole += kind == Kind::all ? " && " : " || ";
    whole += part.kind == Kind::any || part.kind == kind ? "(" + part.text() + ")" : part.text();
  }
  return whole;
}

bool is_condition_word(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_word_letter); }

}  // namespace everstreet::motion
