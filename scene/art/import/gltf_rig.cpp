#include "scene/art/import/gltf_rig.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "core/text.hpp"
#include "scene/art/import/gltf_values.hpp"

namespace everstreet {
namespace {

/// In the order of placement_matrix's arguments.
constexpr std::array<std::string_view, 3> animated_paths{"translation", "rotation", "scale"};
using NodePlacement = std::array<dvec4, 3>;

NodePlacement placement_of(const tinygltf::Node& node) {
  return {vector_or(node.translation, dvec4(0.0)), vector_or(node.rotation, {0, 0, 0, 1}),
          vector_or(node.scale, dvec4(1.0))};
}

/// One path of one node through time. A cubic spline is taken as straight between its keys.
class AnimationTrack {
 public:
  AnimationTrack(const GltfDocument& document, const tinygltf::AnimationSampler& sampler, bool is_turn)
      : times_s_(document.elements(sampler.input)),
        values_(document.elements(sampler.output)),
        values_per_key_(sampler.interpolation == "CUBICSPLINE" ? 3 : 1),
        is_stepped_(sampler.interpolation == "STEP"),
        is_turn_(is_turn) {
    const auto is_out_of_order = [](const dvec4& first, const dvec4& second) { return !(first.x <= second.x); };
    if (times_s_.empty() || values_.size() != values_per_key_ * times_s_.size() ||
        std::ranges::adjacent_find(times_s_, is_out_of_order) != times_s_.end()) {
      document.files().refuse(
          "an animation's times and values do not match, or its times do not rise; export it again");
    }
  }

  [[nodiscard]] dvec2 span_s() const { return {times_s_.front().x, times_s_.back().x}; }

  [[nodiscard]] dvec4 at(double time_s) const {
    const auto after = static_cast<std::size_t>(
        std::ranges::upper_bound(times_s_, time_s, {}, [](const dvec4& key) { return key.x; }) - times_s_.begin());
    if (after == 0) return value(0);
    const dvec4 from = value(after - 1);
    if (after == times_s_.size() || is_stepped_) return from;
    const dvec4 to = is_turn_ && glm::dot(from, value(after)) < 0.0 ? -value(after) : value(after);
    return glm::mix(from, to, (time_s - times_s_[after - 1].x) / (times_s_[after].x - times_s_[after - 1].x));
  }

 private:
  [[nodiscard]] dvec4 value(std::size_t key) const { return values_[key * values_per_key_ + values_per_key_ / 2]; }

  std::vector<dvec4> times_s_;
  std::vector<dvec4> values_;
  std::size_t values_per_key_;
  bool is_stepped_;
  bool is_turn_;
};

/// Of those with the word in their names, the one with the shortest, which is the plainest.
const tinygltf::Animation* animation_named(const tinygltf::Model& root, std::string_view word) {
  const tinygltf::Animation* found = nullptr;
  for (const tinygltf::Animation& animation : root.animations) {
    if (lower_case(animation.name).find(word) == std::string::npos) continue;
    if (found == nullptr || animation.name.size() < found->name.size()) found = &animation;
  }
  return found;
}

RawAnimation sample_animation(const GltfDocument& document, const tinygltf::Animation* animation,
                              std::span<const int> nodes, const std::vector<RawBone>& bones) {
  constexpr int spans = 32;
  constexpr std::size_t most_keys = 4'000'000;
  if (animation == nullptr) return {};
  const tinygltf::Model& root = document.root();
  std::map<std::pair<int, std::size_t>, AnimationTrack> tracks;  // By node and path.
  dvec2 span_s(1e30, -1e30);
  std::size_t keys = 0;
  for (const tinygltf::AnimationChannel& channel : animation->channels) {
    const auto path =
        static_cast<std::size_t>(std::ranges::find(animated_paths, channel.target_path) - animated_paths.begin());
    if (path == animated_paths.size()) continue;
    const tinygltf::AnimationSampler& sampler = document.item(animation->samplers, channel.sampler, "sampler");
    for (const int accessor : {sampler.input, sampler.output}) {
      keys += std::min(most_keys + 1, document.item(root.accessors, accessor, "accessor").count);
    }
    if (keys > most_keys) document.files().refuse("its walk or its idle has too many keys; cut it to one cycle");
    const AnimationTrack& track =
        tracks.try_emplace({channel.target_node, path}, document, sampler, path == 1).first->second;
    span_s = {std::min(span_s.x, track.span_s().x), std::max(span_s.y, track.span_s().y)};
  }
  if (!(span_s.y > span_s.x)) return {};

  RawAnimation sampled{span_s.y - span_s.x};
  for (int frame = 0; frame <= spans; ++frame) {
    std::vector<dmat4>& places = sampled.frames.emplace_back(bones.size());
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
      const tinygltf::Node& node = root.nodes[nodes[bone]];
      NodePlacement parts = placement_of(node);
      for (std::size_t path = 0; path < parts.size(); ++path) {
        const auto track = tracks.find({nodes[bone], path});
        if (track != tracks.end()) parts[path] = track->second.at(span_s.x + sampled.duration_s * frame / spans);
      }
      const dmat4 own = node.matrix.empty() ? placement_matrix(parts[0], parts[1], parts[2]) : parent_from_node(node);
      places[bone] = bones[bone].parent < 0 ? own : places[bones[bone].parent] * own;
    }
  }
  return sampled;
}

}  // namespace

dmat4 placement_matrix(dvec4 translation, dvec4 turn, dvec4 scale) {
  const dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)));
  return affine(dmat3(axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z), dvec3(translation));
}

dmat4 parent_from_node(const tinygltf::Node& node) {
  dmat4 matrix(1.0);
  if (node.matrix.size() == 16) {
    for (int index = 0; index < 16; ++index) matrix[index / 4][index % 4] = node.matrix[index];
    return matrix;
  }
  const NodePlacement parts = placement_of(node);
  return placement_matrix(parts[0], parts[1], parts[2]);
}

RawRig read_gltf_rig(const GltfDocument& document, std::span<const int> nodes) {
  const tinygltf::Model& root = document.root();
  RawRig rig;
  rig.bones.reserve(nodes.size());
  std::vector<int> parent_bones(root.nodes.size(), -1);
  for (const int index : nodes) {
    const tinygltf::Node& node = root.nodes[index];
    const int parent = parent_bones[index];
    for (const int child : node.children) parent_bones[child] = static_cast<int>(rig.bones.size());
    rig.bones.push_back({node.name.substr(0, 256), parent,
                         (parent < 0 ? dmat4(1.0) : rig.bones[parent].rest) * parent_from_node(node)});
  }
  rig.walk = sample_animation(document, animation_named(root, "walk"), nodes, rig.bones);
  rig.idle = sample_animation(document, animation_named(root, "idle"), nodes, rig.bones);
  return rig;
}

}  // namespace everstreet
