// Writes models into a scratch folder and loads them as a scenario would.
#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/art/make_catalogue.hpp"
#include "scene/scenario/scenario.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet {

/// Quads with no normals. `first` counts the vertices before it in the file.
inline std::string obj_box(vec3 low, vec3 high, int first = 0) {
  std::string text;
  for (int corner = 0; corner < 8; ++corner) {
    text += fmt::format("v {} {} {}\n", (corner & 1) != 0 ? high.x : low.x, (corner & 2) != 0 ? high.y : low.y,
                        (corner & 4) != 0 ? high.z : low.z);
  }
  for (const auto& [a, b, c, d] :
       {std::array{1, 3, 4, 2}, {5, 6, 8, 7}, {1, 2, 6, 5}, {3, 7, 8, 4}, {1, 5, 7, 3}, {2, 4, 8, 6}}) {
    text += fmt::format("f {} {} {} {}\n", first + a, first + b, first + c, first + d);
  }
  return text;
}

inline std::string times(int count, std::string_view piece) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

class Import : public testing::Test {
 protected:
  void put(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << bytes;
  }

  /// Replaces the first `from` in a file.
  void change(const std::filesystem::path& name, const std::string& from, const std::string& to) const {
    std::string text = (std::ostringstream() << std::ifstream(folder / name).rdbuf()).str();
    put(name, text.replace(text.find(from), from.size(), to));
  }

  void put_triangle_points() const {
    const std::array<float, 9> points{0, 0, 0, 1, 0, 0, 0, 1, 0};
    put("data/my points.bin", {reinterpret_cast<const char*>(points.data()), sizeof points});
  }

  /// `entries` is the scenario's `models`, from its second line on.
  ImportedModels load_all(const std::string& entries) {
    const auto scenario = parse_scenario("models:\n" + entries, folder / "street.yaml");
    testing::internal::CaptureStderr();
    try {
      ImportedModels imported = import_models(scenario->models());
      warnings = testing::internal::GetCapturedStderr();
      return imported;
    } catch (...) {
      testing::internal::GetCapturedStderr();
      throw;
    }
  }

  Model load(const std::string& keys) { return load_all("- {" + keys + "}\n").models.at(0); }

  std::string error_of(const std::string& keys) {
    try {
      load(keys);
    } catch (const InputError& error) {
      return error.what();
    }
    return "no error";
  }

  ScratchFolder folder;
  std::string warnings;
};

inline bool mentions(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

inline void expect_box(const Model& model, vec3 low_m, vec3 high_m) {
  const Bounds box = model.lods[0].mesh.bounds();
  EXPECT_LT(glm::distance(box.low, low_m), 1e-3f) << box.low.x << " " << box.low.y << " " << box.low.z;
  EXPECT_LT(glm::distance(box.high, high_m), 1e-3f) << box.high.x << " " << box.high.y << " " << box.high.z;
}

inline float area_of(const Mesh& mesh) {
  float sum = 0.0f;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto at = [&](int corner) { return mesh.vertices[mesh.indices[first + corner]].position_m; };
    sum += 0.5f * glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
  }
  return sum;
}

}  // namespace everstreet
