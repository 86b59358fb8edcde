#include "gl/store/prepared_scene.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace everstreet::gl {
namespace {

PackedGround pack_ground(const Mesh& mesh) {
  std::vector<uint> words;
  words.reserve(mesh.materials.size());
  for (const Material& material : mesh.materials)
    words.push_back(material_word(words.size(), material, material.label));
  PackedGround ground{pack_mesh(mesh, words, true), mesh.bounds()};
  ground.mesh.joint_weights = std::vector<uint>();
  return ground;
}

}  // namespace

void ScenePreparer::prepare(const FrameScene& scene, PreparedScene& prepared) {
  const Appearance& appearance = scene.appearance;
  if (!last_.daylight || appearance.light != appearance_.light || appearance.weather != appearance_.weather) {
    last_.daylight = std::make_shared<Daylight>(daylight(appearance.light, appearance.weather));
    appearance_ = appearance;
  }
  if (scene.chunks != chunks_) pack_new_grounds(scene);
  prepared = last_;
}

void ScenePreparer::pack_new_grounds(const FrameScene& scene) {
  std::vector<std::shared_ptr<const PackedGround>>& grounds = spare_;
  grounds.assign(scene.chunks.size(), nullptr);
  std::vector<std::size_t> fresh;
  for (std::size_t index = 0; index < grounds.size(); ++index) {
    const auto known = std::ranges::find(chunks_, scene.chunks[index]);
    if (known == chunks_.end()) {
      fresh.push_back(index);
    } else {
      grounds[index] = last_.grounds[known - chunks_.begin()];
    }
  }
  if (!fresh.empty()) {
    parallel_for(fresh.size(), [&](std::size_t job) {
      grounds[fresh[job]] = std::make_shared<PackedGround>(pack_ground(scene.chunks[fresh[job]]->ground));
    });
  }
  last_.grounds.swap(grounds);
  grounds.clear();
  chunks_ = scene.chunks;
}

}  // namespace everstreet::gl
