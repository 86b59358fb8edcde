#include "scene/art/buildings/families/families.hpp"

#include <map>

#include "scene/art/buildings/families/makers.hpp"
#include "scene/art/catalogue/family.hpp"

namespace everstreet {

std::vector<Style> building_styles() {
  using namespace buildings;
  const std::map<std::string_view, Model (*)(const Ranges&)> makers{{"street_front", make_street_front},
                                                                    {"detached", make_detached},
                                                                    {"half_timbered", make_half_timbered},
                                                                    {"terrace", make_terrace},
                                                                    {"semi", make_semi},
                                                                    {"machiya", make_machiya},
                                                                    {"strip_mall", make_strip_mall},
                                                                    {"factory", make_factory},
                                                                    {"tower", make_tower},
                                                                    {"shed", make_shed},
                                                                    {"silos", make_silos},
                                                                    {"barn", make_barn},
                                                                    {"church", make_church},
                                                                    {"temple", make_temple},
                                                                    {"filling_station", make_filling_station}};
  std::vector<Style> all;
  for (const std::string_view table : {"buildings", "large_buildings"}) {
    for (const std::string_view name : styles_in(table)) {
      all.push_back(tabled_style(ClassId::building, table, name, makers.at(Ranges(table, name, {}).word("family"))));
      // The table of wear does, whatever the style's own says.
      all.back().varies = varies_by::place | varies_by::season;
    }
  }
  return all;
}

}  // namespace everstreet
