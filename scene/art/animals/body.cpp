// An animal's skin, drawn as outlines in side view and rounded out to each side.
#include "scene/art/animals/anatomy.hpp"
#include "scene/art/kit/mesh_builder.hpp"

namespace everstreet::animals {
namespace {

/// A cross-section. Seen from the animal's right and going along the part, `over` is on the left-hand outline.
struct Slice {
  vec2 over, under;
  float half_width = 0.0f;
  float bone = 0.0f;  ///< A place in the part's chain of bones; between two, both move it.
  float left = 0.0f;
};

Slice across(vec2 center, vec2 direction, float half_depth, float half_width, float bone, float left = 0.0f) {
  return {center + half_depth * left_of(direction), center - half_depth * left_of(direction), half_width, bone, left};
}

Slice tip(vec2 point, float bone, float left = 0.0f) { return {point, point, 0.0f, bone, left}; }

/// Catmull and Rom's spline, half way from `b` to `c`.
Slice half_way(const Slice& a, const Slice& b, const Slice& c, const Slice& d) {
  const auto middle = [&](auto Slice::*value) { return (9.0f * (b.*value + c.*value) - a.*value - d.*value) / 16.0f; };
  return {middle(&Slice::over), middle(&Slice::under), math::max(0.0f, middle(&Slice::half_width)),
          0.5f * (b.bone + c.bone), middle(&Slice::left)};
}

class Sculptor {
 public:
  Sculptor(const Design& design, int lod) : design_(design), anatomy_(design), lod_(lod) {}

  Mesh finish() {
    kit_.paint(coat_);
    add_trunk();
    for (const Leg& leg : anatomy_.legs) add_leg(leg);
    add_tail();
    if (design_.mane > 0.0f) add_mane();
    const vec3 forward = from_side_view(anatomy_.head_direction);
    const mat3 axes(forward, vec3(0, 1, 0), from_side_view(left_of(anatomy_.head_direction)));
    kit_.within(affine(axes, from_side_view(anatomy_.poll)), [&] { add_head(); });
    return kit_.finish();
  }

 private:
  [[nodiscard]] int sides(int finest) const { return math::max(4, finest * (3 - lod_) / 6 * 2); }
  [[nodiscard]] Material hair() const {
    if (!design_.has_long_hair) return coat_;
    return {.albedo = design_.coat.hair_color, .roughness = 0.6f, .surface = Surface::hair};
  }

  /// `taper` narrows the `over` side, as a back is narrower than a belly.
  void skin(const std::vector<Slice>& drawn, std::initializer_list<int> bones, int finest_sides, float taper = 0.0f) {
    std::vector<Slice> slices{drawn.front()};
    for (std::size_t at = 1; at < drawn.size(); ++at) {
      const Slice& before = drawn[at < 2 ? 0 : at - 2];
      const Slice& after = drawn[math::min(at + 1, drawn.size() - 1)];
      if (lod_ == 0) slices.push_back(half_way(before, drawn[at - 1], drawn[at], after));
      slices.push_back(drawn[at]);
    }
    const int count = sides(finest_sides);
    LoftRows rings(slices.size(), std::vector<vec3>(count));
    for (int side = 0; side < count; ++side) {
      const vec2 spoke = direction_of(math::tau * side / count);
      for (std::size_t row = 0; row < slices.size(); ++row) {
        const Slice& slice = slices[row];
        rings[row][side] = from_side_view(glm::mix(slice.under, slice.over, 0.5f + 0.5f * spoke.x),
                                          slice.left - slice.half_width * spoke.y * (1.0f - taper * spoke.x));
      }
    }
    std::vector<Vertex>& vertices = kit_.mesh().vertices;
    const std::size_t first = vertices.size();
    kit_.loft(rings, true);
    for (std::size_t index = first; index < vertices.size(); ++index) {
      const float place = slices[(index - first) / (count + 1)].bone;
      const auto link = static_cast<std::size_t>(place);
      vertices[index].joints = {static_cast<std::uint8_t>(bones.begin()[link]),
                                static_cast<std::uint8_t>(bones.begin()[math::min(link + 1, bones.size() - 1)])};
      vertices[index].second_weight = place - static_cast<float>(link);
    }
  }

