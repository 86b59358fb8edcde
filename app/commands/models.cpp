// `models`: lists the styles, or draws some on a turntable sheet.
#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "app/output_files.hpp"
#include "app/shared_options.hpp"
#include "app/sheets/turntable.hpp"
#include "core/error.hpp"
#include "core/parallel.hpp"
#include "scene/art/builtin_styles.hpp"
#include "scene/scenario/scenario_catalogue.hpp"

namespace everstreet {
namespace {

struct ModelsArguments {
  std::vector<std::string> names;
  std::string scenario;
  std::string out;
  std::optional<int> variant;
  bool all_variants = false;
  std::optional<int> designs;
  int design_seed = 0;
  std::string place = "high_street";
  std::string region = "europe";
  std::string season = "summer";
  std::string quality = "standard";
  Hardware hardware;
  TurntableSettings sheet;
};

/// A built-in style, or one of the user's.
struct OfferedStyle {
  ClassId class_id;
  std::string name;
  int variants;
  std::function<Model(int)> build;
  bool is_endless = false;
};

struct ChosenModel {
  OfferedStyle style;
  int variant;
};

template <class Enum, class Names>
Enum named_in(const Names& names, const std::string& name) {
  return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

std::vector<OfferedStyle> offered_styles(const Catalogue& imported, const ModelsArguments& arguments) {
  std::vector<OfferedStyle> styles;
  for (const Style& style : builtin_styles()) {
    const auto build = [&](int number) {
      return build_design(style, {Random(arguments.design_seed, "shown design", name_key(style.name), number).key(),
                                  number % style.variants,
                                  {named_in<Place>(place_names, arguments.place),
                                   named_in<WorldRegion>(region_names, arguments.region)},
                                  named_in<Season>(season_names, arguments.season)});
    };
    styles.push_back({style.class_id, std::string(style.name), style.variants, build, style.variants > 0});
  }
  for (const CatalogueStyle& style : imported.styles()) {
    styles.push_back({style.class_id, style.name, style.model_count,
                      [&](int variant) { return imported.models()[style.first_model + variant]; }});
  }
  return styles;
}

bool answers_to(const OfferedStyle& style, const std::string& name, const ClassTable& classes) {
  const std::string& class_name = classes[style.class_id].name;
  return name == style.name || name == class_name || name == fmt::format("{}/{}", class_name, style.name);
}

void list_styles(const std::vector<OfferedStyle>& styles, const ClassTable& classes) {
  for (const ClassInfo& info : classes.all()) {
    std::string line;
    for (const OfferedStyle& style : styles) {
      if (style.class_id != info.id) continue;
      line += fmt::format("{}{}", line.empty() ? "" : ", ", style.name);
      if (style.variants > 1 && !style.is_endless) line += fmt::format(" ({} variants)", style.variants);
    }
    if (!line.empty()) print_text(fmt::format("{:<13} {}\n", info.name, line));
  }
}

std::vector<ChosenModel> choose_models(const ModelsArguments& arguments, const std::vector<OfferedStyle>& styles,
                                       const ClassTable& classes) {
  std::vector<ChosenModel> chosen;
  for (const std::string& name : arguments.names) {
    const std::size_t before = chosen.size();
    for (const OfferedStyle& style : styles) {
      if (!answers_to(style, name, classes)) continue;
      const int first = arguments.all_variants ? 0 : arguments.variant.value_or(0);
      const int end = first + arguments.designs.value_or(arguments.all_variants ? style.variants : 1);
      for (int variant = first; variant < end && (style.is_endless || variant < style.variants); ++variant)
        chosen.push_back({style, variant});
    }
    if (chosen.size() == before) {
      const std::string variant = arguments.variant ? fmt::format(" with a variant {}", *arguments.variant) : "";
      throw InputError(
          fmt::format("no model{} has the style or class '{}'; `everstreet models` lists them", variant, name));
    }
  }
  return chosen;
}

void print_model(const Model& model, int variant, const ClassTable& classes) {
  std::string lods;
  for (const Lod& lod : model.lods) lods += fmt::format("  {} ({:.3g} m)", lod.mesh.triangle_count(), lod.error_m);
  const vec3 size_m = model.bounds.size();
  print_text(fmt::format("{}/{} {}: {:.2f} x {:.2f} x {:.2f} m; triangles (error) by LOD:{}\n",
                         classes[model.class_id].name, model.style, variant, size_m.x, size_m.y, size_m.z, lods));
}

ExitStatus run_models(ModelsArguments& arguments) {
  ClassTable classes;
  Catalogue imported;
  if (!arguments.scenario.empty()) {
    const auto scenario = load_scenario(arguments.scenario);
    classes = scenario->classes();
    ImportedModels models = import_models(scenario->models());
    check_output_files({{"--out", arguments.out}}, arguments.scenario, *scenario, models);
    add_imported(imported, std::move(models));
  }
  const std::vector<OfferedStyle> styles = offered_styles(imported, arguments);
  if (arguments.names.empty()) {
    if (!arguments.out.empty())
      throw InputError("--out needs a style or a class to draw; `everstreet models` lists them");
    list_styles(styles, classes);
    return ExitStatus::success;
  }
  const std::vector<ChosenModel> chosen = choose_models(arguments, styles, classes);
  std::vector<Model> built(chosen.size());
  parallel_for(chosen.size(),
               [&](std::size_t index) { built[index] = chosen[index].style.build(chosen[index].variant); });
  Catalogue catalogue;
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    catalogue.add(chosen[index].style.class_id, chosen[index].style.name, 1.0f, {std::move(built[index])});
    print_model(catalogue.models().back(), chosen[index].variant, classes);
  }
  if (arguments.out.empty()) return ExitStatus::success;

  arguments.sheet.quality = named_in<Quality>(quality_names, arguments.quality);
  arguments.sheet.context = {.device = arguments.hardware.device, .threads = arguments.hardware.threads};
  turntable_sheet(catalogue, classes, arguments.sheet).save(arguments.out);
  return ExitStatus::success;
}

Option sides_option(std::vector<float>& sides_deg) {
  return {"--sides", "DEG,...", "Where the camera stands, from the front towards the left (default 35,90,150,0)",
          [&sides_deg](const std::string& text) {
            sides_deg.clear();
            std::istringstream list(text + ",");
            for (std::string side; std::getline(list, side, ',');) sides_deg.push_back(parse_real(side, -360, 360));
          }};
}

}  // namespace

Command models_command() {
  auto arguments = std::make_shared<ModelsArguments>();
  TurntableSettings& sheet = arguments->sheet;
  return {
      "models",
      "List the models' styles, or draw some from several sides",
      {list_option("NAME", "", arguments->names, "A style, a class, or class/style"),
       text_option("--scenario", "FILE", arguments->scenario, "Add the models of this scenario"),
       text_option("--out", "FILE.png", arguments->out, "The sheet to draw; without it, only sizes are printed"),
       integer_option("--variant", arguments->variant, 0, 1000, "Which of a style's models (default 0)"),
       flag("--all-variants", arguments->all_variants, "As many models of each style as a street has at a time"),
       integer_option("--designs", arguments->designs, 1, 200, "This many models of each style"),
       integer_option("--design-seed", arguments->design_seed, 0, 1000000000, "Other designs"),
       choice_option("--place", {place_names.begin(), place_names.end()}, arguments->place, "Default high_street"),
       choice_option("--region", {region_names.begin(), region_names.end()}, arguments->region, "Default europe"),
       choice_option("--season", {season_names.begin(), season_names.end()}, arguments->season, "Default summer"),
       integer_option("--lod", sheet.lod, 0, 100, "The level of detail; 0 is the finest"),
       integer_option("--width", sheet.tile_size.x, 16, 4096, "Of a tile (default 400)"),
       integer_option("--height", sheet.tile_size.y, 16, 4096, "Of a tile (default 300)"),
       integer_option("--columns", sheet.columns, 1, 100, "Tiles in a row"),
       sides_option(sheet.sides_deg),
       real_option("--elevation", "DEG", sheet.elevation_deg, -20, 89, "How steeply the camera looks down (default 8)"),
       real_option("--zoom", "FACTOR", sheet.zoom, 0.02, 100, "Above 1 for a close-up"),
       real_option("--look-at", "M", sheet.look_at_m, -100, 1000, "The height at a tile's centre"),
       real_option("--phase", "CYCLES", sheet.phase, 0, 1, "Walk or pedal, at this point of the cycle"),
       real_option("--phase-step", "CYCLES", sheet.phase_step, 0, 1, "Advance the phase from one side to the next"),
       integer_option("--colors", sheet.colors, 0, 10000, "Another draw from the palettes"),
       real_option("--hour", "H", sheet.light.time_h, 0, 24, "The time of day (default 9.5)"),
       choice_option("--quality", {quality_names.begin(), quality_names.end()}, arguments->quality, "Default standard"),
       device_option(arguments->hardware),
       threads_option(arguments->hardware)},
      [arguments] { return run_models(*arguments); }};
}

}  // namespace everstreet
