// `submit`: runs `generate` as a Slurm job array, and then `verify`.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "app/generate_order.hpp"
#include "app/shared_options.hpp"
#include "capture/files/child_process.hpp"
#include "capture/generate/generate.hpp"

namespace everstreet {
namespace {

struct SubmitArguments : GenerateOrder {
  int shards = 1;
  std::optional<int> at_once;
  bool is_dry_run = false;
  std::vector<std::string> sbatch_words;
};

bool needs_quotes(std::string_view word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("%+,-./:=@_").find(letter) != std::string_view::npos;
  };
  return word.empty() || !std::ranges::all_of(word, is_plain);
}

std::string shell_line(const std::vector<std::string>& words) {
  std::string line = "exec";
  for (const std::string& word : words) {
    const char* quote = needs_quotes(word) ? "'" : "";
    line += std::string(" ") + quote;
    for (const char letter : word) line += letter == '\'' ? R"('\'')" : std::string(1, letter);
    line += quote;
  }
  return line;
}

/// sbatch reads these as one command line, in which the user's options come after ours and so win.
std::string script_head(const std::string& ours, const std::vector<std::string>& words) {
  std::string head = "#!/bin/sh\n#SBATCH " + ours;
  for (const std::string& word : words) {
    const char* quote = needs_quotes(word) ? "\"" : "";
    head += std::string(word.starts_with('-') ? "\n#SBATCH " : " ") + quote;
    for (const char letter : word) head += std::string(letter == '"' || letter == '\\' ? "\\" : "") + letter;
    head += quote;
  }
  return head + "\n";
}

void check_sbatch_words(const std::vector<std::string>& words) {
  if (!words.empty() && !words[0].starts_with('-'))
    throw InputError(fmt::format("'{}' is not an option of sbatch", words[0]));
  for (const std::string& word : words) {
    if (word.find_first_of("\r\n") != std::string::npos)
      throw InputError("an option of sbatch cannot hold a line break");
    if (word.starts_with("--array") || word.starts_with("-a") || word.starts_with("--wrap")) {
      throw InputError(fmt::format("{}: submit makes the array itself; use --shards and --at-once", word));
    }
  }
}

/// One core draws, one simulates, and the others encode what a GPU delivers.
constexpr int cores_per_gpu = 8;

/// Slurm gives a task one core unless it is asked for more. Empty if the user has asked already.
std::string core_request(const SubmitArguments& arguments) {
  const auto has_word = [&](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(arguments.sbatch_words, [&](const std::string& word) {
      return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
    });
  };
  const auto has_variable = [](std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [](const char* name) { return std::getenv(name) != nullptr; });
  };
  if (has_word({"-c", "--cpus-per-", "--exclusive"}) || has_variable({"SBATCH_CPUS_PER_GPU", "SBATCH_EXCLUSIVE"}))
    return {};
  if (arguments.hardware.threads > 0) return fmt::format("\n#SBATCH --cpus-per-task={}", arguments.hardware.threads);
  const char* resources = std::getenv("SBATCH_GRES");
  const bool has_gpu = has_word({"-G", "--gpus", "--gres=gpu", "gpu:"}) ||
                       has_variable({"SBATCH_GPUS", "SBATCH_GPUS_PER_NODE", "SBATCH_GPUS_PER_TASK"}) ||
                       (resources != nullptr && std::string_view(resources).starts_with("gpu"));
  return has_gpu ? fmt::format("\n#SBATCH --cpus-per-gpu={}", cores_per_gpu) : "";
}

/// Returns the job's id. The user's options are on the command line as well as in the script, since only there do they
/// win over SBATCH_* variables.
std::string run_sbatch(std::vector<std::string> words, const std::string& script, std::string_view if_refused) {
  words.insert(words.begin(), {"env", "-u", "SBATCH_ARRAY_INX", "sbatch", "--parsable"});
  ChildProcess sbatch(std::move(words));
  sbatch.write(script);
  const ChildProcess::Result result = sbatch.wait();
  if (result.status != 0) throw RunError(fmt::format("sbatch ended with status {}; {}", result.status, if_refused));
  return result.out.substr(0, result.out.find_first_of(";\n"));
}

ExitStatus submit(const SubmitArguments& arguments) {
  check_sbatch_words(arguments.sbatch_words);
  check_can_generate(*load_scenario(arguments.scenario, arguments.edits), arguments.out);

  const std::vector<std::string> words = arguments.words();
  const std::string array =
      fmt::format("--job-name=everstreet --requeue --open-mode=append\n#SBATCH --array=0-{}{}", arguments.shards - 1,
                  arguments.at_once ? fmt::format("%{}", *arguments.at_once) : "") +
      core_request(arguments);
  const std::string script =
      fmt::format("{}{} --shard \"$SLURM_ARRAY_TASK_ID/{}\"\n", script_head(array, arguments.sbatch_words),
                  shell_line(words), arguments.shards);
  const std::string check = script_head("--job-name=everstreet-verify", arguments.sbatch_words) +
                            shell_line({words[0], "verify", std::filesystem::absolute(arguments.out)}) + "\n";
  if (arguments.is_dry_run) {
    if (arguments.json) {
      print_json(JsonObject().add("script", script).add("verify_script", check));
    } else {
      print_text(script);
      fmt::print(stderr, "When that array has ended, this follows:\n{}", check);
    }
    return ExitStatus::success;
  }

  if (!is_installed("sbatch"))
    throw RunError("sbatch is not on the PATH; run this on a cluster's login node, or see the script with --dry-run");
  const std::string array_job = run_sbatch(arguments.sbatch_words, script, "see the script with --dry-run");
  std::vector<std::string> afterwards = arguments.sbatch_words;
  afterwards.push_back("--dependency=afterany:" + array_job);
  const std::string verify_job =
      run_sbatch(afterwards, check, fmt::format("job {} generates, but `verify` has not passed", array_job));
  fmt::print(stderr, "Submitted {} shards as job {}; job {} then verifies {}\n", arguments.shards, array_job,
             verify_job, arguments.out);
  if (arguments.json)
    print_json(JsonObject().add("array_job", array_job).add("verify_job", verify_job).add("out", arguments.out));
  return ExitStatus::success;
}

}  // namespace

Command submit_command() {
  const auto arguments = std::make_shared<SubmitArguments>();
  std::vector<Option> options = arguments->options();
  options.insert(options.end(),
                 {integer_option("--shards", arguments->shards, 1, 100'000, "How many tasks").required(),
                  integer_option("--at-once", arguments->at_once, 1, 100'000, "The most tasks that may run together"),
                  flag("--dry-run", arguments->is_dry_run, "Print the script, and submit nothing"),
                  list_option("SBATCH_OPTION", "", arguments->sbatch_words,
                              "Yours, after a -- of its own, as in -- --partition=gpu --gpus=1")});
  return {"submit", "Generate as a Slurm job array, and then verify", options,
          [arguments] { return submit(*arguments); }};
}

}  // namespace everstreet