  [[nodiscard]] Slice neck_slice(float share) const {
    const Neck& neck = design_.neck;
    const float depth = glm::mix(neck.top_depth, neck.base_depth, math::pow((1.0f - share) / 0.7f, 1.3f));
    const float half_width = glm::mix(0.85f * design_.trunk.half_width, 0.72f * design_.head.half_width,
                                      math::min(1.0f, std::sqrt(1.15f * share)));
    return across(glm::mix(anatomy_.neck_root, anatomy_.poll, share), anatomy_.neck_direction, 0.5f * depth, half_width,
                  math::min(1.0f, 1.4f * share));
  }

  void add_trunk() {
    const auto& [length, width, chest, waist, croup, sway] = design_.trunk;
    const float front = 0.5f * length;
    const float loin = -front + 0.95f * waist;
    const float girth = front - 0.7f * chest;
    const float ribs = glm::mix(loin, girth, 0.5f);
    skin({tip({-front, croup - 0.45f * waist}, 0),
          {{-front + 0.12f * waist, croup - 0.15f * waist},
           {-front + 0.1f * waist, croup - 0.8f * waist},
           0.62f * width},
          {{-front + 0.5f * waist, croup}, {-front + 0.5f * waist, croup - waist}, 0.92f * width},
          {{loin, glm::mix(croup, 1.0f, 0.3f) - 0.7f * sway}, {loin, croup - waist}, 0.88f * width},
          {{ribs, glm::mix(croup, 1.0f, 0.65f) - sway}, {ribs, glm::mix(croup - waist, 1.0f - chest, 0.8f)}, width},
          {{girth - 0.1f * chest, 1.0f - 0.2f * sway}, {girth, 1.0f - chest}, 0.95f * width},
          {{girth + 0.1f * chest, 1.01f}, {front - 0.1f * chest, 1.0f - 0.85f * chest}, 0.82f * width},
          neck_slice(0.3f),
          neck_slice(0.65f),
          neck_slice(0.97f),
          tip(anatomy_.poll + 0.25f * design_.neck.top_depth * anatomy_.neck_direction, 1)},
         {bone::trunk, bone::neck}, 16, 0.14f);
  }

