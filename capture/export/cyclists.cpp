#include "capture/export/cyclists.hpp"

#include <cmath>
#include <glm/matrix.hpp>

#include "capture/dataset/stored_view.hpp"
#include "scene/art/vehicles/motorcycle.hpp"

namespace everstreet {
namespace {

constexpr vec3 usual_bicycle_size_m{1.8f, 0.58f, 1.02f};
/// The lower one, above the ground.
constexpr float usual_pedal_m = 0.14f;

bool takes_rider(ClassId class_id) { return class_id == ClassId::bicycle || class_id == ClassId::motorcycle; }

dvec3 offset_between(const StoredObject& from, const StoredObject& to) {
  return dvec3(glm::inverse(world_from_body(from)) * dvec4(to.body_center_m, 1.0));
}

/// From the centre, in its own axes. Unlike a rider's feet, the head keeps still.
dvec3 top_of(const StoredObject& object) { return {0.0, 0.0, 0.5 * object.body_size_m.z}; }

/// A rider has the heading of the bicycle, and sits above it.
bool rides(const StoredObject& rider, const StoredObject& bicycle) {
  if (rider.class_id != ClassId::rider || !takes_rider(bicycle.class_id)) return false;
  const dvec3 offset_m = glm::abs(offset_between(bicycle, rider));
  return std::cos(rider.yaw_rad - bicycle.yaw_rad) > 0.999f && offset_m.x < 0.5 * bicycle.body_size_m.x &&
         offset_m.y < 0.3;
}

const StoredObject* listed_partner(const StoredObject& object, const Meta& meta) {
  for (const std::vector<StoredObject>* objects : {&meta.objects, &meta.hidden_objects}) {
    for (const StoredObject& other : *objects) {
      if (rides(object, other) || rides(other, object)) return &other;
    }
  }
  return nullptr;
}

PixelBox box_around(PixelBox box, const PixelBox& other) {
  if (box[2] == 0 || other[2] == 0) return box[2] == 0 ? other : box;
  for (int axis = 0; axis < 2; ++axis) {
    const int end = std::max(box[axis] + box[axis + 2], other[axis] + other[axis + 2]);
    box[axis] = std::min(box[axis], other[axis]);
    box[axis + 2] = end - box[axis];
  }
  return box;
}

StoredObject with_bicycle(StoredObject rider, const StoredObject& bicycle) {
  const vec3 offset_m(offset_between(rider, bicycle));
  Bounds both;
  for (const float side : {-0.5f, 0.5f}) {
    both.hold(side * rider.body_size_m);
    both.hold(offset_m + side * bicycle.body_size_m);
  }
  rider.body_center_m = world_from_body(rider) * dvec4(both.center(), 1.0);
  rider.body_size_m = both.size();
  const auto area = [](const StoredObject& part) { return static_cast<float>(part.full_box[2] * part.full_box[3]); };
  rider.visible_fraction =
      glm::mix(rider.visible_fraction, bicycle.visible_fraction, area(bicycle) / (area(rider) + area(bicycle)));
  rider.full_box = box_around(rider.full_box, bicycle.full_box);
  rider.truncated = rider.truncated || bicycle.truncated;
  if (bicycle.class_id == ClassId::motorcycle || is_motorcyclist(rider.style)) rider.class_id = ClassId::motorcycle;
  return rider;
}

}  // namespace

void Cyclists::learn_from(const Meta& meta) {
  const auto remember = [&](const StoredObject& object, const StoredObject& partner) {
    const dvec3 body_center_m = offset_between(object, partner) - top_of(object);
    partners_.emplace(
        object.id, StoredObject{{.id = partner.id, .body_center_m = body_center_m, .body_size_m = partner.body_size_m},
                                partner.class_id});
  };
  for (const StoredObject& object : meta.objects) {
    if (object.class_id != ClassId::rider && !takes_rider(object.class_id)) continue;
    if (const StoredObject* partner = listed_partner(object, meta)) {
      remember(object, *partner);
      remember(*partner, object);
    }
  }
}

std::optional<StoredObject> Cyclists::unlisted_partner(const StoredObject& listed) const {
  const auto known = partners_.find(listed.id);
  if (known == partners_.end() && takes_rider(listed.class_id)) return {};
  StoredObject partner =
      known != partners_.end()
          ? known->second
          : StoredObject{{.body_center_m = {0, 0, 0.5f * usual_bicycle_size_m.z - usual_pedal_m - listed.body_size_m.z},
                          .body_size_m = usual_bicycle_size_m}};
  partner.body_center_m = world_from_body(listed) * dvec4(partner.body_center_m + top_of(listed), 1.0);
  partner.yaw_rad = listed.yaw_rad;
  return partner;
}

std::vector<Cyclist> Cyclists::in(const Meta& meta) const {
  std::vector<Cyclist> cyclists;
  for (const StoredObject& object : meta.objects) {
    const bool is_rider = object.class_id == ClassId::rider;
    if (!is_rider && !takes_rider(object.class_id)) continue;
    const StoredObject* listed = listed_partner(object, meta);
    const std::optional<StoredObject> partner = listed != nullptr ? *listed : unlisted_partner(object);
    if (is_rider) {
      cyclists.push_back({with_bicycle(object, *partner), &object, partner->id});
    } else if (partner && partner->pixels == 0) {
      cyclists.push_back({with_bicycle(*partner, object), &object, object.id});
    }
  }
  return cyclists;
}

}  // namespace everstreet
