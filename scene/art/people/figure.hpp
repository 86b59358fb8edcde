// What one person looks like, and the meshes made from that.
#pragma once

#include <optional>

#include "scene/art/catalogue/ranges.hpp"
#include "scene/types/skeleton/gait.hpp"

namespace everstreet::people {

enum class Face : std::uint8_t { man, stubble, old_man, woman, made_up, old_woman, child, sunglasses };
enum class Hair : std::uint8_t { balding, cropped, short_cut, curly, bob, long_loose, ponytail, bun };
/// `scarf` is a headscarf, and `helmet` a cyclist's.
enum class Hat : std::uint8_t {
  none,
  cap,
  beanie,
  brimmed,
  peaked_cap,
  hard_hat,
  helmet,
  open_helmet,
  full_helmet,
  scarf,
  hood,
};
enum class Top : std::uint8_t {
  t_shirt,
  vest,
  shirt,
  jumper,
  hoodie,
  dress,
  tunic,
  cardigan,
  jacket,
  anorak,
  blazer,
  puffer,
  parka,
  coat,
};
enum class Print : std::uint8_t { plain, logo, stripes, checks, flowers };
enum class Bottom : std::uint8_t { jeans, slim_jeans, trousers, suit_trousers, shorts, bare, skirt, skirt_and_tights };
enum class Shoes : std::uint8_t { trainers, leather, flats, boots };
enum class Bag : std::uint8_t { none, backpack, shoulder_bag, shopping, briefcase, furled_umbrella };

/// Factors on the usual body and head.
struct Features {
  float shoulders = 1.0f;
  float hips = 1.0f;
  float face_width = 1.0f;
  float jaw = 1.0f;
  float nose = 1.0f;
  float hair_volume = 1.0f;
  float hairline_m = 0.0f;      ///< Above the usual one.
  float hair_length_m = 0.17f;  ///< Of loose hair, below the chin.
};

/// How the clothes are cut. Heights are on the reference body.
struct Fit {
  float looseness = 1.0f;
  float hem_drop_m = 0.0f;  ///< Of the top, below its pattern's.
  float skirt_hem_m = 0.56f;
  float trouser_width = 1.0f;
  float brim_m = 0.052f;
  float bag_size = 1.0f;
  float tone = 1.0f;  ///< A factor on the palettes' colours.
};

struct Figure {
  float stature_m = 1.75f;
  float girth = 0.3f;  ///< 0 is lean, 0.3 average and 1 heavy.
  Face face = Face::man;
  Hair hair = Hair::short_cut;
  Top top = Top::t_shirt;
  Bottom bottom = Bottom::jeans;
  Shoes shoes = Shoes::trainers;
  Print print = Print::plain;  ///< Of the top, or of what is worn under an open one.
  Hat hat = Hat::none;
  Bag bag = Bag::none;  ///< Carried on the left.
  ArmUse right_arm = ArmUse::swing;
  bool beard = false;
  bool female = false;
  bool riding = false;  ///< Both hands are closed.
  bool glasses = false;
  bool face_mask = false;
  bool muffler = false;
  bool gloves = false;
  Escort escort = Escort::none;
  float age_years = 35.0f;
  vec3 skin_color{0.42f, 0.25f, 0.16f};
  vec3 hair_color{0.04f, 0.028f, 0.02f};
  /// Without these, each object takes its own from the palettes.
  std::optional<vec3> top_color{};
  std::optional<vec3> bottom_color{};
  std::optional<vec3> hat_color{};
  std::optional<vec3> tabard_color{};  ///< Of a high-visibility waistcoat, if one is worn.
  Features features{};
  Fit fit{};

  /// These run from 0 to 1.
  [[nodiscard]] float childhood() const { return 1.0f - glm::smoothstep(11.0f, 18.0f, age_years); }
  [[nodiscard]] float womanhood() const { return female ? 1.0f - childhood() : 0.0f; }
  [[nodiscard]] float frailty() const { return glm::smoothstep(55.0f, 90.0f, age_years); }
};

/// Draws a body and an outfit for the brief's region and season. The entry names a `wearer` of
/// assets/styles/designs/figures.yaml, and may restate any of that wearer's ranges.
Figure sample_figure(const Ranges& ranges);

Proportions proportions_of(const Figure& figure);

/// The figure at rest, skinned to the skeleton of its proportions.
std::vector<Lod> figure_lods(const Figure& figure);

/// In the order of COCO's keypoints.
std::vector<Landmark> figure_landmarks(const Figure& figure);

}  // namespace everstreet::people
