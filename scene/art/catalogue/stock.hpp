// The models that are to be had at one point of a drive. Each endless style has a few designs at a time, and each of
// those gives way to a new one after a while, so that neither memory nor the time for building grows with the drive.
#pragma once

#include "scene/art/catalogue/catalogue.hpp"
#include "scene/art/catalogue/design_cache.hpp"
#include "scene/art/catalogue/fleet.hpp"

namespace everstreet {

/// Copies share a cache and a fleet. It knows three kinds of number: the catalogue's, the fleet's, and those that
/// variant() gives for endless styles, which mean something only to a stock with the same settings.
class Stock {
 public:
  struct Settings {
    std::uint64_t design_seed = 0;
    /// Whether other drives have the seed too. No lot then has a building of its own, which those would not show.
    bool is_shared = false;
    /// Under `restart`, how often the stage has played before.
    std::optional<std::int64_t> restarts{};
    std::int64_t tiles = 0;  ///< How far the ego has come on the endless street.
    Season season = Season::summer;
  };

  /// The catalogue must outlive it and its copies.
  Stock(const Catalogue& catalogue) : catalogue_(&catalogue), shared_(std::make_shared<Shared>()) {}

  Settings settings;

  [[nodiscard]] Stock at(std::int64_t tiles, Season season) const;
  [[nodiscard]] const Catalogue& catalogue() const { return *catalogue_; }
  [[nodiscard]] Fleet& fleet() const { return shared_->fleet; }

  /// The number of one of a style's `model_count` models.
  [[nodiscard]] std::uint32_t variant(const CatalogueStyle& style, int index, Locality locality) const;
  /// Builds it if need be. The answer lasts until the next trim().
  [[nodiscard]] const Model& operator[](std::uint32_t number) const;
  /// Null unless it is a number of an endless style.
  [[nodiscard]] std::shared_ptr<const Model> design(std::uint32_t number) const;
  /// The number by which an agent or an actor can name the model. Only one thread may ask.
  [[nodiscard]] std::uint32_t enlist(std::uint32_t number) const;

  /// A design of the same style as a building of the stock, for one lot. It comes without its finer LODs. Null if
  /// the style is not endless or the designs are shared.
  [[nodiscard]] std::shared_ptr<const Model> fitted(std::uint32_t number, Locality locality, float lot_width_m,
                                                    std::uint64_t lot_key) const;

  /// See DesignCache::trim.
  void trim() const { shared_->designs.trim(); }

 private:
  struct Shared {
    DesignCache designs;
    Fleet fleet;
  };

  [[nodiscard]] const std::shared_ptr<const Model>& built(std::uint32_t number) const;

  const Catalogue* catalogue_;
  std::shared_ptr<Shared> shared_;
};

}  // namespace everstreet
