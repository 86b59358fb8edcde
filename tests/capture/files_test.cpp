#include <fmt/core.h>
#include <gtest/gtest.h>

#include <charconv>
#include <limits>
#include <map>

#include "capture/files/json_text.hpp"
#include "capture/files/line_file.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/image/png.hpp"
#include "capture/image/rgb_image.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet {
namespace {

template <typename Sample>
void expect_png_round_trips(std::uint64_t seed) {
  const ScratchFolder folder;
  Random random(seed, "png test");
  const int width = random.integer(1, 300);
  const int height = random.integer(1, 200);
  const int channels = seed % 2 == 0 ? 1 : 3;
  // Noise does not compress, which tries the bound on the file's size; a narrow range does.
  const int largest = seed % 3 == 0 ? 1 : std::numeric_limits<Sample>::max();
  std::vector<Sample> samples(width * height * channels);
  for (Sample& sample : samples) sample = random.integer(0, largest);

  write_file(folder / "a.png", encode_png(width, height, samples));
  const Image<Sample> read = read_png<Sample>(folder / "a.png");
  EXPECT_EQ(read.width, width);
  EXPECT_EQ(read.channels, channels);
  EXPECT_TRUE(read.samples == samples) << "seed " << seed;
}

TEST(Png, LibspngReadsBackWhatWeWrite) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    expect_png_round_trips<std::uint8_t>(seed);
    expect_png_round_trips<std::uint16_t>(seed);
  }
}

TEST(Png, ATruncatedFileOrTheWrongDepthIsAnError) {
  const ScratchFolder folder;
  const std::string png = encode_png(40, 30, std::vector<std::uint16_t>(1200, 513));
  write_file(folder / "whole.png", png);
  write_file(folder / "half.png", png.substr(0, png.size() / 2));
  EXPECT_THROW(read_png<std::uint8_t>(folder / "whole.png"), RunError);
  EXPECT_THROW(read_png<std::uint16_t>(folder / "half.png"), RunError);
}

TEST(RgbImage, CaptionsAreDrawnAndClipped) {
  RgbImage image(30, 12, Rgb{0, 0, 0});
  image.write("Hé, a line longer than the image", -2, 0, 1, {255, 0, 0});
  const auto lit = std::ranges::count(image.samples(), 255);
  EXPECT_GT(lit, 20);
  EXPECT_LT(lit, 30 * 12 / 2);
}

TEST(CsvField, NoTextBecomesAFormulaAndNumberedRoadsKeepTheirNames) {
  const std::map<std::string, std::string> fields{{"=1+1", "'=1+1"},
                                                  {"+1", "'+1"},
                                                  {"-2+3", "'-2+3"},
                                                  {"-E1", "'-E1"},
                                                  {"@SUM(A1)", "'@SUM(A1)"},
                                                  {" =1", "' =1"},
                                                  {"\t=1", "\"'\t=1\""},
                                                  {"=A(\"b\",1)", R"csv("'=A(""b"",1)")csv"},
                                                  {"'x", "''x"},
                                                  {"a;=1", "\"a;=1\""},
                                                  {"-4711#2_0", "-4711#2_0"},
                                                  {"-1.5", "-1.5"},
                                                  {":j_0", ":j_0"},
                                                  {"a=1", "a=1"},
                                                  {"", ""}};
  for (const auto& [text, field] : fields) EXPECT_EQ(csv_field(text), field);
}

TEST(JsonText, NumbersHaveTheShortestDigitsThatReadBackExactly) {
  Random random(1, "json test");
  for (int trial = 0; trial < 20'000; ++trial) {
    const double numerator = random.integer(-1'000'000, 1'000'000);
    const double number = numerator / random.integer(1, 1'000'000'000);
    const std::string text = json_text(number);
    double read = 0.0;
    std::from_chars(text.data(), text.data() + text.size(), read);
    ASSERT_EQ(read, number) << text;
    ASSERT_EQ(json_text(static_cast<float>(number)), fmt::format("{}", static_cast<float>(number)));
    ASSERT_EQ(text, fmt::format("{}", number));
  }
  EXPECT_EQ(json_text(0.1f), "0.1");
  EXPECT_EQ(json_text(std::numeric_limits<double>::infinity()), "null");
}

TEST(JsonText, AnyBytesBecomeAValidString) {
  EXPECT_EQ(json_text("é\"\\\n\xff\xed\xa0\x80\xc3"), R"("é\"\\\n)"
                                                      "\ufffd\ufffd\ufffd\ufffd\ufffd\"");
  EXPECT_EQ(JsonObject().add("1.0,", "a 1.0").add("b", "").text(), R"({"1.0,": "a 1.0", "b": ""})");
}

TEST(JsonText, MatricesAreListsOfRows) {
  const JsonObject object = JsonObject().add("pose", affine(dmat3(1.0), {4, 5, 6})).add("ok", true);
  EXPECT_EQ(object.text(), R"({"pose": [[1, 0, 0, 4], [0, 1, 0, 5], [0, 0, 1, 6], [0, 0, 0, 1]], "ok": true})");
}

TEST(Png, HasTheSameBytesWhereverTheEncodersMemoryLies) {
  // Small and repetitive, so that a stray entry among the compressor's few hashes changes which matches it finds.
  std::vector<std::vector<std::uint8_t>> rows(20, std::vector<std::uint8_t>(60));
  std::vector<std::string> first;
  first.reserve(rows.size());
  Random random(1, "rows");
  for (std::vector<std::uint8_t>& row : rows) {
    for (std::uint8_t& sample : row) sample = random.bits() % 2;
    first.push_back(encode_png(60, 1, row));
  }
  std::vector<std::string> ballast(200);
  for (std::string& block : ballast) {
    block.resize(80'000);
    for (std::size_t row = 0; row < rows.size(); ++row) ASSERT_EQ(encode_png(60, 1, rows[row]), first[row]);
  }
}

}  // namespace
}  // namespace everstreet
