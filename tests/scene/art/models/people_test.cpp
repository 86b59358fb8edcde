#include "scene/art/people/people.hpp"

#include <gtest/gtest.h>

#include <set>

#include "scene/art/catalogue/catalogue.hpp"
#include "scene/art/people/figure.hpp"
#include "scene/art/vehicles/motorcycle.hpp"
#include "scene/types/skeleton/cycling.hpp"
#include "scene/types/skeleton/escort.hpp"
#include "tests/scene/art/models/briefs.hpp"

namespace everstreet {
namespace {

const Clip& moving(const Model& model) { return model.clips[static_cast<int>(ClipId::move)]; }

bool walks(const Model& model) { return model.style != "jogger" && model.style != "wheelchair_user"; }

Bounds posed_bounds(const Mesh& mesh, const Clip& clip, int frame) {
  Bounds bounds;
  for (const Vertex& vertex : mesh.vertices) bounds.hold(skinned_position(clip, frame, vertex));
  return bounds;
}

/// The posed vertices that belong mostly to a joint.
Bounds part_bounds(const Model& model, const Clip& clip, int frame, Joint joint) {
  Bounds bounds;
  for (const Vertex& vertex : model.lods[0].mesh.vertices) {
    if (vertex.joints[vertex.second_weight > 0.5f ? 1 : 0] == static_cast<int>(joint)) {
      bounds.hold(skinned_position(clip, frame, vertex));
    }
  }
  return bounds;
}

float distance_to(const Bounds& bounds, vec3 point) {
  return glm::distance(point, glm::clamp(point, bounds.low, bounds.high));
}

TEST(People, AreAsTallAsTheirAgeSuggestsKeepToTheirTriangleBudgetsAndAllDiffer) {
  constexpr std::array<std::size_t, 4> budgets{4300, 1350, 330, 70};
  const std::vector<Style> styles = person_styles();
  std::set<std::uint64_t> designs;
  for (int number = 0; number < 1000; ++number) {
    const Model model = nth_design(styles[number % styles.size()], number);
    SCOPED_TRACE(model.style + " " + std::to_string(number));
    designs.insert(model.design);
    const bool is_low = model.style == "girl" || model.style == "boy" || model.style == "wheelchair_user";
    ASSERT_GT(model.bounds.high.z, is_low ? 1.08f : 1.5f);
    ASSERT_LT(model.bounds.high.z, is_low ? 1.56f : 1.97f);
    ASSERT_EQ(model.lods.size(), budgets.size());
    for (std::size_t lod = 0; lod < budgets.size(); ++lod) {
      ASSERT_LE(model.lods[lod].mesh.triangle_count(), budgets[lod]);
      ASSERT_NEAR(model.lods[lod].mesh.bounds().high.z, model.bounds.high.z, 0.06f);
    }
  }
  EXPECT_EQ(designs.size(), 1000U);
}

TEST(People, DressForTheSeasonAndKeepTheirBodies) {
  int bare_in_summer = 0;
  for (const std::string_view style : styles_in("people")) {
    for (std::uint64_t key = 0; key < 100; ++key) {
      const Locality locality{.region = static_cast<WorldRegion>(key % region_names.size())};
      const auto figure_in = [&](Season season) {
        return people::sample_figure(Ranges("people", style, {key, 0, locality, season}));
      };
      const auto shows_limbs = [](const people::Figure& figure) {
        using enum people::Bottom;
        return figure.bottom == shorts || figure.bottom == bare || figure.bottom == skirt ||
               figure.top <= people::Top::shirt;
      };
      const people::Figure summer = figure_in(Season::summer);
      const people::Figure winter = figure_in(Season::winter);
      ASSERT_FALSE(shows_limbs(winter)) << style << " " << key;
      ASSERT_EQ(summer.stature_m, winter.stature_m);
      ASSERT_EQ(summer.skin_color, winter.skin_color);
      bare_in_summer += shows_limbs(summer) ? 1 : 0;
    }
  }
  EXPECT_GT(bare_in_summer, 700);
}

TEST(People, AlwaysTouchTheGroundAndStayWithinTheSpaceOfAWalker) {
  const std::vector<Style> styles = person_styles();
  for (int number = 0; number < 150; ++number) {
    const Model model = nth_design(styles[number % styles.size()], number);
    if (!walks(model)) continue;
    for (const Clip& clip : model.clips) {
      for (int frame = 0; frame < clip.frame_count; ++frame) {
        const Bounds bounds = posed_bounds(model.lods[0].mesh, clip, frame);
        ASSERT_NEAR(bounds.low.z, 0.0f, 0.005f) << model.style << " frame " << frame;
        ASSERT_LT(std::max(bounds.high.x, -bounds.low.x), 0.6f) << model.style;
        ASSERT_LT(std::max(bounds.high.y, -bounds.low.y), 0.36f) << model.style;
      }
    }
  }
}

TEST(Escorts, StayWithinTheSpaceThatTheirWalkersKeepAndInTheirHands) {
  const std::vector<Style> escorts = escort_styles();
  int held = 0;
  for (const Style& style : person_styles()) {
    for (int number = 0; has_fixed_motion(style.name) && number < 40; ++number) {
      const Model person = nth_design(style, number);
      const auto own = std::ranges::find(escorts, escort_names[static_cast<int>(person.escort)], &Style::name);
      if (own == escorts.end()) continue;
      SCOPED_TRACE(person.style + " " + std::to_string(number));
      const EscortLayout layout = escort_layout(person.escort);
      for (const Model escort = nth_design(*own, number); const Vertex& vertex : escort.lods[0].mesh.vertices) {
        const vec2 place_m = vec2(vertex.position_m + layout.origin_m) - layout.middle_m;
        const vec2 nearest_m(std::clamp(place_m.x, -layout.half_length_m, layout.half_length_m), 0.0f);
        ASSERT_LT(glm::distance(place_m, nearest_m), layout.radius_m + 0.005f);
      }
      for (int frame = 0; person.escort != Escort::wheelchair && frame < moving(person).frame_count; frame += 4) {
        ASSERT_LT(distance_to(part_bounds(person, moving(person), frame, Joint::right_wrist), layout.grip_m), 0.02f);
        ++held;
      }
    }
  }
  EXPECT_GT(held, 700);
}

TEST(People, SlideAPlantedFootLessThanTwoCentimetresAStep) {
  const Catalogue catalogue(person_styles());
  for (const Model& model : catalogue.models()) {
    if (!walks(model)) continue;
    const Clip& clip = moving(model);
    const vec3 advance_m(clip.cycle_m / clip.frame_count, 0.0f, 0.0f);
    int planted_frames = 0;
    for (const Vertex& vertex : model.lods[0].mesh.vertices) {
      if (vertex.position_m.z > 0.001f) continue;
      float slide_m = 0.0f;
      for (int frame = 0; frame < clip.frame_count; ++frame) {
        const vec3 from_m = skinned_position(clip, frame, vertex);
        const vec3 to_m = skinned_position(clip, (frame + 1) % clip.frame_count, vertex) + advance_m;
        if (std::max(from_m.z, to_m.z) > 0.003f) continue;
        slide_m += glm::distance(from_m, to_m);
        ++planted_frames;
      }
      ASSERT_LT(slide_m, 0.02f) << model.style;
    }
    EXPECT_GT(planted_frames, clip.frame_count);
  }
}

TEST(Riders, HoldTheGripsAndTreadThePedalsOfEveryBicycleAsItRolls) {
  const Catalogue bicycles(bicycle_styles());
  const Catalogue riders(rider_styles());
  for (const Model& bicycle : bicycles.models()) {
    EXPECT_LE(bicycle.bounds.size().y, 0.62f);
    // The pedals are the widest parts of the chainset, and the grips the widest above the wheels.
    vec3 left_pedal_m(0.0f);
    vec3 left_grip_m(0.0f);
    for (const Vertex& vertex : bicycle.lods[0].mesh.vertices) {
      if (vertex.joints[0] == bicycle.wheels.size() && vertex.position_m.y > left_pedal_m.y)
        left_pedal_m = vertex.position_m;
      if (vertex.position_m.z > 0.97f && vertex.position_m.x < 0.45f && vertex.position_m.y > left_grip_m.y)
        left_grip_m = vertex.position_m;
    }
    const Wheel& chainset = bicycle.wheels.back();
    for (const Model& rider : riders.models()) {
      if (is_motorcyclist(rider.style)) continue;
      const Clip& clip = moving(rider);
      for (int frame = 0; frame < clip.frame_count; frame += 3) {
        const float rolled_m = clip.cycle_m * frame / clip.frame_count;
        const vec3 pedal_m = chainset.center_m + rotation<float>({0, 1, 0}, rolled_m / chainset.radius_m) *
                                                     (left_pedal_m - chainset.center_m);
        ASSERT_LT(distance_to(part_bounds(rider, clip, frame, Joint::left_toe), pedal_m), 0.04f) << frame;
        ASSERT_LT(distance_to(part_bounds(rider, clip, frame, Joint::left_wrist), left_grip_m), 0.02f) << frame;
        ASSERT_LT(distance_to(part_bounds(rider, clip, frame, Joint::pelvis), cycling::saddle_m), 0.02f) << frame;
      }
    }
  }
}

TEST(Riders, PutAFootOnTheGroundOnlyWhenStopped) {
  const Catalogue riders(rider_styles());
  for (const Model& rider : riders.models()) {
    const Clip& stopped = rider.clips[static_cast<int>(ClipId::stand)];
    for (int frame = 0; frame < stopped.frame_count; ++frame) {
      ASSERT_NEAR(posed_bounds(rider.lods[0].mesh, stopped, frame).low.z, 0.0f, 0.005f);
      ASSERT_GT(posed_bounds(rider.lods[0].mesh, moving(rider), frame).low.z, 0.05f);
    }
  }
}

}  // namespace
}  // namespace everstreet
