// Builds what is drawn of a parcel, in any kind of world. That is only a cache: no rule reads it.
#pragma once

#include "scene/dressing/ground/groundwork.hpp"
#include "scene/dressing/picker.hpp"
#include "scene/roads/street/open_country.hpp"
#include "scene/types/chunk.hpp"

namespace everstreet {

struct DressingOrder {
  std::uint64_t seed = 0;
  /// Objects take even ids, from the first up to this many more.
  std::uint64_t first_id = 2;
  std::uint64_t id_count = 0;
  std::uint32_t materials_off = 0;
  const Town* town = nullptr;      ///< The one that was surveyed.
  const Relief* relief = nullptr;  ///< In the survey's axes.
  const OpenLand* land = nullptr;  ///< Of a tile in open country.
  double tallest_m = 1e9;          ///< No building that is drawn for one lot may be taller.

  // Many tiles share one survey, and these tell them apart.
  LinePlace axes;             ///< The survey's, in the world.
  std::uint64_t serial = 0;   ///< Keys what is drawn for this one.
  std::uint64_t stretch = 0;  ///< Keys what it shares with its neighbours.
  double along_m = 0.0;       ///< How far along the street it begins.
};

/// In the world's axes, from `origin_m`.
struct Dressing {
  dvec3 origin_m{};
  Mesh bulk;    ///< The ground that shows from afar.
  Mesh detail;  ///< Kerbs, paint and ironwork.
  std::vector<PoseRecord> objects;
  std::vector<std::shared_ptr<const Model>> models;  ///< As a chunk's own.
  std::vector<std::size_t> raised;                   ///< The indices of the objects that were built to fit the road.
  std::map<std::size_t, SignalFace> heads;           ///< What each signal head shows, by its index among the objects.
};

/// `lots_about` are the lots of the parcel and of its neighbours.
Dressing dress(const Survey& survey, const Groundwork& groundwork, std::span<const Plot> lots_about,
               const Picker& picker, const DressingOrder& order);

/// Adds one mesh to another.
void append_mesh(Mesh& mesh, const Mesh& added);

/// The middle of the plain that lies under and around the parcels. It follows a position in steps.
dvec3 plain_origin_m(dvec3 position_m);
Chunk dress_plain(dvec3 origin_m, Season season, const Relief& relief = {});

}  // namespace everstreet
