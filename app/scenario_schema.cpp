#include "app/scenario_schema.hpp"

#include <fmt/core.h>

#include <map>

#include "capture/files/json_text.hpp"
#include "scene/scenario/keys.hpp"
#include "scene/scenario/motions.hpp"

namespace everstreet {
namespace {

using Schemas = std::vector<JsonObject>;
using Words = std::vector<std::string>;

JsonObject of_type(std::string_view type) { return JsonObject().add("type", type); }
JsonObject any_of(Schemas ways) { return ways.size() == 1 ? ways[0] : JsonObject().add("anyOf", std::move(ways)); }
JsonObject reference(const std::string& name) { return JsonObject().add("$ref", "#/definitions/" + name); }
JsonObject matching(std::string_view pattern) { return of_type("string").add("pattern", pattern); }

JsonObject list_of(const JsonObject& item, int least, int most) {
  return of_type("array").add("items", item).add("minItems", least).add("maxItems", most);
}

/// Without the key's word.
JsonObject scalar_schema(const Key& key) {
  const auto ranged = [&](const char* type) { return of_type(type).add("minimum", key.low).add("maximum", key.high); };
  switch (key.type) {
    case KeyType::number: return ranged("number");
    case KeyType::integer:
    case KeyType::count: return ranged("integer");
    case KeyType::seed: return of_type("integer").add("minimum", 0);
    case KeyType::flag: return any_of({of_type("boolean"), matching("^([Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$")});
    case KeyType::time: return any_of({matching("^[0-9]+(:[0-5]?[0-9](:[0-9.]+)?)?$"), ranged("integer")});
    case KeyType::date: return matching("^[0-9]+-[0-9]+$");
    case KeyType::choice: return JsonObject().add("enum", key.choices);
    default: return JsonObject().add("type", Words{"string", "number", "boolean"});
  }
}

JsonObject or_word(JsonObject schema, const Key& key) {
  return key.word.empty() ? schema : any_of({std::move(schema), JsonObject().add("const", key.word)});
}

/// Groups are written once and referred to, since a stage's keys occur in four places and most classes are alike.
class SchemaWriter {
 public:
  std::string write() {
    const Key top = scenario_keys();
    ClassTable classes;
    classes.add("own");
    own_class_ = object_keys(classes, {})["own"];
    JsonObject schema = group(top);
    JsonObject definitions = JsonObject().add("instruction", instruction());
    for (const auto& [text, name] : shared_) definitions.add(name, RawJson{text});
    return schema.add("$schema", "http://json-schema.org/draft-07/schema#")
        .add("title", "An Everstreet scenario")
        .add("definitions", definitions)
        .text();
  }

 private:
  JsonObject shared(const JsonObject& schema, const std::string& name) {
    return reference(shared_.try_emplace(schema.text(), fmt::format("{}_{}", name, shared_.size())).first->second);
  }

  JsonObject value(const Key& key) {
    if (!key.drawable) return scalar_schema(key);
    const JsonObject one = shared(scalar_schema(key), "value");
    JsonObject draws = JsonObject().add("choice", of_type("array").add("items", or_word(one, key)).add("minItems", 1));
    if (key.type != KeyType::flag && key.type != KeyType::choice) {
      draws.add("uniform", list_of(one, 2, 2)).add("log_uniform", list_of(one, 2, 2));
      draws.add("normal", list_of(JsonObject().add("type", Words{"number", "string"}), 2, 2));
    }
    JsonObject drawn = of_type("object").add("properties", draws).add("additionalProperties", false);
    return shared(any_of({one, drawn.add("minProperties", 1).add("maxProperties", 1)}), "drawn");
  }

  JsonObject properties(const std::vector<Key>& keys) {
    JsonObject all;
    for (const Key& key : keys) {
      const std::string fallback = key.fallback.empty() ? "" : fmt::format(" Default: {}.", key.fallback);
      const std::string help = key.help + (key.help.empty() ? "" : " ");
      // Draft 7 ignores whatever stands beside a reference.
      all.add(key.name, JsonObject()
                            .add("description", fmt::format("{}Give {}.{}", help, describe_values(key), fallback))
                            .add("allOf", Schemas{or_word(schema_of(key), key)}));
    }
    return all;
  }

  JsonObject group(const Key& key) {
    Words required;
    for (const Key& inner : key.keys) {
      if (inner.required) required.push_back(inner.name);
    }
    JsonObject schema = JsonObject().add("type", Words{"object", "null"}).add("properties", properties(key.keys));
    if (!required.empty()) schema.add("required", required);
    // A scenario's own models and scripts bring classes, styles and kinds.
    if (key.name == "objects") return schema.add("additionalProperties", schema_of(own_class_));
    if (key.name == "styles" || key.name == "kinds") return schema;
    return schema.add("additionalProperties", false);
  }

  JsonObject list(const Key& key) {
    const Key& item = key.keys[0];
    JsonObject one = or_word(schema_of(item), item);
    if (item.name == "class") one = any_of({one, of_type("string")});
    const JsonObject many = list_of(one, static_cast<int>(key.low), static_cast<int>(key.high));
    return item.type == KeyType::group ? many : any_of({many, one});
  }

  JsonObject tuple(const Key& key) {
    Schemas parts;
    parts.reserve(key.keys.size());
    for (const Key& part : key.keys) parts.push_back(or_word(schema_of(part), part));
    return of_type("array")
        .add("items", std::move(parts))
        .add("minItems", key.keys.size())
        .add("maxItems", key.keys.size());
  }

  /// Python programs add motions of their own, so any other name passes, with any keys.
  JsonObject instruction() {
    std::vector<Key> always = motion::instruction_keys().keys;
    std::erase_if(always, [](const Key& key) { return key.name == "motion"; });
    Schemas cases;
    Words names;
    for (const motion::MotionInfo& info : motion::builtin_motions()) {
      names.push_back(info.name);
      const JsonObject is_it = JsonObject().add("motion", JsonObject().add("const", info.name));
      cases.push_back(JsonObject()
                          .add("if", JsonObject().add("properties", is_it).add("required", Words{"motion"}))
                          .add("then", JsonObject().add("properties", properties(info.keys))));
    }
    const JsonObject name = any_of({JsonObject().add("enum", names), of_type("string")});
    return of_type("object").add("properties", properties(always).add("motion", name)).add("allOf", std::move(cases));
  }

  JsonObject schema_of(const Key& key) {
    switch (key.type) {
      case KeyType::group:
      case KeyType::weights: return shared(group(key), "map");
      case KeyType::list: return list(key);
      case KeyType::tuple: return tuple(key);
      case KeyType::count: return any_of({value(key), list_of(value(key), 2, 2)});
      case KeyType::instructions: return of_type("array").add("items", reference("instruction"));
      case KeyType::splits:
        return of_type("object").add("additionalProperties",
                                     any_of({schema_of(key.keys[0]["sequences"]), schema_of(key.keys[0])}));
      default: return value(key);
    }
  }

  Key own_class_;
  std::map<std::string, std::string> shared_;
};

}  // namespace

std::string scenario_schema() { return SchemaWriter().write(); }

}  // namespace everstreet
