#include <gtest/gtest.h>

#include <algorithm>

#include "scene/art/builtin_styles.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

TEST(EveryModel, DrawnAloneHasItsOwnClassInEveryPixelThatIsNotSky) {
  const Context context;
  const Catalogue catalogue(builtin_styles());
  const ClassTable classes;
  RenderSettings settings = label_settings();
  settings.limits.posed_vertices = Limits().posed_vertices;
  Renderer renderer(catalogue, classes, settings);
  for (uint index = 0; index < catalogue.models().size(); ++index) {
    const Model& model = catalogue.models()[index];
    const float distance_m = 0.3f + glm::length(model.bounds.size());
    const PoseRecord pose = placed(Prop{index}, 1, vec3(distance_m, 0, 0) - model.bounds.center(), vec3(1.0f), 2.4f);
    renderer.upload_poses({&pose, 1});
    renderer.draw({.views = {studio_view(studio_lens, {})}});
    const std::vector<std::byte> bytes = renderer.read_packed();
    const ViewCapture view = renderer.unpack(bytes, {})[0];
    const auto own = std::ranges::count(view.semantic, static_cast<int>(model.class_id));
    EXPECT_GT(own, 0) << model.style;
    EXPECT_EQ(own + std::ranges::count(view.semantic, static_cast<int>(ClassId::sky)), std::ssize(view.semantic))
        << model.style;
    EXPECT_EQ(std::ranges::count(view.instance, 1), classes[model.class_id].has_instances ? own : 0) << model.style;
  }
}

}  // namespace
}  // namespace everstreet::gl
