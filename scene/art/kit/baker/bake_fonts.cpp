// A program of the build, which writes fonts' outlines as the C++ behind baked_fonts.hpp:
//
//     bake_fonts OUTPUT FACE=FONT... SOURCE...
//
// Every face gets Latin-1 and a few signs. The face `japanese` gets the kana instead. All get the other characters
// that the sources hold. The outlines keep the fonts' whole numbers, so every machine bakes the same.
#include <fmt/core.h>
#include <stb/stb_truetype.h>
#include <utf8.h>

#include <fstream>
#include <iterator>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace {

constexpr char32_t first_japanese = U'\u3000';

std::string contents_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::set<char32_t> usual_characters() {
  std::set<char32_t> characters{U'€', U'←', U'↑', U'→', U'↓'};
  for (const auto& [first, last] : {std::pair(U' ', U'~'), {U'¡', U'ÿ'}, {U'ぁ', U'ん'}, {U'ァ', U'ー'}}) {
    for (char32_t code = first; code <= last; ++code) characters.insert(code);
  }
  return characters;
}

std::string path_of(const stbtt_fontinfo& font, int glyph) {
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetGlyphShape(&font, glyph, &vertices);
  std::string path;
  for (const stbtt_vertex& to : std::span(vertices, count)) {
    if (to.type == STBTT_vmove) path += "M";
    if (to.type == STBTT_vline) path += "L";
    if (to.type == STBTT_vcurve) path += fmt::format("Q{} {} ", to.cx, to.cy);
    if (to.type == STBTT_vcubic) path += fmt::format("C{} {} {} {} ", to.cx, to.cy, to.cx1, to.cy1);
    path += fmt::format("{} {}", to.x, to.y);
  }
  stbtt_FreeShape(&font, vertices);
  return path;
}

/// Empty if the file is no font.
std::string glyph_rows(const std::string& face, const std::string& file, const std::set<char32_t>& characters) {
  const std::string bytes = contents_of(file);
  stbtt_fontinfo font{};
  if (bytes.empty() || stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(bytes.data()), 0) == 0) return {};
  const bool is_japanese = face == "japanese";
  int bottom = 0;
  int top = 0;
  stbtt_GetCodepointBox(&font, is_japanese ? U'国' : U'H', nullptr, &bottom, nullptr, &top);
  std::string rows;
  for (const char32_t code : characters) {
    const int glyph = stbtt_FindGlyphIndex(&font, static_cast<int>(code));
    const std::string path = path_of(font, glyph);
    if (glyph == 0 || is_japanese != (code >= first_japanese) || (path.empty() && code != U' ')) continue;
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
    rows += fmt::format("    {{Typeface::{}, {}, {}, {}, {}, \"{}\"}},\n", face, static_cast<int>(code), advance,
                        bottom, top, path);
  }
  return rows;
}

}  // namespace

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  std::set<char32_t> characters = usual_characters();
  std::vector<std::pair<std::string, std::string>> fonts;
  for (const std::string& argument : std::span(arguments).subspan(1)) {
    if (argument.ends_with("tf")) {
      fonts.emplace_back(argument.substr(0, argument.find('=')), argument.substr(argument.find('=') + 1));
      continue;
    }
    const std::string text = contents_of(argument);
    const auto end = utf8::find_invalid(text.begin(), text.end());
    for (auto at = text.begin(); at != end;) {
      if (const char32_t code = utf8::unchecked::next(at); code > U'ÿ') characters.insert(code);
    }
  }

  std::string source = "#include \"scene/art/kit/baked_fonts.hpp\"\n\nnamespace everstreet {\n";
  source += "static constexpr BakedGlyph glyphs[] = {\n";
  for (const auto& [face, file] : fonts) {
    const std::string rows = glyph_rows(face, file, characters);
    if (rows.empty()) {
      fmt::print(stderr, "error: {} is not a font\n", file);
      return 1;
    }
    source += rows;
  }
  source += "};\nstd::span<const BakedGlyph> baked_glyphs() { return glyphs; }\n}  // namespace everstreet\n";
  // Left alone when it is the same, so that an edit to a source does not compile it again.
  if (contents_of(arguments[0]) == source) return 0;
  return std::ofstream(arguments[0], std::ios::binary) << source << std::flush ? 0 : 1;
}
