// Which designs the drives of a scenario share, through the real program.
#include <gmock/gmock.h>

#include <set>

#include "capture/dataset/dataset.hpp"
#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"

namespace everstreet {
namespace {

using DesignNames = std::set<std::string>;

class Designs : public testing::Test {
 protected:
  void generate(const std::string& yaml) const {
    write_file(scratch / "s.yaml", "outputs: [semantic, instance]\ncameras: [{width: 320, height: 180}]\n" + yaml);
    const Outcome made = run_program({"generate", scratch / "s.yaml", "--out", out});
    ASSERT_EQ(made.status, 0) << made.err;
  }

  /// Of one class, or of all.
  [[nodiscard]] std::vector<StoredObject> seen(const std::string& split, int frame,
                                               std::optional<ClassId> class_id = {}) const {
    std::vector<StoredObject> objects = Dataset(out).meta({split, 0, "front", frame}).objects;
    std::erase_if(objects, [&](const StoredObject& object) { return class_id && object.class_id != class_id; });
    return objects;
  }

  [[nodiscard]] DesignNames designs(const std::string& split, int frames, std::optional<ClassId> class_id = {}) const {
    DesignNames names;
    for (int frame = 0; frame < frames; ++frame) {
      for (const StoredObject& object : seen(split, frame, class_id)) names.insert(object.design);
    }
    return names;
  }

  static std::ptrdiff_t shared(const DesignNames& one, const DesignNames& other) {
    return std::ranges::count_if(one, [&](const std::string& name) { return other.contains(name); });
  }

  ScratchFolder scratch;
  std::filesystem::path out = scratch / "out";
};

TEST_F(Designs, SplitsShareNoneInAnyPlaceUnlessTheyShareADrive) {
  std::string yaml = "defaults: {frames: 1}\nsplits: {train: 1, test: 1, twin: {same_drive_as: train}}\nstages:\n";
  for (const std::string_view place : place_names) yaml += "  - {place: " + std::string(place) + "}\n";
  generate(yaml);
  const DesignNames train = designs("train", place_names.size());
  EXPECT_GT(train.size(), 150U);
  EXPECT_EQ(shared(train, designs("test", place_names.size())), 0);
  EXPECT_EQ(designs("twin", place_names.size()), train);
}

TEST_F(Designs, ADesignSeedGivesOtherStreetsTheSameThings) {
  generate(R"(
fps: 0.1
design_seed: 5
defaults: {frames: 6, objects: {car: {parked: [3, 5]}}}
splits: {train: 1, test: 1, other: {design_seed: 6}}
)");
  for (const ClassId class_id : {ClassId::building, ClassId::car, ClassId::tree}) {
    const DesignNames test = designs("test", 6, class_id);
    EXPECT_GT(2 * shared(designs("train", 6, class_id), test), std::ssize(test)) << builtin_class(class_id).name;
  }
  EXPECT_EQ(shared(designs("train", 6), designs("other", 6)), 0);
}

TEST_F(Designs, EachLotOfACityHasItsOwnBuilding) {
  generate("world: {kind: city, blocks: [3, 3]}\ndefaults: {frames: 1, place: high_street}");
  const std::vector<StoredObject> buildings = seen("train", 0, ClassId::building);
  EXPECT_GT(buildings.size(), 10U);
  EXPECT_EQ(designs("train", 1, ClassId::building).size(), buildings.size());
}

TEST_F(Designs, ALongDriveEndsAmongOtherCarsThanItBeganWith) {
  generate("fps: 0.01\ndefaults: {frames: 7}");
  DesignNames parked_later;
  for (const StoredObject& car : seen("train", 6, ClassId::car)) {
    if (car.state == "parked") parked_later.insert(car.design);
  }
  EXPECT_FALSE(parked_later.empty());
  EXPECT_EQ(shared(designs("train", 1, ClassId::car), parked_later), 0);
}

TEST_F(Designs, AnotherSeasonHasTheSameCarsAndBarerTrees) {
  generate(R"(
defaults: {frames: 1, objects: {tree: {count: 4, styles: {sycamore: 1}}}}
splits: {train: 1, cold: {same_drive_as: train, overrides: {season: winter}}}
)");
  const auto pixels = [&](const std::string& split) {
    std::int64_t sum = 0;
    for (const StoredObject& tree : seen(split, 0, ClassId::tree)) sum += tree.pixels;
    return sum;
  };
  EXPECT_LT(pixels("cold"), pixels("train"));
  const DesignNames summer = designs("train", 1, ClassId::car);
  EXPECT_GT(2 * shared(summer, designs("cold", 1, ClassId::car)), std::ssize(summer));
}

}  // namespace
}  // namespace everstreet
