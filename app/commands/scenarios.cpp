// `scenarios`: lists the built-in scenarios, or prints one to start from.
#include <fmt/core.h>

#include "app/scenario_schema.hpp"
#include "app/shared_options.hpp"
#include "core/error.hpp"
#include "scene/scenario/builtin.hpp"
#include "scene/scenario/keys.hpp"

namespace everstreet {
namespace {

struct ScenariosArguments {
  std::string name;
  ScenarioEdits edits;
  bool keys = false;
  bool schema = false;
  bool json = false;
};

void list_scenarios(bool json) {
  std::vector<JsonObject> entries;
  std::string table;
  for (const BuiltinScenario& builtin : builtin_scenarios()) {
    entries.push_back(JsonObject().add("name", builtin.name).add("summary", builtin.summary));
    table += fmt::format("{:<23}{}\n", builtin.name, builtin.summary);
  }
  json ? print_json(JsonObject().add("scenarios", entries)) : print_text(table);
}

ExitStatus show_scenarios(const ScenariosArguments& arguments) {
  if (arguments.name.empty() && !arguments.edits.assignments.empty()) {
    throw InputError("--set changes a scenario; give its NAME");
  }
  if (arguments.schema) {
    if (arguments.keys || !arguments.name.empty())
      throw InputError("--schema takes no NAME and no --keys; leave them out");
    print_text(scenario_schema() + "\n");
  } else if (arguments.keys) {
    if (arguments.json || !arguments.name.empty())
      throw InputError("--keys takes no NAME and no --json; leave them out");
    print_text(key_reference() + actor_reference());
  } else if (arguments.name.empty()) {
    list_scenarios(arguments.json);
  } else {
    print_text(arguments.json ? load_scenario(arguments.name, arguments.edits)->resolved_json() + "\n"
                              : scenario_text(arguments.name, arguments.edits.assignments));
  }
  return ExitStatus::success;
}

}  // namespace

Command scenarios_command() {
  auto arguments = std::make_shared<ScenariosArguments>();
  return {"scenarios",
          "List the built-in scenarios, or print one as YAML to start from",
          {text_option("NAME", "", arguments->name, "A built-in scenario, or a file to check and print"),
           set_option(arguments->edits),
           flag("--keys", arguments->keys, "Print the reference of all scenario keys, as Markdown"),
           flag("--schema", arguments->schema, "Print a JSON Schema of scenarios, for editors"),
           flag("--json", arguments->json, "Print JSON: the list, or NAME with every value filled in")},
          [arguments] { return show_scenarios(*arguments); }};
}

}  // namespace everstreet