  void add_leg(const Leg& leg) {
    const auto& [top, middle, low, fetlock] = leg.joints;
    const float radius = design_.leg_radius;
    const float width = design_.trunk.half_width;
    const float bulk = leg.is_hind ? 0.47f * design_.trunk.waist_depth : 0.3f * design_.trunk.chest_depth;
    const float outwards = leg.left / 0.55f;
    const auto level = [&](vec2 center, float half_depth, float half_width, float place, float left) {
      return across(center, {0.0f, -1.0f}, half_depth, half_width, place, left);
    };
    const auto limb = [&](vec2 center, float depth, float breadth, float place) {
      return level(center, depth * radius, breadth * radius, place, leg.left);
    };
    const vec2 crown(top.x - (leg.is_hind ? -0.15f : 0.7f) * bulk, top.y + (leg.is_hind ? 0.62f : 1.2f) * bulk);
    const vec2 swell = glm::mix(top, middle, 0.2f) + vec2(leg.is_hind ? 0.03f * bulk : -0.45f * bulk, 0.0f);
    const float muscle = math::max(leg.is_hind ? 0.76f * bulk : 0.58f * bulk, 1.5f * radius);
    std::vector<Slice> slices{
        tip(crown, 0, 0.3f * outwards),
        level(glm::mix(crown, swell, 0.35f), 0.72f * bulk, 0.38f * width, 0.15f, 0.42f * outwards),
        level(swell, bulk, (leg.is_hind ? 0.5f : 0.42f) * width, 0.7f, 0.56f * outwards),
        level(middle - vec2(leg.is_hind ? 0.25f * bulk : 0.0f, 0.0f), muscle,
              math::max(1.2f * radius, (leg.is_hind ? 0.38f : 0.28f) * width), 1.5f, 0.58f * outwards),
        limb(glm::mix(middle, low, 0.55f), leg.is_hind ? 1.75f : 1.35f, 1.1f, 2.0f),
        limb(low + vec2(0.0f, 0.8f * radius), leg.is_hind ? 1.35f : 1.0f, 0.95f, 2.3f),
        limb(low - vec2(0.0f, 0.6f * radius), leg.is_hind ? 1.1f : 1.0f, 0.95f, 2.8f)};
    if (design_.foot == Foot::hoof) {
      slices.insert(slices.end(),
                    {limb(glm::mix(low, fetlock, 0.55f), 0.74f, 0.66f, 3.0f), limb(fetlock, 1.0f, 0.88f, 3.5f),
                     limb({fetlock.x + 0.5f * radius, 1.4f * radius}, 0.9f, 0.85f, 4.0f)});
    } else {
      slices.insert(slices.end(), {limb(fetlock, 0.85f, 0.85f, 3.5f),
                                   limb({fetlock.x + 0.3f * radius, 0.8f * radius}, 0.9f, 0.85f, 4.0f)});
    }
    const int first = leg.first_bone;
    skin(slices, {bone::trunk, first, first + 1, first + 2, first + 3}, 8);
    add_foot(leg);
  }

  void add_foot(const Leg& leg) {
    const float radius = design_.leg_radius;
    const vec3 sole(leg.joints.back().x + 0.65f * radius, leg.left, 0.0f);
    kit_.bind(leg.first_bone + 3);
    if (design_.foot == Foot::paw) {
      kit_.ellipsoid(sole + vec3(0.0f, 0.0f, 0.7f * radius), radius * vec3(1.5f, 1.1f, 0.7f), sides(8));
      return;
    }
    kit_.paint({.albedo = {0.035f, 0.03f, 0.025f}, .roughness = 0.5f});
    kit_.within(moved(sole) * scaled(vec3(radius)), [&] {
      kit_.lathe({{0.0f, 0.0f}, {1.35f, 0.0f}, {1.0f, 1.5f}, {0.0f, 1.6f}}, sides(8));
    });
    kit_.paint(coat_);
  }

  void add_tail() {
    const Tail& tail = design_.tail;
    const std::array fullness{0.6f, 0.8f, 1.0f, glm::mix(1.0f, tail.tip_share, 0.4f), tail.tip_share};
    const auto steps = static_cast<float>(fullness.size());
    std::vector<Slice> slices;
    slices.reserve(fullness.size() + 1);
    vec2 point = anatomy_.tail_root;
    for (std::size_t step = 0; step < fullness.size(); ++step) {
      // Long hair falls at once, where a dog's tail bends evenly.
      const float share = design_.has_long_hair ? math::min(1.0f, step / 2.0f) : step / (steps - 1.0f);
      const vec2 direction = direction_of(math::pi - math::radians(tail.rise_deg + share * tail.curl_deg));
      const float radius = tail.radius * fullness[step];
      slices.push_back(across(point, direction, radius, 0.8f * radius, step == 0 ? 0.0f : 1.0f));
      point += direction * tail.length / steps;
    }
    slices.push_back(tip(point, 1));
    kit_.paint(hair());
    skin(slices, {bone::trunk, bone::tail}, 8);
  }

