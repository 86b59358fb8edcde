// A control for every factor of a stage, drawn from the scenario's own table of keys.
#pragma once

#include "app/viewer/player.hpp"

namespace everstreet::viewer {

class FactorPanel {
 public:
  void draw(const Shown& shown, Requests& requests);

 private:
  /// Until a picture has it, a control shows the value that it was last given.
  bool slide(const Key& key, const std::string& path, double& value);
  void draw_factor(const Key& key, const std::string& path, const Factors& factors, Requests& requests);
  void draw_weights(const Key& keys, const std::string& path, const std::map<std::string, double>& given,
                    Requests& requests);
  void draw_hazards(const Key& keys, const Hazards& hazards, Requests& requests);
  void draw_class(const Key& keys, const ClassPopulation& population, Requests& requests);

  std::string held_path_;
  double held_value_ = 0.0;
};

}  // namespace everstreet::viewer
