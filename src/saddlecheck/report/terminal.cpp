#include "saddlecheck/report/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "saddlecheck/engine/find/finding.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/report/claim_wording.hpp"
#include "saddlecheck/report/failure.hpp"
#include "saddlecheck/report/proof_text.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

constexpr std::size_t objects_in_a_result = 16;
constexpr std::size_t proof_lines_in_a_result = 20;
constexpr std::size_t longest_object = 400;
constexpr std::size_t longest_table = 2500;
constexpr std::size_t longest_printed_fraction = 60;

std::string render_side(const Real& x, int digits) {
  std::string text = to_string(x, digits);
  if (!x.is_exact() || text.size() <= longest_printed_fraction) return text;
  return fmt::format("[{}, {}]", to_decimal(x, digits, Rounding::down), to_decimal(x, digits, Rounding::up));
}

std::string remark(const Result& result) {
  if (result.verdict == Verdict::refuted) {
    return fmt::format("{}found by {}", result.claim.expected_true ? "" : "as expected, ", to_string(*result.found_by));
  }
  const bool has_tested_code = result.verdict == Verdict::proved && !result.proved_files.empty() && result.cases > 0;
  if (result.verdict != Verdict::held && !has_tested_code)
    return result.reason + (result.is_unexpected() ? ", but it was expected to be refuted" : "");
  std::vector<std::string> parts{
      result.has_few_cases() ? fmt::format("only {} of {} cases met the assumptions", result.cases, result.cases_drawn)
                             : counted(result.cases, "case")};
  if (const auto tightness = result.tightness()) parts.push_back(fmt::format("tightness {:.6g}", *tightness));
  if (result.ties > 0) parts.push_back(counted(result.ties, "tie"));
  if (result.unsettled > 0) parts.push_back(fmt::format("{} unsettled", result.unsettled));
  if (result.is_unexpected()) parts.emplace_back("but it was expected to be refuted");
  return (has_tested_code ? "and its code held in " : "") + join(parts) +
         (result.not_covered.empty() ? "" : "; not covered: " + join(result.not_covered, "; "));
}

// An entry's proofs are many and long, so they are only named.
std::string render_proved_files(const std::vector<ProvedFile>& files) {
  std::string text;
  for (const auto& [states, evidence, path] : files)
    text += labelled("proved", states) + (path ? labelled("saved", *path) : "");
  return printable(text);
}

// Cases that differ only in the value at their end are joined, as in "N = 1, 2, ..., 9". Only the first few are kept.
std::vector<std::string> gathered(const std::vector<std::string>& cases) {
  constexpr std::size_t most_shown = 3;
  const auto stem = [](const std::string& text) {
    const std::size_t space = text.rfind(' ');
    return text.substr(0, space + 1).ends_with(" = ") ? text.substr(0, space + 1) : text;
  };
  std::vector<std::string> groups;
  auto next = cases.begin();
  while (next != cases.end() && groups.size() < most_shown) {
    const std::string shared = stem(*next);
    std::vector<std::string> values;
    for (; next != cases.end() && stem(*next) == shared; ++next) values.push_back(next->substr(shared.size()));
    const auto skips = [](const std::string& a, const std::string& b) {
      return b != std::to_string(std::atoll(a.c_str()) + 1);
    };
    const auto last = std::min(std::ranges::adjacent_find(values, skips), values.end() - 1);
    if (last - values.begin() > 3) values.insert(values.erase(values.begin() + 2, last), "...");
    groups.push_back(shared + join(values));
  }
  if (next != cases.end()) groups.push_back(fmt::format("and {} more", cases.end() - next));
  return groups;
}

std::string render_finding(const Finding& finding) {
  std::string text;
  for (const std::string& line : finding.lines) text += labelled(text.empty() ? "found" : "", line);
  if (!finding.note.empty()) text += labelled("note", finding.note);
  if (finding.path) text += labelled("claim", *finding.path);
  return printable(text);
}

}  // namespace

std::string verdict_text(const Result& result) { return result.is_bad_input ? "error" : to_string(result.verdict); }

std::string suite_text(const Result& result) { return result.claim.suite.empty() ? "claim files" : result.claim.suite; }

std::string render_table(const Table& table) {
  std::vector<std::vector<std::string>> rows = table.rows;
  rows.insert(rows.begin(), table.columns);
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::size_t width = 0;
    for (const auto& row : rows) width = std::max(width, row[column].size());
    for (std::size_t i = 0; i < rows.size(); ++i) lines[i] += fmt::format("  {:>{}}", rows[i][column], width);
  }
  return join(lines, "\n") + "\n";
}

int digits_to_separate(const Real& left, const Real& right) {
  const double bits = std::max(log2_magnitude(left), log2_magnitude(right)) - log2_magnitude(left - right);
  return static_cast<int>(std::clamp(std::isfinite(bits) ? bits * 0.31 + 6 : 0, 12.0, 2000.0));
}

std::string labelled(std::string_view label, const std::string& text) {
  return fmt::format("  {:<6} {}\n", label, text);
}

