#include "app/command_line.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "capture/dataset/program_version.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

void declare(CLI::App& parser, const Option& option) {
  const auto take = [&option](const std::string& value) {
    try {
      option.take(value);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", option.name, error.what()));
    }
  };
  const bool is_positional = !option.name.starts_with("--");
  if (!is_positional && option.value_name.empty()) {
    parser.add_flag_callback(
        option.name, [take] { take(""); }, option.help);
    return;
  }
  const auto take_all = [take](const CLI::results_t& values) {
    for (const std::string& value : values) take(value);
    return true;
  };
  CLI::Option* declared = parser.add_option(option.name, CLI::callback_t(take_all), option.help);
  declared->type_name(option.value_name)->required(option.is_required);
  if (option.is_repeatable) declared->take_all();
  if (option.is_repeatable && is_positional) declared->expected(-1)->allow_extra_args();
}

/// The command to run, or null if help or the version was asked for and has been printed.
const Command* parse(const std::vector<Command>& commands, int argc, const char* const* argv) {
  CLI::App parser("An endless procedural street that writes exactly labelled image streams.", "everstreet");
  parser.set_version_flag("--version", std::string("everstreet ") + program_version(), "Print the version");
  parser.set_help_flag("-h,--help", "Print this help");
  parser.require_subcommand(0, 1);
  parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
  std::string names;
  for (const Command& command : commands) {
    CLI::App* subcommand = parser.add_subcommand(command.name, command.summary)->group("Commands");
    for (const Option& option : command.options) declare(*subcommand, option);
    names += (names.empty() ? "" : ", ") + command.name;
  }
  try {
    parser.parse(argc, argv);
  } catch (const CLI::Success& request) {
    parser.exit(request);
    return nullptr;
  } catch (const CLI::ParseError& error) {
    if (!parser.get_subcommands().empty()) {
      const std::string& name = parser.get_subcommands().front()->get_name();
      throw InputError(fmt::format("{}; see `everstreet {} --help`", error.what(), name));
    }
  }
  for (const Command& command : commands) {
    if (parser.got_subcommand(command.name)) return &command;
  }
  const std::string fault = argc > 1 ? fmt::format("'{}' is not a command", argv[1]) : "no command was given";
  throw InputError(fmt::format("{}; choose from {}, or see `everstreet --help`", fault, names));
}

ExitStatus report(const char* message, ExitStatus status) {
  std::fprintf(stderr, "error: %s\n", message);
  return status;
}

}  // namespace

ExitStatus run_command_line(const std::vector<Command>& commands, int argc, const char* const* argv) {
  try {
    const Command* command = parse(commands, argc, argv);
    return command != nullptr ? command->run() : ExitStatus::success;
  } catch (const InputError& error) {
    return report(error.what(), ExitStatus::bad_input);
  } catch (const std::bad_alloc&) {
    return report("out of memory", ExitStatus::failure);
  } catch (const std::exception& error) {
    return report(error.what(), ExitStatus::failure);
  }
}

}  // namespace everstreet
