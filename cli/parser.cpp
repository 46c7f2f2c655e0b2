// The only file that includes CLI11, which is slow to compile.
#include "parser.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <stdexcept>

#include "help.hpp"
#include "notation/text.hpp"

namespace hanoi::cli {
namespace {

[[noreturn]] void refuse(const Command& command, std::string_view cause) {
  throw std::invalid_argument(
      fmt::format("{}\nusage: {}; see 'hanoi {} --help'", cause, command.usage(), command.name));
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  const auto& expected = command.operands;
  if (operands.size() < expected.size() && !expected[operands.size()].starts_with('[')) {
    const std::string& missing = expected[operands.size()];
    refuse(command, fmt::format("{} needs {}", command.name, missing.substr(0, missing.find('.'))));
  }
  if (operands.size() > expected.size() && !expected.back().ends_with("...")) {
    refuse(command, fmt::format("{} is one argument too many", quote(operands[expected.size()])));
  }
}

// Operands are taken from what CLI11 leaves over, because it would split [[3],[2,1],[]] as a list.
std::vector<std::string> operands_of(const Command& command, const CLI::App& app) {
  std::vector<std::string> operands;
  bool after_dashes = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !std::exchange(after_dashes, true)) continue;
    if (!after_dashes && word.size() > 1 && word[0] == '-' &&
        (word[1] == '-' || is_letter(word[1]))) {
      refuse(command, fmt::format("unknown option {}", quote(word)));
    }
    operands.push_back(word);
  }
  check_operands(command, operands);
  return operands;
}

Arguments parse_arguments(const Command& command, int argc, const char* const* argv) {
  CLI::App app;
  app.allow_extras();
  for (const Option& option : command.options) {
    const std::string names = option.letter == 0
                                  ? "--" + option.name
                                  : fmt::format("-{},--{}", option.letter, option.name);
    (option.value.empty() ? app.add_flag(names)->disable_flag_override() : app.add_option(names))
        ->take_all();
  }
  app.parse(argc, argv);
  Arguments arguments{operands_of(command, app), {}};
  for (const Option& option : command.options) {
    const auto& values = app.get_option("--" + option.name)->results();
    if (values.size() > 1 && !option.repeatable) {
      refuse(command, fmt::format("--{} is given more than once", option.name));
    }
    if (!values.empty()) arguments.options[option.name] = values;
  }
  return arguments;
}

}  // namespace

std::variant<Invocation, std::string> parse_command_line(int argc, const char* const* argv) {
  if (argc < 2) throw std::invalid_argument(fmt::format("name a command\n\n{}", trim(help())));
  const std::string_view name = argv[1];
  if (name == "--help" || name == "-h" || name == "help") return help();
  if (name == "--version") return "hanoi " HANOI_VERSION "\n";
  std::vector<std::string> names;
  for (const Command& command : all_commands()) {
    names.push_back(command.name);
    if (command.name != name) continue;
    try {
      return Invocation{command, parse_arguments(command, argc - 1, argv + 1)};
    } catch (const CLI::CallForHelp&) {
      return help(command);
    } catch (const CLI::ParseError& error) {
      refuse(command, printable(error.what()));
    }
  }
  throw std::invalid_argument(
      fmt::format("unknown command {}: use {}", quote(name), one_of(names)));
}

}  // namespace hanoi::cli
