#include "saddlecheck/cli/report_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "saddlecheck/report/junit.hpp"

namespace saddlecheck {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const std::string& path, int cause) {
  throw InputError(path + ": cannot write this file: " + std::generic_category().message(cause));
}

void require_writable(const std::string& path) {
  std::error_code error;
  const fs::path folder = fs::absolute(path, error).parent_path();
  if (!error) fs::create_directories(folder, error);
  if (error) fail_to_write(path, error.value());
  if (fs::is_directory(path, error)) fail_to_write(path, EISDIR);
  if (access(fs::exists(path, error) ? path.c_str() : folder.c_str(), W_OK) != 0) fail_to_write(path, errno);
}

bool requires_proofs(const Run& run) { return run.settings.contains("--require"); }

}  // namespace

Option html_option() { return {"--html", "FILE", "Write a page that works offline"}; }

std::vector<Option> report_option_list() { return {{"--junit", "FILE", "Write JUnit XML, for a CI dashboard"}}; }

void require_writable_reports(const Arguments& arguments) {
  std::error_code ignored;
  std::vector<fs::path> taken;
  for (const std::string& operand : arguments.operands) {
    if (fs::is_regular_file(operand, ignored)) taken.push_back(fs::weakly_canonical(operand, ignored));
  }
  for (const Option& option : report_option_list()) {
    const std::optional<std::string> path = arguments.value(option.name);
    if (!path) continue;
    if (path->empty()) throw InputError(option.name + " takes the name of a file");
    const fs::path place = fs::weakly_canonical(fs::absolute(*path, ignored), ignored);
    if (path->ends_with(".claim") || std::ranges::count(taken, place) > 0)
      throw InputError(option.name + " would overwrite " + *path + "; give it a file of its own");
    require_writable(*path);
    taken.push_back(place);
  }
}

void write_report(const Arguments& arguments, const std::string& option, const std::function<std::string()>& render) {
  const std::optional<std::string> path = arguments.value(option);
  if (!path) return;
  const std::string text = render();
  std::ofstream file(*path, std::ios::binary);
  file << text;
  file.close();
  if (!file) fail_to_write(*path, errno);
}

void write_reports(const Arguments& arguments, const Run& run) {
  write_report(arguments, "--junit", [&] { return junit_xml(run.results, requires_proofs(run)); });
}

ExitStatus status_of(const Run& run) {
  if (std::ranges::any_of(run.results, &Result::is_unexpected)) return unexpected;
  const auto is_open = [&](const Result& result) { return falls_short(result, requires_proofs(run)); };
  return std::ranges::any_of(run.results, is_open) || run.settings.contains("interrupted") ? something_undecided
                                                                                           : as_expected;
}

}  // namespace saddlecheck
