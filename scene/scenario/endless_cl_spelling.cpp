#include "scene/scenario/endless_cl_spelling.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace everstreet::endless_cl {
namespace {

using Respellings = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// The same for all spellings of a key: any letter case, the original's slips, and either of its names for a class.
std::string key_identity(std::string_view written) {
  std::string name = lower_case(written);
  for (const auto& [slip, meant] : Respellings{{"nstiy", "nsity"}, {".uasset", ""}}) {
    if (name.ends_with(slip)) name.replace(name.size() - slip.size(), slip.size(), meant);
  }
  return name == "car" ? "vehicle" : name == "people" ? "human" : name;
}

const Key* key_spelt_as(std::string_view written, const Key& group) {
  const std::string identity = key_identity(written);
  const auto found = std::ranges::find(group.keys, identity, [](const Key& key) { return key_identity(key.name); });
  return found == group.keys.end() ? nullptr : &*found;
}

/// Whether two words differ in one place only, and there by at most two letters.
bool are_a_slip_apart(const std::string& first, const std::string& second) {
  const auto same_start = std::ranges::mismatch(first, second).in1 - first.begin();
  const auto same_end =
      std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin();
  return same_start + same_end + 2 >= std::max(std::ssize(first), std::ssize(second));
}

/// The key that a plural, another word for the same thing or a slip leads to; null if there is none.
const Key* key_close_to(std::string_view written, const Key& group) {
  std::string singular = lower_case(written);
  if (singular.ends_with('s')) singular.pop_back();
  for (const auto& [word, meant] :
       Respellings{{"person", "human"}, {"pedestrian", "human"}, {"lamp", "streetlamp"}, {"rgb", "color"}}) {
    if (singular == word) singular = meant;
  }
  if (const Key* key = key_spelt_as(singular, group)) return key;
  const std::vector<std::string> names = group.names();
  const std::string& nearest = nearest_word(written, names);
  return are_a_slip_apart(lower_case(written), lower_case(nearest)) ? &group[nearest] : nullptr;
}

/// How many letters are in the words that both have, as `Tiles` is in `NumTiles` and `NumberOfTiles`.
std::size_t letters_in_shared_words(std::string_view written, std::string_view name) {
  const std::string typed = lower_case(written);
  std::size_t letters = 0;
  while (!name.empty()) {
    const std::size_t capitals_end = name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const std::string word = lower_case(name.substr(0, name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", capitals_end)));
    name.remove_prefix(word.size());
    const std::size_t shared = std::min(word.size(), typed.size());
    if (shared >= 3 && (typed.find(word) != std::string::npos || word.starts_with(typed))) letters += shared;
  }
  return letters;
}

const Key* key_sharing_words_with(std::string_view written, const Key& group) {
  const auto shared = [&](const Key& key) { return letters_in_shared_words(written, key.name); };
  const Key& most = *std::ranges::max_element(group.keys, {}, shared);
  return shared(most) > 0 ? &most : nullptr;
}

/// The section, at or below `key`, that has a key of this spelling; null if there is none.
const Key* section_with(std::string_view written, const Key& key) {
  if (key.type == KeyType::group && key_spelt_as(written, key) != nullptr) return &key;
  for (const Key& inner : key.keys) {
    if (const Key* section = section_with(written, inner)) return section;
  }
  return nullptr;
}

bool holds_setting(const YamlNode& node, const Key& format) {
  return std::ranges::any_of(node.items, [&](const YamlNode& item) {
    return section_with(item.key, format) != nullptr || holds_setting(item, format);
  });
}

/// Whether a section lists classes, models, outputs or switches, so that any other entry asks for one that we lack.
bool is_inventory(const Key& group) {
  const auto is_alike = [&](const Key& key) {
    const Key& first = group.keys.front();
    return key.type == first.type && key.high == first.high && key.names() == first.names();
  };
  return std::ranges::all_of(group.keys, is_alike);
}

class Speller {
 public:
  Speller(const Key& format, Mistakes& mistakes) : format_(format), mistakes_(mistakes) {}

  void respell(YamlNode& node, const Key& key) {
    if (key.type == KeyType::list && node.is_list()) {
      for (YamlNode& item : node.items) respell(item, key.keys[0]);
    }
    if (key.type != KeyType::group || !node.is_map()) return;
    YamlNode known{.kind = YamlNode::Kind::map, .key = node.key, .where = node.where};
    for (YamlNode& item : node.items) {
      const Key* inner = key_spelt_as(item.key, key);
      if (inner == nullptr) {
        report_unknown(item, key);
        continue;
      }
      if (const YamlNode* first = known.find(inner->name)) {
        refuse(item.where, inner->name, fmt::format("is given twice (first on line {}); keep one", first->where.line));
      }
      respell(item, *inner);
      known.set(inner->name, std::move(item));
    }
    node = std::move(known);
  }

  void warn_of_the_rest(const Location& where) const {
    if (ignored_ > most_warnings)
      warn(fmt::format("{}: {} more unknown keys have no effect", where.text(), ignored_ - most_warnings));
  }

 private:
  static constexpr int most_warnings = 20;

  /// How to mend an unknown key; empty if nothing shows that it was meant to set something.
  [[nodiscard]] std::string advice_on(const YamlNode& item, const Key& group) const {
    const auto meant = [](const Key& key) { return fmt::format("did you mean '{}'?", key.name); };
    if (const Key* key = key_close_to(item.key, group)) return meant(*key);
    if (const Key* section = section_with(item.key, format_)) {
      return section == &format_ ? "move it to the top level" : "move it into " + section->name;
    }
    if (item.kind == YamlNode::Kind::string) return "";  // No setting is text.
    if (const Key* key = key_sharing_words_with(item.key, group)) return meant(*key);
    return is_inventory(group) || holds_setting(item, format_) ? "use one of " + joined(group.names()) : "";
  }

  void report_unknown(const YamlNode& item, const Key& group) {
    const std::string unknown = fmt::format("{}: unknown key {}", item.where.text(), in_quotes(item.key));
    if (const std::string advice = advice_on(item, group); !advice.empty()) {
      mistakes_.add(fmt::format("{}; {}", unknown, advice));
    } else if (++ignored_ <= most_warnings) {
      warn(unknown + " has no effect");
    }
  }

  const Key& format_;
  Mistakes& mistakes_;
  int ignored_ = 0;
};

}  // namespace

bool resembles_key_of(std::string_view written, const Key& group) { return key_close_to(written, group) != nullptr; }

void respell(YamlNode& document, const Key& format, Mistakes& mistakes) {
  Speller speller(format, mistakes);
  speller.respell(document, format);
  speller.warn_of_the_rest(document.where);
}

}  // namespace everstreet::endless_cl
