#include "gl/store/model_store.hpp"

#include <optional>

#include "core/error.hpp"

namespace everstreet::gl {
namespace {

/// The room for LODs, lights and landmarks. A model may have more while others have fewer.
std::size_t lent_parts(const Limits& limits) {
  constexpr std::size_t parts_per_model = 8;
  return parts_per_model * limits.chunk_models;
}

}  // namespace

template <class Row>
ModelStore::Table::Table(const std::vector<Row>& rows, std::size_t before, std::size_t after, std::size_t lent)
    : buffer((before + rows.size() + after + lent) * sizeof(Row)),
      pool({static_cast<uint>(before + rows.size() + after), static_cast<uint>(lent)}) {
  buffer.write(rows, before);
}

// Every triangle has a vertex of its own, so three indices for each vertex are always enough.
ModelStore::ModelStore(const PackedModels& catalogue, const Limits& limits, const Batch& batch)
    : first_stored_vertex_(limits.posed_vertices * batch.views),
      first_live_joint_(catalogue.joints.size()),
      live_joints_(limits.live_joints),
      materials_(catalogue.materials, limits),
      vertices_(catalogue.vertices, first_stored_vertex_, 0, limits.chunk_vertices),
      indices_(catalogue.indices, 0, 0, std::size_t{3} * limits.chunk_vertices),
      lods_(catalogue.lods, 0, 0, lent_parts(limits)),
      joints_(catalogue.joints, 0, std::size_t{live_joints_} * batch.frames, limits.chunk_joints),
      lights_(catalogue.lights, 0, 0, lent_parts(limits)),
      landmarks_(catalogue.landmarks, 0, 0, lent_parts(limits)),
      joint_weights_((catalogue.vertices.size() + limits.chunk_vertices) * sizeof(uint)),
      vertex_texels_(DeviceImage::over(vertices_.buffer, GL_RGBA32UI)),
      joint_texels_(DeviceImage::over(joints_.buffer, GL_RGBA32F)) {
  constexpr std::size_t most_materials = 1U << 16U;
  if (catalogue.materials.size() + limits.chunk_materials > most_materials) {
    throw RunError("the models have too many different materials; merge some");
  }
  joint_weights_.write(catalogue.joint_weights);
  for (const PackedModel& row : catalogue.models) {
    const auto lods = std::span(catalogue.lods).subspan(row.first_lod, row.lod_count);
    catalogue_.push_back({row, {lods.begin(), lods.end()}, catalogue.caster_bounds[catalogue_.size()], ++last_serial_});
  }
}

int Limits::*ModelStore::take_room(const PackedModels& packed, Resident& resident) {
  const auto take = [](Table& table, const auto& rows, Range& range) {
    const std::optional<Range> taken = table.pool.take(rows.size());
    range = taken.value_or(Range{});
    return taken.has_value();
  };
  if (int Limits::*const full = materials_.acquire(packed.materials, resident.materials)) return full;
  if (!take(vertices_, packed.vertices, resident.vertices) || !take(indices_, packed.indices, resident.indices))
    return &Limits::chunk_vertices;
  if (!take(joints_, packed.joints, resident.joints)) return &Limits::chunk_joints;
  const bool has_room = take(lods_, packed.lods, resident.lods) && take(lights_, packed.lights, resident.lights) &&
                        take(landmarks_, packed.landmarks, resident.landmarks);
  return has_room ? nullptr : &Limits::chunk_models;
}

void ModelStore::give_back(const Resident& resident) {
  materials_.release(resident.materials);
  vertices_.pool.give_back(resident.vertices);
  indices_.pool.give_back(resident.indices);
  lods_.pool.give_back(resident.lods);
  joints_.pool.give_back(resident.joints);
  lights_.pool.give_back(resident.lights);
  landmarks_.pool.give_back(resident.landmarks);
}

void ModelStore::upload(const PackedModels& packed, Resident& resident) {
  new_vertices_ = packed.vertices;
  for (PackedVertex& vertex : new_vertices_)
    vertex.material = (vertex.material & ~0xffffU) | resident.materials[vertex.material & 0xffffU];
  resident.stored = {packed.models.at(0), packed.lods, packed.caster_bounds.at(0), ++last_serial_};
  for (PackedLod& lod : resident.stored.lods) {
    lod.first_vertex += resident.vertices.first;
    lod.first_index += resident.indices.first;
  }
  vertices_.buffer.write(new_vertices_, resident.vertices.first);
  joint_weights_.write(packed.joint_weights, resident.vertices.first - first_stored_vertex_);
  indices_.buffer.write(packed.indices, resident.indices.first);
  lods_.buffer.write(resident.stored.lods, resident.lods.first);
  joints_.buffer.write(packed.joints, resident.joints.first);
  lights_.buffer.write(packed.lights, resident.lights.first);
  landmarks_.buffer.write(packed.landmarks, resident.landmarks.first);

  PackedModel& row = resident.stored.row;
  row.first_lod += resident.lods.first;
  row.first_hull_vertex += resident.vertices.first;
  row.first_joint += resident.joints.first;
  row.first_light += resident.lights.first;
  row.first_landmark += resident.landmarks.first;
}

int Limits::*ModelStore::admit(const ChunkModel& model) {
  if (residents_.contains(model)) return nullptr;
  Resident resident;
  if (int Limits::*const full = take_room(*model, resident)) {
    give_back(resident);
    return full;
  }
  upload(*model, resident);
  residents_.emplace(model, std::move(resident));
  return nullptr;
}

void ModelStore::keep(std::span<const ChunkModel> models) {
  for (const ChunkModel& model : models) {
    if (const auto found = residents_.find(model); found != residents_.end()) found->second.is_spared = true;
  }
}

bool ModelStore::evict_idle(bool all) {
  const std::size_t evicted = std::erase_if(residents_, [&](const auto& entry) {
    const bool goes = !entry.second.is_spared && (all || entry.first.expired());
    if (goes) give_back(entry.second);
    return goes;
  });
  for (auto& entry : residents_) entry.second.is_spared = false;
  return evicted > 0;
}

uint ModelStore::upload_live_joints(std::span<const glm::mat4x3> joints, int frame) {
  const uint first = first_live_joint_ + frame * live_joints_;
  new_joints_.clear();
  for (const glm::mat4x3& joint : joints) {
    const glm::mat3x4 rows = glm::transpose(joint);
    new_joints_.push_back({{rows[0], rows[1], rows[2]}});
  }
  joints_.buffer.write(new_joints_, first);
  return first;
}

void ModelStore::bind() const {
  materials_.bind();
  vertex_texels_.bind(unit_vertices);
  glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding_posed_vertices, vertices_.buffer.name(), 0,
                    static_cast<GLsizeiptr>(first_stored_vertex_ * sizeof(PackedVertex)));
  lods_.buffer.bind_storage(binding_lods);
  joint_texels_.bind(unit_joints);
  joint_weights_.bind_storage(binding_joint_weights);
  lights_.buffer.bind_storage(binding_light_sources);
  landmarks_.buffer.bind_storage(binding_landmarks);
}

}  // namespace everstreet::gl