  /// A horse's falls to one side of its neck. A boar's bristles stand along its back.
  void add_mane() {
    const float mane = design_.mane;
    const vec2 withers(0.5f * design_.trunk.length - 0.75f * design_.trunk.chest_depth, 1.0f);
    const float hang = 2.4f * mane;
    std::vector<Slice> slices{tip(withers - vec2(design_.has_long_hair ? 0.0f : 0.4f, 0.06f), 0)};
    if (!design_.has_long_hair)
      slices.push_back(across(withers - vec2(0.0f, mane), {1.0f, 0.0f}, 2.0f * mane, 2.0f * mane, 0.0f));
    for (const float share : {0.3f, 0.48f, 0.65f, 0.82f, 0.97f}) {
      const Slice neck = neck_slice(share);
      const vec2 up = left_of(anatomy_.neck_direction);
      slices.push_back({neck.over + 0.7f * mane * up, neck.over - hang * up, 0.68f * neck.half_width, neck.bone,
                        design_.has_long_hair ? 0.15f * neck.half_width : 0.0f});
    }
    slices.push_back(tip(anatomy_.poll + 0.45f * design_.head.depth * left_of(anatomy_.head_direction) +
                             0.25f * design_.head.length * anatomy_.head_direction,
                         1));
    kit_.paint(hair());
    skin(slices, {bone::trunk, bone::neck}, 6, 0.3f);
  }

  /// In the head's own axes, from the poll.
  void add_head() {
    const Head& head = design_.head;
    const float brow = 0.42f * head.depth;
    const float bridge = brow - head.stop;
    const float skull = (1.0f - head.muzzle_share) * head.length;
    const float back = -0.42f * head.depth;
    const float end = back + head.length;
    const auto slice = [](float x, float top, float depth, float half_width) {
      return Slice{{x, top}, {x, top - depth}, half_width};
    };
    kit_.paint(coat_);
    skin(
        {tip({back, 0.0f}, 0), slice(back + 0.13f * skull, 0.7f * brow, 0.66f * head.depth, 0.7f * head.half_width),
         slice(back + 0.48f * skull, brow, head.depth, head.half_width),
         slice(back + 0.84f * skull, brow - 0.15f * head.stop, 0.93f * head.depth, 0.9f * head.half_width),
         slice(back + skull + 0.16f * (head.length - skull), bridge + 0.15f * head.stop,
               glm::mix(head.muzzle_depth, head.depth, 0.3f), glm::mix(head.muzzle_half_width, head.half_width, 0.25f)),
         slice(end - 0.5f * head.muzzle_depth, bridge - 0.04f * head.depth, head.muzzle_depth, head.muzzle_half_width),
         slice(end - 0.1f * head.muzzle_depth, bridge - 0.1f * head.depth, 0.72f * head.muzzle_depth,
               0.8f * head.muzzle_half_width),
         tip({end, bridge - 0.5f * head.muzzle_depth}, 0)},
        {bone::head}, 12, -0.1f);
    kit_.bind(bone::head);
    kit_.both_sides([&] { add_ear({back + 0.3f * skull, 0.56f * head.half_width, 0.62f * brow}); });
    kit_.both_sides([&] { add_antler({back + 0.5f * skull, 0.4f * head.half_width, 0.8f * brow}); });
    if (lod_ < 2) add_face({back + 0.88f * skull, 0.72f * head.half_width, brow - 0.27f * head.depth}, {end, bridge});
  }