std::string render_objects(const std::vector<ShownObject>& objects, std::size_t most) {
  constexpr std::size_t line_length = 100;
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < std::min(objects.size(), most); ++i) {
    const std::string& text = objects[i].text;
    const std::string part =
        objects[i].name + " = " +
        (most > objects_in_a_result
             ? text
             : abbreviate(text, text.find('\n') == std::string::npos ? longest_object : longest_table));
    if (lines.empty() || lines.back().size() + part.size() > line_length ||
        (lines.back() + part).find('\n') != std::string::npos) {
      lines.push_back(part);
    } else {
      lines.back() += ",  " + part;
    }
  }
  if (objects.size() > most) lines.push_back(fmt::format("and {} more", objects.size() - most));
  std::string indented;
  for (const char letter : join(lines, "\n")) indented += letter == '\n' ? "\n         " : std::string(1, letter);
  return lines.empty() ? "" : labelled("with", indented);
}

std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F; }, ' ');
  return text;
}

std::string render_source(const std::string& source) {
  std::istringstream lines(source);
  std::string text;
  int number = 0;
  for (std::string line; std::getline(lines, line);) text += fmt::format("  {:>6} | {}\n", ++number, line);
  return printable(text);
}

std::string render_overrides(const Overrides& overrides) {
  const std::string options = options_text(overrides);
  return options.empty() ? "" : labelled("under", options);
}

std::string render_evidence(const Evidence& evidence, std::size_t most_objects) {
  std::string text = render_overrides(evidence.certificate.overrides);
  if (evidence.proof)
    text += render_proof(evidence, most_objects > objects_in_a_result ? most_objects : proof_lines_in_a_result);
  if (!evidence.violation) return printable(text);
  const auto [check, place, left, right] = failure_of(evidence);
  text += labelled("fails", evidence.check + (place.empty() ? "" : "  (in " + place + ")"));
  text += render_objects(evidence.objects, most_objects);
  if (evidence.violation->relation != Relation::holds) {
    const int digits = digits_to_separate(left, right);
    text += labelled("left", render_side(left, digits));
    text += labelled("right",
                     render_side(right, digits) + (left.is_exact() && right.is_exact() ? "    exact" : "    enclosed"));
  }
  return printable(text);
}

std::string render_replay(const Replayed& old) {
  if (old.program_failed) return old.file + " could not be replayed: " + old.reason;
  return old.file + (old.refutes ? " still refutes it" : " no longer refutes it: " + old.reason);
}

bool has_cycle(const Result& result) {
  return result.finding && result.verdict != Verdict::refuted && result.evidence && result.evidence->violation;
}

std::string render_result(const Result& result, const TerminalStyle& style) {
  constexpr int red = 31;
  constexpr int green = 32;
  constexpr int yellow = 33;
  const int colour = result.is_unexpected() ? red : result.verdict == Verdict::undecided ? yellow : green;
  std::string text = fmt::format("{:<9}", verdict_text(result));
  if (style.colour) text = fmt::format("\x1b[{}m{}\x1b[0m", colour, text);
  text += printable(fmt::format(" {:<{}}  {}\n", result.claim.id, style.id_width, remark(result)));
  if (result.finding) text += render_finding(*result.finding);
  const bool has_own_evidence = result.evidence && result.proved_files.empty();
  text += has_cycle(result)  ? printable(render_objects(result.evidence->objects, objects_in_a_result))
          : has_own_evidence ? render_evidence(*result.evidence, objects_in_a_result)
                             : render_proved_files(result.proved_files);
  text += printable(render_objects(result.trouble, objects_in_a_result));
  if (!result.other_checks.empty()) text += printable(labelled("note", result.other_checks));
  if (result.verdict == Verdict::held && !result.why_not_proved.empty())
    text += printable(labelled("proof", "none: " + result.why_not_proved));
  if (!result.proved_values.empty())
    text +=
        printable(labelled("proved", "for " + abbreviate(join(gathered(result.proved_values), "; "), longest_object)));
  if (result.table) text += render_table(*result.table);
  for (const Replayed& old : result.provenance.replayed) text += printable(labelled("replay", render_replay(old)));
  if (result.failing_input_path)
    text += printable(labelled("saved", *result.failing_input_path + "; give it to the program as its standard input"));
  if (result.certificate_path && result.proved_files.empty())
    text += printable(labelled("saved", *result.certificate_path));
  return text;
}

std::string render_summary(const std::vector<Result>& results, double seconds) {
  const auto bad = std::ranges::count(results, true, &Result::is_bad_input);
  std::vector<std::string> counts;
  for (const Verdict verdict :
       {Verdict::proved, Verdict::held, Verdict::refuted, Verdict::measured, Verdict::undecided}) {
    const auto count =
        std::ranges::count(results, verdict, &Result::verdict) - (verdict == Verdict::undecided ? bad : 0);
    if (count > 0) counts.push_back(fmt::format("{} {}", count, to_string(verdict)));
  }
  if (bad > 0) counts.push_back(fmt::format("{} with an error", bad));
  std::vector<std::string> unexpected;
  for (const Result& result : results) {
    if (result.is_unexpected()) unexpected.push_back(result.claim.id);
  }
  const bool all_decided = std::ranges::count(results, Verdict::undecided, &Result::verdict) == 0;
  const bool lacks_proof =
      std::ranges::any_of(results, [](const Result& one) { return one.verdict == Verdict::held && one.falls_short(); });
  const std::string outcome = !unexpected.empty() ? " Unexpected: " + join(unexpected) + "."
                              : lacks_proof       ? " A proof was required."
                              : all_decided       ? " All as expected."
                                                  : "";
  return printable(
      fmt::format("\n{} in {:.2f} s.{}\n", counts.empty() ? "Nothing checked" : join(counts), seconds, outcome));
}

}  // namespace saddlecheck
