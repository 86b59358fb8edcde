// What one person looks like, and the meshes made from that.
#pragma once

#include "scene/types/skeleton/gait.hpp"

namespace everstreet::people {

enum class Face : std::uint8_t { man, stubble, old_man, woman, made_up, old_woman, child, sunglasses };
enum class Hair : std::uint8_t { balding, cropped, short_cut, curly, bob, long_loose, ponytail, bun };
enum class Hat : std::uint8_t { none, cap, beanie, brimmed, scarf, helmet };
enum class Top : std::uint8_t { t_shirt, vest, shirt, jumper, hoodie, dress, jacket, blazer, puffer, coat };
enum class Print : std::uint8_t { plain, logo, stripes, checks, flowers };
enum class Bottom : std::uint8_t { jeans, slim_jeans, trousers, suit_trousers, shorts, bare, skirt, skirt_and_tights };
enum class Shoes : std::uint8_t { trainers, leather, flats, boots };
enum class Bag : std::uint8_t { none, backpack, shoulder_bag, shopping, briefcase };

struct Figure {
  float stature_m;
  float girth;  ///< 0 is lean, 0.3 average and 1 heavy.
  Face face;
  Hair hair;
  Top top;
  Bottom bottom;
  Shoes shoes;
  Print print = Print::plain;  ///< Of the top, or of what is worn under an open one.
  Hat hat = Hat::none;
  Bag bag = Bag::none;  ///< Carried on the left.
  ArmUse right_arm = ArmUse::swing;
  bool beard = false;
  bool female = false;
  bool child = false;
  bool elderly = false;
  bool riding = false;
};

Proportions proportions_of(const Figure& figure);

/// The figure at rest, skinned to the skeleton of its proportions.
std::vector<Lod> figure_lods(const Figure& figure);

/// In the order of COCO's keypoints.
std::vector<Landmark> figure_landmarks(const Figure& figure);

}  // namespace everstreet::people
