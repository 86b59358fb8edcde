// One thing that an actor is told to do.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <variant>

#include "core/vectors.hpp"
#include "scene/scenario/script/condition.hpp"

namespace everstreet::motion {

struct Recording;

/// True and false are the numbers 1 and 0.
using Parameter = std::variant<double, std::string, vec3, std::shared_ptr<const Recording>>;

struct Instruction {
  std::string id;
  std::string motion;  ///< Empty for a composite.
  Condition start;
  Condition end;
  std::vector<Action> actions;
  std::vector<Instruction> instructions;  ///< A composite's children, which run in parallel.
  std::map<std::string, Parameter, std::less<>> parameters;

  /// Nothing if the parameter is absent or of another type.
  template <class T>
  [[nodiscard]] std::optional<T> find(std::string_view name) const {
    const auto found = parameters.find(name);
    const T* value = found == parameters.end() ? nullptr : std::get_if<T>(&found->second);
    return value ? std::optional(*value) : std::nullopt;
  }

  /// These two give 0 and "" for a parameter that is absent.
  [[nodiscard]] float number(std::string_view name) const { return find<double>(name).value_or(0.0); }
  [[nodiscard]] std::string word(std::string_view name) const { return find<std::string>(name).value_or(""); }
};

/// Adds the parameters that a built-in motion has by default and the instruction lacks.
Instruction with_defaults(Instruction instruction);

}  // namespace everstreet::motion