  void add_face(vec3 eye, vec2 nose) {
    const Head& head = design_.head;
    const float width = head.muzzle_half_width;
    kit_.paint({.albedo = vec3(0.012f), .roughness = 0.25f});
    kit_.both_sides([&] { kit_.ellipsoid(eye, 0.17f * head.half_width * vec3(1.2f, 1.0f, 1.0f), sides(6)); });
    if (head.nose == Nose::button) {
      kit_.ellipsoid({nose.x - 0.25f * width, 0.0f, nose.y - 0.33f * head.muzzle_depth},
                     width * vec3(0.5f, 0.6f, 0.48f), sides(8));
    } else if (head.nose == Nose::disc) {
      kit_.paint({.albedo = {0.07f, 0.05f, 0.05f}, .roughness = 0.5f});
      kit_.ellipsoid({nose.x - 0.1f * width, 0.0f, nose.y - 0.52f * head.muzzle_depth}, width * vec3(0.3f, 1.0f, 1.0f),
                     sides(8));
    }
    if (head.tusk_length == 0.0f) return;
    const vec3 root(nose.x - 0.2f * head.length, 0.9f * width, nose.y - 0.8f * head.muzzle_depth);
    const float length = head.tusk_length;
    kit_.paint({.albedo = {0.6f, 0.55f, 0.42f}, .roughness = 0.4f}).both_sides([&] {
      kit_.tube(std::array<TubePoint, 3>{{{root, 0.14f * length},
                                          {root + length * vec3(0.1f, 0.4f, 0.4f), 0.11f * length},
                                          {root + length * vec3(-0.2f, 0.5f, 1.0f), 0.0f}}},
                4);
    });
  }

  /// A leaf that stands upright whatever the head's droop, and is then splayed.
  void add_ear(vec3 root) {
    constexpr float hanging_deg = 100.0f;
    const Head& head = design_.head;
    const bool hangs = head.ear_splay_deg > hanging_deg;
    const float width = head.ear_half_width;
    const auto slice = [&](float share, float fullness) {
      return across({0.0f, share * head.ear_length}, {0.0f, 1.0f}, fullness * width, (hangs ? 0.22f : 0.4f) * width, 0);
    };
    if (hangs) root += vec3(0.3f * width, 0.22f * head.half_width, 0.0f);
    kit_.paint(coat_).shade(1.0f - design_.coat.dark_ears);
    kit_.within(moved(root) * turned({0, 1, 0}, -0.7f * head.droop_deg) * turned({1, 0, 0}, -head.ear_splay_deg) *
                    turned({0, 0, 1}, hangs ? 15.0f : -55.0f),
                [&] {
                  skin({tip({0.0f, -0.15f * head.ear_length}, 0), slice(0.0f, 0.9f), slice(0.35f, 1.0f),
                        slice(0.75f, hangs ? 0.75f : 0.45f), tip({0.0f, head.ear_length}, 0)},
                       {bone::head}, 6);
                });
    kit_.shade(1.0f);
  }

  /// A beam that sweeps back, out and up, with tines that point forward.
  void add_antler(vec3 root) {
    const Head& head = design_.head;
    const float length = head.antler_length;
    if (length == 0.0f) return;
    const auto beam = [&](float share) {
      return root + length * share * vec3(-0.75f + 0.4f * share, 0.75f - 0.4f * share, 0.55f + 0.25f * share);
    };
    const float radius = 0.008f + 0.012f * length;
    kit_.paint({.albedo = {0.2f, 0.15f, 0.1f}});
    kit_.tube(std::array<TubePoint, 5>{{{beam(0.0f), 1.2f * radius},
                                        {beam(0.25f), radius},
                                        {beam(0.5f), 0.9f * radius},
                                        {beam(0.75f), 0.7f * radius},
                                        {beam(1.0f), 0.2f * radius}}},
              sides(6));
    for (int tine = 0; tine < head.tines; ++tine) {
      const vec3 fork = beam(0.12f + 0.8f * tine / head.tines);
      kit_.tube(std::array<TubePoint, 3>{{{fork, 0.8f * radius},
                                          {fork + length * vec3(0.13f, 0.02f, 0.08f), 0.6f * radius},
                                          {fork + length * vec3(0.18f, 0.0f, 0.25f), 0.1f * radius}}},
                4);
    }
  }

  const Design& design_;
  Anatomy anatomy_;
  int lod_;
  Material coat_{.albedo = design_.coat.color, .roughness = design_.coat.roughness, .surface = Surface::hair};
  MeshBuilder kit_;
};

}  // namespace

Mesh animal_body(const Design& design, int lod) { return Sculptor(design, lod).finish(); }

}  // namespace everstreet::animals
