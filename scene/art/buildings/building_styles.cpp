#include "scene/art/buildings/building_styles.hpp"

#include "core/random.hpp"
#include "scene/art/buildings/building.hpp"

namespace everstreet {
namespace buildings {
namespace {

using enum Cladding;
using enum Roof;
using enum Glazing;
using enum Dressing;
using enum Feature;
using enum Entrance;

// Columns: width in metres, storeys, bays, window width in metres, and then a Plan's other fields in order.

constexpr Proportions house_proportions{.ground_storey_m = 3.15f, .storey_m = 2.85f, .sill_m = 0.8f, .head_m = 0.5f};
constexpr auto house_plans = std::to_array<Plan>({
    {7.2f, 2, 3, 1.05f, brick, pitched, sash, lintel, none, door},
    {7.6f, 3, 3, 1.05f, brick, flat, georgian, arch, none, door},
    {7.0f, 2, 2, 1.3f, plaster, gabled, casement, surround, shutters, door},
    {7.8f, 3, 3, 1.15f, brick, stepped, cross, arch, none, door},
    {7.4f, 2, 3, 1.0f, siding, gabled, sash, surround, none, door},
    {8.4f, 3, 3, 1.1f, plaster, mansard, cross, hood, juliets, door},
    {9.2f, 2, 3, 1.2f, brick, pitched, cross, lintel, oriel, door},
    {9.6f, 2, 3, 1.1f, plaster, hipped, casement, lintel, shutters, door},
    {10.2f, 2, 3, 1.6f, brick, pitched, cross, lintel, cross_gable, garage},
    {10.8f, 3, 4, 1.1f, plaster, pitched, cross, surround, quoins, door},
    {9.0f, 3, 3, 1.7f, plaster, flat, plain, bare, none, garage},
    {12.4f, 2, 5, 1.05f, stone, pitched, georgian, lintel, none, door},
});

constexpr Proportions store_proportions{.storey_m = 3.05f, .sill_m = 0.75f, .head_m = 0.55f};
constexpr auto store_plans = std::to_array<Plan>({
    {7.0f, 3, 3, 1.05f, brick, flat, sash, lintel, none, shops, {"BAKERY"}},
    {7.4f, 2, 3, 1.0f, plaster, pitched, casement, surround, shutters, shops, {"CAFE"}},
    {7.8f, 3, 3, 1.1f, brick, gabled, cross, arch, none, shops, {"BOOKS"}},
    {7.6f, 3, 3, 1.1f, plaster, mansard, cross, hood, none, shops, {"PHARMACY"}},
    {8.6f, 2, 3, 1.15f, brick, flat, sash, arch, pilasters, shops, {"HARDWARE"}},
    {9.2f, 3, 3, 1.2f, brick, pitched, sash, lintel, oriel, shops, {"GROCERY"}},
    {9.8f, 2, 4, 1.05f, plaster, pitched, georgian, surround, quoins, shops, {"FLOWERS", "BARBER"}},
    {10.4f, 3, 4, 1.7f, plaster, flat, plain, bare, none, shops, {"PHONES", "NOODLE BAR"}},
    {10.8f, 3, 4, 1.2f, stone, mansard, cross, surround, juliets, shops, {"FASHION"}},
    {11.8f, 2, 5, 1.05f, brick, pitched, sash, arch, none, shops, {"BUTCHER", "NEWS & TOBACCO"}},
    {12.8f, 3, 5, 1.15f, brick, flat, sash, hood, quoins, shops, {"PIZZERIA", "LAUNDRY"}},
    {13.6f, 2, 4, 2.6f, concrete, flat, plain, bare, none, shops, {"SUPERMARKET"}},
});

constexpr Proportions apartment_proportions{.ground_storey_m = 3.6f, .storey_m = 3.0f, .sill_m = 0.8f, .head_m = 0.55f};
constexpr auto apartment_plans = std::to_array<Plan>({
    {7.4f, 4, 3, 1.1f, brick, flat, sash, lintel, fire_escape, shops, {"DELI"}},
    {7.8f, 5, 3, 1.1f, plaster, pitched, cross, surround, iron_balconies, door},
    {7.2f, 4, 2, 2.0f, brick, flat, plain, bare, panel_balconies, door},
    {9.4f, 4, 3, 1.25f, brick, mansard, cross, arch, oriel, door},
    {10.0f, 5, 4, 1.1f, stone, mansard, casement, hood, juliets, shops, {"OPTICIAN", "TAILOR"}},
    {10.8f, 4, 4, 1.05f, plaster, hipped, casement, surround, shutters, shops, {"RESTAURANT"}},
    {9.8f, 5, 4, 1.1f, brick, flat, sash, arch, fire_escape, door},
    {12.2f, 6, 4, 1.8f, plaster, flat, plain, bare, panel_balconies, door},
    {13.0f, 4, 5, 1.15f, plaster, pitched, cross, hood, iron_balconies, shops, {"COFFEE HOUSE", "VINTAGE"}},
    {13.8f, 4, 5, 1.2f, brick, pitched, cross, lintel, quoins, door},
});

constexpr Proportions office_proportions{.storey_m = 3.3f, .sill_m = 0.75f, .head_m = 0.45f};
constexpr auto office_plans = std::to_array<Plan>({
    {7.6f, 4, 3, 2.3f, glass, flat, plain, bare, pilasters, lobby, {"OFFICES"}},
    {7.9f, 4, 3, 1.7f, brick, flat, industrial, arch, pilasters, lobby, {"STUDIOS"}},
    {9.6f, 5, 4, 2.3f, concrete, flat, plain, bare, none, lobby, {"INSURANCE"}},
    {10.6f, 4, 4, 1.6f, stone, flat, cross, lintel, pilasters, lobby, {"BANK"}},
    {10.0f, 3, 4, 1.9f, brick, flat, plain, bare, none, lobby, {"CLINIC"}},
    {12.6f, 5, 5, 2.4f, glass, flat, plain, bare, pilasters, lobby, {"OFFICES"}},
    {13.6f, 5, 5, 1.7f, stone, flat, plain, bare, none, lobby, {"HOTEL"}},
});

Model build_house(int variant) {
  return make_building(house_plans[variant], house_proportions, name_key("house") + variant);
}

Model build_store(int variant) {
  return make_building(store_plans[variant], store_proportions, name_key("store") + variant);
}

Model build_apartment(int variant) {
  return make_building(apartment_plans[variant], apartment_proportions, name_key("apartment") + variant);
}

Model build_office(int variant) {
  return make_building(office_plans[variant], office_proportions, name_key("office") + variant);
}

}  // namespace
}  // namespace buildings

std::vector<Style> building_styles() {
  return {{ClassId::building, "house", 3.0f, buildings::house_plans.size(), buildings::build_house},
          {ClassId::building, "store", 3.0f, buildings::store_plans.size(), buildings::build_store},
          {ClassId::building, "apartment", 2.5f, buildings::apartment_plans.size(), buildings::build_apartment},
          {ClassId::building, "office", 1.0f, buildings::office_plans.size(), buildings::build_office}};
}

}  // namespace everstreet
