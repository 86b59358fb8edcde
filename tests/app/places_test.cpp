// Every place in every region, through the real program.
#include <gmock/gmock.h>

#include <set>

#include "capture/dataset/dataset.hpp"
#include "capture/files/whole_file.hpp"
#include "scene/types/locality.hpp"
#include "tests/app/program.hpp"

namespace everstreet {
namespace {

using testing::Contains;
using testing::Not;

class PlacesAndRegions : public testing::Test {
 protected:
  /// It must pass `verify`.
  void generate(const std::string& yaml) const {
    write_file(scratch / "s.yaml", "quality: fast\n" + yaml);
    const Outcome made = run_program({"generate", scratch / "s.yaml", "--out", out});
    ASSERT_EQ(made.status, 0) << made.err;
    const Outcome checked = run_program({"verify", out});
    EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
  }

  [[nodiscard]] std::set<ClassId> classes_in(std::int64_t first_frame, std::int64_t count) const {
    std::set<ClassId> classes;
    const Dataset dataset(out);
    for (std::int64_t frame = first_frame; frame < first_frame + count; ++frame) {
      for (const std::uint8_t id : dataset.image<std::uint8_t>({"train", 0, "front", frame}, Output::semantic).samples)
        classes.insert(ClassId{id});
    }
    return classes;
  }

  ScratchFolder scratch;
  std::filesystem::path out = scratch / "out";
};

TEST_F(PlacesAndRegions, AllTwentyEightGenerateAndVerifyAndAMotorwayHasNoSidewalk) {
  std::string yaml =
      "cameras: [{width: 192, height: 108}]\noutputs: [semantic, instance, depth, normal, flow]\n"
      "defaults: {frames: 2}\nstages:\n";
  for (const std::string_view place : place_names) {
    for (const std::string_view region : region_names)
      yaml += "  - {place: " + std::string(place) + ", region: " + std::string(region) + "}\n";
  }
  generate(yaml);
  constexpr std::int64_t frames_a_place = 8;
  EXPECT_THAT(classes_in(0, 7 * frames_a_place), Not(Contains(ClassId::unlabelled)));
  EXPECT_THAT(classes_in(0, frames_a_place), Contains(ClassId::sidewalk));
  const std::set<ClassId> motorway = classes_in(6 * frames_a_place, frames_a_place);
  EXPECT_THAT(motorway, Contains(ClassId::guard_rail));
  EXPECT_THAT(motorway, Not(Contains(testing::AnyOf(ClassId::sidewalk, ClassId::person))));
}

TEST_F(PlacesAndRegions, AnAbsentClassHasNoPixelInOpenCountry) {
  generate(R"(fps: 0.05
outputs: [semantic]
cameras: [{width: 160, height: 90}]
defaults: {frames: 20, place: motorway, region: japan}
stages:
  - {name: all}
  - name: none
    objects: {wall: {present: false}, guard_rail: {present: false}, bridge: {present: false}, tunnel: {present: false},
              vegetation: {present: false}, tree: {present: false}, building: {present: false}})");
  const std::vector asked{ClassId::wall,   ClassId::guard_rail, ClassId::bridge,
                          ClassId::tunnel, ClassId::vegetation, ClassId::tree};
  EXPECT_THAT(classes_in(0, 20), testing::IsSupersetOf(asked));
  EXPECT_THAT(classes_in(20, 20), Not(Contains(testing::AnyOfArray(asked))));
}

}  // namespace
}  // namespace everstreet
