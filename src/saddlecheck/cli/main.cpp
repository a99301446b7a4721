// Parses the command line and hands over to a command.
#include <CLI/CLI.hpp>

#include "saddlecheck/claim/datum_json.hpp"
#include "saddlecheck/claim/program_failure.hpp"
#include "saddlecheck/cli/answer.hpp"
#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/cli/console.hpp"
#include "saddlecheck/cli/watcher.hpp"
#include "saddlecheck/report/json.hpp"
#include "saddlecheck/support/files.hpp"
#include "saddlecheck/support/version.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

std::vector<Command> all_commands() {
  std::vector<Command> commands{
      with_text_option(check_command()),
      list_command(),
      explain_command(),
      with_text_option(verify_command()),
      with_text_option(worst_case_command()),
      trace_command(),
      with_text_option(classify_command()),
      with_text_option(pl_command()),
      with_text_option(game_command()),
      with_text_option(play_command()),
      with_text_option(run_command()),
      report_command(),
      with_text_option(rate_command()),
      with_text_option(threshold_command()),
  };
  commands.push_back(grammar_command());
  // Each of these two describes the other.
  std::vector<Command> described = commands;
  described.push_back(manual_command({}));
  commands.push_back(completions_command(described));
  commands.push_back(manual_command(commands));
  for (Command& command : commands) command.options.push_back(json_option());
  return commands;
}

void declare(CLI::App& app, const Command& command, Arguments& arguments) {
  CLI::App* parser = app.add_subcommand(command.name, command.summary);
  const Operands& operands = command.operands;
  if (!operands.name.empty()) {
    parser->add_option(operands.name, arguments.operands, operands.help)
        ->type_name("")
        ->expected(1, operands.most)
        ->allow_extra_args(operands.most != 1)
        ->required(operands.least > 0);
  }
  for (const Option& option : command.options) {
    const auto store = [&arguments, name = option.name](const CLI::results_t& values) {
      arguments.options[name] = values;
      return true;
    };
    if (option.value_name.empty()) {
      parser->add_flag_callback(
          option.name, [store] { store({""}); }, option.help);
    } else {
      parser->add_option(option.name, CLI::callback_t(store), option.help)
          ->type_name(option.value_name)
          ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::TakeLast);
    }
  }
}

// CLI11 names a word that it does not know, but not the one that was meant.
void reject_unknown_words(const std::vector<std::string>& words, const std::vector<Command>& commands) {
  if (words.empty()) throw InputError("a command is needed; see saddlecheck --help");
  const auto command = std::ranges::find(commands, words.front(), &Command::name);
  std::vector<std::string> known{"--help", "--version"};
  if (command == commands.end()) {
    if (words.front() == "-h" || std::ranges::count(known, words.front()) > 0) return;
    for (const Command& other : commands) known.push_back(other.name);
    throw InputError("unknown command '" + words.front() + "'" + suggestion(words.front(), known) +
                     "\nThe command comes first; see saddlecheck --help");
  }
  known.pop_back();
  for (const Option& option : command->options) known.push_back(option.name);
  for (const std::string& word : words) {
    if (word == "--") return;
    const std::string name = word.substr(0, word.find('='));
    if (!name.starts_with("--") || std::ranges::count(known, name) > 0) continue;
    throw InputError(command->name + " has no option " + name + suggestion(name, known));
  }
}

// A formula may start with a minus sign, which CLI11 would take for a short option; the only real one is -h.
std::vector<std::string> for_parsing(const std::vector<std::string>& words) {
  std::vector<std::string> reversed(words.rbegin(), words.rend());
  for (std::string& word : reversed) {
    const bool is_negated = word.size() > 1 && word[0] == '-' && word[1] != '-' && word != "-h";
    if (is_negated && std::isdigit(static_cast<unsigned char>(word[1])) == 0) word.insert(0, " ");
  }
  return reversed;
}

int run(const std::vector<std::string>& words) {
  CLI::App app(program_summary, "saddlecheck");
  app.set_version_flag("--version", "saddlecheck " + version());
  app.require_subcommand(1);
  app.footer(exit_status_help);
  const std::vector<Command> commands = all_commands();
  Arguments arguments;
  reject_unknown_words(words, commands);
  // Declaring every command takes as long as a small job, and only the general help needs them all.
  const auto named = std::ranges::find(commands, words.front(), &Command::name);
  for (const Command& command : commands) {
    if (named == commands.end() || &command == &*named) declare(app, command, arguments);
  }
  try {
    app.parse(for_parsing(words));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print(text.str());
    return as_expected;
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what() + ("; see saddlecheck " + words.front()) + " --help");
  }
  const auto as_typed = [](std::string& word) { word.erase(0, word.starts_with(" -") ? 1 : 0); };
  std::ranges::for_each(arguments.operands, as_typed);
  for (auto& [name, values] : arguments.options) std::ranges::for_each(values, as_typed);
  return named->run(arguments);
}

// The system limits the length of an argument, and a matrix can be longer.
std::vector<std::string> words_in_file(const std::string& path) {
  constexpr std::size_t most_bytes = std::size_t{32} << 20U;
  const Datum list = parse_datum(read_file(path, most_bytes), path);
  if (!list.is_list() || !std::ranges::all_of(list.list(), &Datum::is_text))
    throw InputError(path + ": a file of arguments holds a JSON list of strings");
  std::vector<std::string> words;
  for (const Datum& word : list.list()) words.push_back(to_string(word));
  return words;
}

int fail(const std::vector<std::string>& words, const std::string& message, ExitStatus status = bad_input) {
  print_error(message);
  if (std::ranges::count(words, "--json") > 0 && !has_printed()) std::fputs(error_json(message).c_str(), stdout);
  return status;
}

}  // namespace
}  // namespace saddlecheck

int main(int count, char** values) {  // NOLINT(bugprone-exception-escape): only if reporting a failure fails too
  saddlecheck::survive_faults();
  std::vector<std::string> words(values + 1, values + count);
  try {
    if (words.size() == 1 && words[0].starts_with('@')) words = saddlecheck::words_in_file(words[0].substr(1));
  } catch (const saddlecheck::InputError& error) {
    return saddlecheck::fail(words, error.what());
  }
  const saddlecheck::Watcher watcher([&] { saddlecheck::fail(words, "interrupted"); });
  try {
    return saddlecheck::run(words);
  } catch (const saddlecheck::InputError& error) {
    return saddlecheck::fail(words, error.what());
  } catch (const saddlecheck::ProgramFailure& failure) {
    return saddlecheck::fail(words, failure.what(), saddlecheck::something_undecided);
  } catch (const std::bad_alloc&) {
    return saddlecheck::fail(words, "out of memory");
  } catch (const std::exception& error) {
    return saddlecheck::fail(words, std::string("internal error: ") + error.what());
  }
}
