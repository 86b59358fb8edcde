// Draws a body from a wearer's ranges, and puts an outfit together from parts that go with each other.
#include "scene/art/people/body.hpp"
#include "scene/types/skeleton/escort.hpp"

namespace everstreet::people {
namespace {

template <class... Words>
constexpr auto words(Words... all) {
  return std::array{std::string_view(all)...};
}

constexpr auto skin_names = words("pale", "light", "medium", "brown", "dark");
constexpr auto hair_names = words("balding", "cropped", "short_cut", "curly", "bob", "long_loose", "ponytail", "bun");
constexpr auto hat_names = words("none", "cap", "beanie", "brimmed", "peaked_cap", "hard_hat", "helmet", "open_helmet",
                                 "full_helmet", "scarf", "hood");
constexpr auto top_names = words("t_shirt", "vest", "shirt", "jumper", "hoodie", "dress", "tunic", "cardigan", "jacket",
                                 "anorak", "blazer", "puffer", "parka", "coat");
constexpr auto print_names = words("plain", "logo", "stripes", "checks", "flowers");
constexpr auto bottom_names =
    words("jeans", "slim_jeans", "trousers", "suit_trousers", "shorts", "bare", "skirt", "skirt_and_tights");
constexpr auto shoe_names = words("trainers", "leather", "flats", "boots");
constexpr auto bag_names = words("none", "backpack", "shoulder_bag", "shopping", "briefcase", "furled_umbrella");
constexpr auto arm_names = words("swing", "carry", "pocket", "hold_strap", "read_phone", "call");

/// An entry's own ranges, and its wearer's for what it does not say.
class Wardrobe {
 public:
  explicit Wardrobe(const Ranges& own) : own_(own), wearer_("figures", own.word("wearer"), own.brief()) {}

  [[nodiscard]] const Ranges& with(std::string_view name) const { return own_.has(name) ? own_ : wearer_; }
  [[nodiscard]] float number(std::string_view name) const { return with(name).number(name); }
  [[nodiscard]] float at(std::string_view name, float share) const { return with(name).at(name, share); }
  [[nodiscard]] bool chance(std::string_view name) const { return with(name).chance(name); }

  /// Most often near the middle of its range.
  [[nodiscard]] float middling(std::string_view name) const {
    return 0.5f * (number(name) + with(name).part(1).number(name));
  }

  template <class Enum, class Names>
  void choose(Enum& chosen, std::string_view name, const Names& names) const {
    chosen = with(name).choice<Enum>(name, names);
  }

  /// Nothing for a word that is no colour.
  [[nodiscard]] std::optional<vec3> color(std::string_view name) const {
    return with(name).word(name).starts_with("0x") ? std::optional(with(name).color(name)) : std::nullopt;
  }

