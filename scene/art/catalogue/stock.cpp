#include "scene/art/catalogue/stock.hpp"

#include <algorithm>
#include <bit>

#include "core/error.hpp"

namespace everstreet {
namespace {

/// How a model of an endless style is numbered: between the catalogue's numbers and a chunk's own.
struct Shelf {
  std::uint32_t variant : 8;
  std::uint32_t place : 4;
  std::uint32_t region : 4;
  std::uint32_t style : 14;
  std::uint32_t mark : 2 = 1;
};

bool is_on_shelf(std::uint32_t number) { return std::bit_cast<Shelf>(number).mark == Shelf{}.mark; }

/// A design lasts for about 2 km of street, or for so many plays of a restarted stage.
constexpr std::int64_t lifetime_tiles = 96;
constexpr std::int64_t lifetime_restarts = 12;

/// Restarts build the most and show the least of it, so they keep a third as many of what is slow to build.
int kept_at_a_time(const Style& style, const Stock::Settings& settings) {
  const bool is_slow = style.class_id == ClassId::tree || style.class_id == ClassId::building ||
                       has_trait(style.class_id, class_trait::vehicle | class_trait::human);
  return settings.restarts && is_slow ? (style.variants + 2) / 3 : style.variants;
}

}  // namespace

Stock Stock::at(std::int64_t tiles, Season season) const {
  Stock other = *this;
  other.settings.tiles = tiles;
  other.settings.season = season;
  return other;
}

std::uint32_t Stock::variant(const CatalogueStyle& style, int index, Locality locality) const {
  EVERSTREET_ASSERT(index >= 0 && index < style.model_count);
  if (!style.endless) return style.first_model + index;
  const Place place = (style.endless->varies & varies_by::place) != 0 ? locality.place : Place::high_street;
  return std::bit_cast<std::uint32_t>(Shelf{static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(place),
                                            static_cast<std::uint32_t>(locality.region),
                                            static_cast<std::uint32_t>(&style - catalogue_->styles().data())});
}

const std::shared_ptr<const Model>& Stock::built(std::uint32_t number) const {
  const auto shelf = std::bit_cast<Shelf>(number);
  const Style& style = catalogue_->styles().at(shelf.style).endless.value();
  const int kept = kept_at_a_time(style, settings);
  const int slot = static_cast<int>(shelf.variant) % kept;
  const std::uint64_t family = Random(name_key(style.name), "family", static_cast<int>(style.class_id), slot).key();

  // Wires run from pole to pole, so poles stay the same along a street. The others are renewed one by one.
  const std::int64_t tiles = style.class_id == ClassId::pole ? 0 : settings.tiles;
  const std::int64_t age = tiles + settings.restarts.value_or(0) * (lifetime_tiles / lifetime_restarts);
  const std::int64_t generation = (age + static_cast<std::int64_t>(family % lifetime_tiles)) / lifetime_tiles;

  return shared_->designs.get(
      style, {.key = Random(settings.design_seed, "design", family, generation).key(),
              .variant = kept == style.variants ? slot : static_cast<int>((slot + generation * kept) % style.variants),
              .locality = {static_cast<Place>(shelf.place), static_cast<WorldRegion>(shelf.region)},
              .season = (style.varies & varies_by::season) != 0 ? settings.season : Season::summer});
}

const Model& Stock::operator[](std::uint32_t number) const {
  if (is_on_shelf(number)) return *built(number);
  return number < first_own_model ? catalogue_->models()[number] : shared_->fleet[number];
}

std::shared_ptr<const Model> Stock::design(std::uint32_t number) const {
  return is_on_shelf(number) ? built(number) : nullptr;
}

std::uint32_t Stock::enlist(std::uint32_t number) const {
  return is_on_shelf(number) ? shared_->fleet.enlist(built(number)) : number;
}

std::shared_ptr<const Model> Stock::fitted(std::uint32_t number, Locality locality, float lot_width_m,
                                           std::uint64_t lot_key) const {
  // LODs that are finer than this are needed only within about 100 m, and are nine tenths of a building.
  constexpr float finest_kept_m = 0.15f;
  if (!is_on_shelf(number) || settings.is_shared) return nullptr;
  const auto shelf = std::bit_cast<Shelf>(number);
  const Style* style = &catalogue_->styles().at(shelf.style).endless.value();
  const Brief brief{Random(settings.design_seed, "lot", lot_key).key(), static_cast<int>(shelf.variant), locality,
                    (style->varies & varies_by::season) != 0 ? settings.season : Season::summer, lot_width_m};
  Model model = build_design(*style, brief);
  const auto coarse = std::ranges::find_if(model.lods, [&](const Lod& lod) { return lod.error_m >= finest_kept_m; });
  if (coarse != model.lods.begin() && coarse != model.lods.end()) {
    model.lods.erase(model.lods.begin(), coarse);
    model.whole = [style, brief] { return build_design(*style, brief); };
  }
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace everstreet
