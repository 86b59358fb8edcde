// A user's rigged person walks.
#include <nlohmann/json.hpp>

#include "tests/scene/art/models/import_fixture.hpp"

namespace everstreet {
namespace {

/// Changes a copy of a sample that has a walk, an idle and a rig from Rigify.
class RiggedPerson : public Import {
 protected:
  void SetUp() override {
    const std::filesystem::path sample = "../shared/data/models/quaternius-animations/AnimationLibrary_Godot_Standard";
    if (!std::filesystem::exists(sample.parent_path())) GTEST_SKIP() << sample << " is absent";
    gltf = nlohmann::json::parse(std::ifstream(sample.string() + ".gltf"));
    put(sample.filename().string() + ".bin",
        (std::ostringstream() << std::ifstream(sample.string() + ".bin", std::ios::binary).rdbuf()).str());
  }

  Model person(const std::string& keys = "") {
    put("person.gltf", gltf.dump());
    return load("file: person.gltf, class: person, height_m: 1.8" + keys);
  }

  nlohmann::json gltf;
};

void expect_walks(const Model& model) {
  ASSERT_GE(model.clips.size(), 2U);
  const Mesh& mesh = model.lods[0].mesh;
  EXPECT_LT(mesh.bounds().size().y, 0.9f) << "its arms are still held out";
  const Clip& clip = model.clips[static_cast<int>(ClipId::move)];
  EXPECT_NEAR(clip.cycle_m / clip.cycle_s, 1.2f, 0.4f);
  const std::size_t joints = clip.skinning.size() / clip.frame_count;
  const auto posed_m = [&](const Vertex& vertex, int frame) {
    const glm::mat4x3* pose = &clip.skinning[frame % clip.frame_count * joints];
    return glm::mix(pose[vertex.joints[0]] * vec4(vertex.position_m, 1.0f),
                    pose[vertex.joints[1]] * vec4(vertex.position_m, 1.0f), vertex.second_weight);
  };
  float slide_m = 0.0f;
  for (int frame = 0; frame < clip.frame_count; ++frame) {
    const Vertex& lowest =
        *std::ranges::min_element(mesh.vertices, {}, [&](const Vertex& vertex) { return posed_m(vertex, frame).z; });
    EXPECT_NEAR(posed_m(lowest, frame).z, 0.0f, 0.05f);
    slide_m += std::fabs(posed_m(lowest, frame + 1).x - posed_m(lowest, frame).x + clip.cycle_m / clip.frame_count);
  }
  EXPECT_LT(slide_m, 0.25f * clip.cycle_m);
}

TEST_F(RiggedPerson, PlaysItsOwnWalkWithPlantedFeet) {
  const Model model = person();
  EXPECT_EQ(warnings, "");
  EXPECT_EQ(model.gait, nullptr);
  expect_walks(model);
}

TEST_F(RiggedPerson, WithoutAWalkTakesTheBuiltInGait) {
  gltf.erase("animations");
  const Model model = person();
  EXPECT_EQ(warnings, "");
  EXPECT_NE(model.gait, nullptr);
  expect_walks(model);
}

TEST_F(RiggedPerson, GlidesWithAWarningIfItFacesBackOrNothingTellsItsLimbs) {
  EXPECT_TRUE(person(", forward: -z").clips.empty());
  EXPECT_TRUE(mentions(warnings, "glides"));
  gltf.erase("animations");
  for (nlohmann::json& node : gltf["nodes"]) node.erase("name");
  EXPECT_TRUE(person().clips.empty());
  EXPECT_TRUE(mentions(warnings, "glides"));
}

TEST_F(RiggedPerson, WithABrokenWalkIsRefused) {
  gltf["animations"].back()["samplers"][0]["output"] = 0;
  put("person.gltf", gltf.dump());
  EXPECT_TRUE(mentions(error_of("file: person.gltf, class: person"), "an animation's times and values do not match"));
}

}  // namespace
}  // namespace everstreet
