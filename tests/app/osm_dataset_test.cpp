// A dataset of a map with real buildings, through the real program.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"
#include "tests/scene/roads/maps/small_osm.hpp"

namespace everstreet {
namespace {

TEST(OsmDataset, LabelsItsBuildingsRecordsItsSourceAndIsTheSameInShards) {
  using testing::HasSubstr;
  const ScratchFolder scratch;
  OsmText osm = whole_town();
  for (int block = -6; block < 7; ++block) {
    for (const double y_m : {12.0, -50.0, -120.0, -190.0})
      osm.box({40.0 * block + 12, y_m}, {40.0 * block + 30, y_m + 30}, "building=apartments height=17");
  }
  write_file(scratch / "town.osm", osm.text());
  write_file(scratch / "town.net.xml", placed_network);
  write_file(scratch / "town.yaml", R"(
world: {kind: network, file: town.net.xml, osm: town.osm}
traffic: {vehicles: 1, pedestrians: 0, warmup_s: 0}
fps: 1
quality: fast
outputs: [rgb, semantic, instance, depth, flow]
cameras: [{width: 96, height: 54}]
stages: [{name: drive, frames: 6}]
)");
  const auto run = [&](std::vector<std::string> arguments) {
    const Outcome outcome = run_program(std::move(arguments));
    EXPECT_EQ(outcome.status, 0) << outcome.err << outcome.out;
  };
  run({"generate", scratch / "town.yaml", "--out", scratch / "whole"});
  run({"verify", scratch / "whole"});
  run({"generate", scratch / "town.yaml", "--out", scratch / "shard", "--shard", "1/2"});
  const std::string last_meta = "train/000/front/meta/000005.json";
  EXPECT_EQ(read_file(scratch / "shard" / last_meta), read_file(scratch / "whole" / last_meta));

  int buildings = 0;
  const nlohmann::json meta = nlohmann::json::parse(read_file(scratch / "whole/train/000/front/meta/000000.json"));
  for (const nlohmann::json& object : meta.at("objects")) {
    if (object["class"] != "building") continue;
    ++buildings;
    EXPECT_EQ(object["style"], "apartment");
    EXPECT_NEAR(object["size_m"][1].get<double>(), 30.0, 2.0);
    EXPECT_NEAR(object["size_m"][2].get<double>(), 17.0, 1.5);
  }
  EXPECT_GT(buildings, 0);

  const nlohmann::json manifest = nlohmann::json::parse(read_file(scratch / "whole/manifest.json"));
  EXPECT_TRUE(manifest["inputs"].contains("town.osm"));
  EXPECT_THAT(manifest["attribution"][0].dump(),
              testing::AllOf(HasSubstr("OpenStreetMap contributors"), HasSubstr("ODbL")));
  EXPECT_THAT(read_file(scratch / "whole/index.html"), HasSubstr("OpenStreetMap contributors"));
  run({"export", scratch / "whole", "--format", "coco", "--out", scratch / "coco"});
  EXPECT_THAT(read_file(scratch / "coco/ATTRIBUTION.txt"), HasSubstr("OpenStreetMap contributors"));
  EXPECT_THAT(nlohmann::json::parse(read_file(scratch / "coco/annotations/instances_train.json"))["licenses"].dump(),
              HasSubstr("ODbL"));

  write_file(scratch / "town.osm", with_replaced(osm.text(), "\"17\"", "\"18\""));
  EXPECT_THAT(run_program({"generate", scratch / "town.yaml", "--out", scratch / "shard"}).err,
              HasSubstr("town.osm has changed"));
}

}  // namespace
}  // namespace everstreet
