// Draws a sign's face from steps that are written in a table, and parted by semicolons. Paths are read_path's.
//
//     ink COLOUR               begins a layer, in a colour of the ranges. The first layer is the plate
//     fill PATH, cut PATH      add to the layer and take from it; `halves` fills a path and its mirror image
//     line WIDTH PATH          with round ends; a `bar` has square ones, and an `arrow` a head beyond each line's end
//     round RADIUS             rounds the layer's corners
//     inset DISTANCE           adds the plate, shrunk
//     text X Y HEIGHT WIDTH WORDS      centred. What follows a | goes underneath, in small letters
//     frame X Y SCALE          moves and scales what follows; so do `turn DEGREES`, and `side`, which mirrors variant 0
//     put NAME [X Y SCALE]     the steps of that name in pictograms.yaml. A negative scale mirrors them
//
// {name} stands for a word of the ranges and <name> for a number, each drawn afresh. The frame outlasts a `put` that
// has no place of its own, so that a plate can say where its symbol goes.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "scene/art/catalogue/ranges.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet {

struct DrawnText {
  std::string words;
  vec2 center{};
  vec2 size{};  ///< Its greatest width, and its height.
};

struct DrawnLayer {
  vec3 color{};
  Silhouette figure;
  std::vector<DrawnText> texts;
};

/// From the back to the front.
using Drawing = std::vector<DrawnLayer>;

/// Words that stand in for those of the ranges.
using GivenWords = std::map<std::string, std::string, std::less<>>;

/// Each of the parts starts in the plain frame.
Drawing draw(const std::vector<std::string>& parts, const Ranges& ranges, const GivenWords& given = {});

/// Its lowest and its highest corner.
std::array<vec2, 2> corners_of(const Silhouette& figure);

}  // namespace everstreet
