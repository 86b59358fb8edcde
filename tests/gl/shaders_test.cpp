#include "gl/driver/shaders.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "core/error.hpp"
#include "gl/driver/context.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet::gl {
namespace {

/// With LENS. A surface's many variants use the lens alike, so only the fullest are taken.
std::vector<ShaderVariant> lens_variants() {
  std::vector<ShaderVariant> variants;
  for (const ShaderVariant& variant : shader_variants()) {
    if (variant.name != "shading/surface.comp" || variant.defines.size() >= 6)
      variants.emplace_back(variant).defines.emplace_back("LENS");
  }
  return variants;
}

// Drivers differ in what they let pass, so the reference compiler has the last word.
TEST(Shaders, EveryVariantPassesGlslang) {
  if (std::system("command -v glslangValidator > /dev/null") != 0) GTEST_SKIP() << "glslang-tools is not installed";
  const ScratchFolder folder;
  std::vector<ShaderVariant> variants = shader_variants();
  for (const ShaderVariant& variant : shader_variants()) variants.emplace_back(variant).defines.emplace_back("WIDE");
  for (const ShaderVariant& variant : lens_variants()) {
    variants.push_back(variant);
    variants.emplace_back(variant).defines.emplace_back("WIDE");
  }
  variants.push_back({"screen/false_color.comp"});
  for (const ShaderVariant& variant : variants) {
    std::string prefix;
    for (const std::string& define : variant.defines) prefix += define + "-";
    for (const std::filesystem::path file : variant.files()) {
      std::ofstream(folder / (prefix + file.filename().string())) << shader_source(file, variant.defines);
    }
  }
  setenv("SHADER_FOLDER", folder.path().c_str(), 1);
  EXPECT_EQ(std::system(R"(log=$(glslangValidator "$SHADER_FOLDER"/*) || { echo "$log"; exit 1; })"), 0);
}

TEST(Shaders, AnErrorNamesItsOwnFileAndLine) {
  // The macro breaks a function's definition, in a file that the shader includes.
  std::ifstream file("shaders/include/packing.glsl");
  int line_number = 1;
  for (std::string line; std::getline(file, line) && !line.starts_with("ivec2 next_pixel(");) ++line_number;
  const Context context;
  const auto place = fmt::format("shaders/include/packing.glsl:{}", line_number);
  EXPECT_THAT(
      [] {
        build_program({"labels/pack_albedo.comp", {"next_pixel 1"}}, false);
      },
      testing::ThrowsMessage<RunError>(testing::HasSubstr(place)));
}

// tests/outside/radeon_test.py gives this a driver where there is no card.
TEST(Shaders, AGpusDriverBuildsEveryVariant) {
  const Context context;
  if (context.device().is_software) GTEST_SKIP() << "there is only " << context.renderer();
  for (const ShaderVariant& variant : shader_variants()) EXPECT_NO_THROW(build_program(variant, true));
  for (const ShaderVariant& variant : lens_variants()) EXPECT_NO_THROW(build_program(variant, true));
  std::cout << shader_variants().size() << " variants were built by " << context.renderer() << '\n';
}

}  // namespace
}  // namespace everstreet::gl
