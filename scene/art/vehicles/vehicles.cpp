#include "scene/art/vehicles/vehicles.hpp"

#include "scene/art/catalogue/family.hpp"
#include "scene/art/vehicles/bus.hpp"
#include "scene/art/vehicles/car.hpp"
#include "scene/art/vehicles/motorcycle.hpp"
#include "scene/art/vehicles/tram.hpp"
#include "scene/art/vehicles/truck.hpp"

namespace everstreet {

std::vector<Style> vehicle_styles() {
  std::vector<Style> styles;
  for (const std::vector<Style>& own :
       {families(ClassId::car, "cars", sample_car, build_car),
        families(ClassId::truck, "trucks", sample_truck, build_truck),
        families(ClassId::bus, "buses", sample_bus, build_bus),
        families(ClassId::motorcycle, "motorcycles", sample_motorcycle, build_motorcycle),
        families(ClassId::train, "trams", sample_tram, build_tram)}) {
    styles.insert(styles.end(), own.begin(), own.end());
  }
  return styles;
}

}  // namespace everstreet