 private:
  Ranges own_;
  Ranges wearer_;
};

/// From 0, the palest, to 1. `warmth` runs from pink to golden.
vec3 skin_of(float depth, float warmth) {
  const std::array tones{srgb(0xcaa690), srgb(0xb98f74), srgb(0xa17452), srgb(0x7c5238), srgb(0x4c3225)};
  const float place = math::min(depth, 0.999f) * (tones.size() - 1);
  const auto paler = static_cast<std::size_t>(place);
  return glm::mix(tones[paler], tones[paler + 1], place - paler) *
         vec3(1.0f, 1.0f + 0.04f * warmth, 1.0f - 0.08f * warmth);
}

void sample_body(const Wardrobe& ranges, Figure& figure) {
  figure.female = ranges.chance("female");
  figure.age_years = ranges.number("age_years");
  // A child's range is that of its whole span of ages.
  const float years =
      (figure.age_years - ranges.at("age_years", 0.0f)) / (ranges.at("age_years", 1.0f) - ranges.at("age_years", 0.0f));
  figure.stature_m = glm::mix(ranges.middling("stature_m"), ranges.at("stature_m", years), 0.75f * figure.childhood());
  figure.girth = ranges.at("girth", math::square(ranges.middling("build")));
  figure.features = {ranges.middling("shoulders"), ranges.middling("hips"),       ranges.number("face_width"),
                     ranges.number("jaw"),         ranges.number("nose"),         ranges.number("hair_volume"),
                     ranges.number("hairline_m"),  ranges.number("hair_length_m")};

  const float band = static_cast<float>(ranges.with("skin_band").choice<int>("skin_band", skin_names));
  const float depth = (band + ranges.number("skin_within_band")) / skin_names.size();
  figure.skin_color = skin_of(depth, ranges.number("skin_warmth"));
  const float greying = ramp(0.0f, 25.0f, figure.age_years - ranges.number("greys_from_years"));
  const vec3 young = *ranges.color(depth > 0.45f ? "dark_hair_color" : "hair_color");
  figure.hair_color = glm::mix(young, *ranges.color("grey_hair_color"), greying * greying);
  ranges.choose(figure.hair, "hair", hair_names);
  if (figure.hair == Hair::balding && figure.age_years < 35.0f) figure.hair = Hair::cropped;
}

void sample_face(const Wardrobe& ranges, Figure& figure) {
  const bool is_old = figure.frailty() > 0.1f;
  if (figure.childhood() > 0.5f) {
    figure.face = Face::child;
  } else if (figure.female) {
    figure.face = is_old ? Face::old_woman : (ranges.chance("make_up") ? Face::made_up : Face::woman);
  } else {
    figure.face = is_old ? Face::old_man : (ranges.chance("stubble") ? Face::stubble : Face::man);
  }
  if (ranges.chance("sunglasses")) figure.face = Face::sunglasses;
  figure.glasses = figure.face != Face::sunglasses && ranges.chance("glasses");
  figure.face_mask = ranges.chance("face_mask");
  figure.beard = !figure.face_mask && ranges.chance("beard");
}

void sample_outfit(const Wardrobe& ranges, Figure& figure) {
  ranges.choose(figure.top, "top", top_names);
  ranges.choose(figure.bottom, "bottom", bottom_names);
  ranges.choose(figure.shoes, "shoes", shoe_names);
  ranges.choose(figure.print, "print", print_names);
  ranges.choose(figure.hat, "hat", hat_names);
  ranges.choose(figure.bag, "bag", bag_names);
  ranges.choose(figure.right_arm, "right_arm", arm_names);
  ranges.choose(figure.escort, "escort", escort_names);
  if (figure.female && figure.hat < Hat::peaked_cap && ranges.chance("headscarf")) figure.hat = Hat::scarf;
  figure.muffler = ranges.chance("muffler");
  figure.gloves = ranges.chance("gloves");
  figure.top_color = ranges.color("top_color");
  figure.bottom_color = ranges.color("bottom_color");
  figure.hat_color = ranges.color("hat_color");
  figure.tabard_color = ranges.color("tabard_color");
  figure.fit = {ranges.number("looseness"),     ranges.number("hem_drop_m"), ranges.number("skirt_hem_m"),
                ranges.number("trouser_width"), ranges.number("brim_m"),     ranges.number("bag_size"),
                ranges.number("tone")};
}

/// Changes the parts that do not go with the others.
void match_parts(Figure& figure) {
  const bool is_outerwear = figure.top >= Top::jacket;
  if (figure.hat == Hat::hood && figure.top != Top::hoodie && figure.top != Top::parka && figure.top != Top::puffer &&
      figure.top != Top::anorak) {
    figure.hat = Hat::none;
  }
  if (figure.hat == Hat::scarf && !is_outerwear) figure.top = Top::tunic;
  if (figure.top == Top::dress) figure.bottom = Bottom::bare;
  const bool shows_legs = figure.bottom == Bottom::shorts || figure.bottom == Bottom::skirt;
  if ((shows_legs && (figure.top >= Top::puffer || figure.hat == Hat::scarf)) ||
      (figure.bottom == Bottom::shorts && (figure.top == Top::blazer || figure.top == Top::tunic)) ||
      (figure.bottom == Bottom::suit_trousers && figure.top != Top::blazer)) {
    figure.bottom = Bottom::trousers;
  }
  if (figure.bottom == Bottom::shorts) figure.shoes = Shoes::trainers;
  // Only slim legs go into boots.
  if (figure.shoes == Shoes::boots && figure.bottom != Bottom::slim_jeans && figure.bottom < Bottom::bare)
    figure.shoes = Shoes::leather;
  figure.muffler = figure.muffler && is_outerwear && figure.hat < Hat::open_helmet;
  if (figure.escort != Escort::none && figure.bag == Bag::furled_umbrella) figure.bag = Bag::none;
}

}  // namespace

Figure sample_figure(const Ranges& ranges) {
  const Wardrobe wardrobe(ranges);
  Figure figure;
  sample_body(wardrobe, figure);
  sample_face(wardrobe, figure);
  sample_outfit(wardrobe, figure);
  match_parts(figure);
  return figure;
}

}  // namespace everstreet::people
