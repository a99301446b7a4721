#include "saddlecheck/report/threshold.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/report/json_document.hpp"
#include "saddlecheck/report/terminal.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

std::string place_of(const Probe& probe, Rounding rounding = Rounding::nearest) {
  return to_decimal(probe.at, 30, rounding);
}

std::string verdict_of(const Probe& probe) { return to_string(probe.result.verdict); }

// The values from one change to the next.
std::string stretch_text(const std::string& name, std::span<const Probe> probes) {
  const auto held = std::ranges::find(probes, Verdict::held, [](const Probe& one) { return one.result.verdict; });
  const Probe& weakest = held != probes.end() ? *held : probes.front();
  const std::string& reason = weakest.result.reason;
  const std::string why =
      weakest.result.verdict == Verdict::undecided ? ": " + abbreviate(reason.substr(0, reason.find('\n')), 200) : "";
  if (probes.size() == 1)
    return fmt::format("At `{} = {}` it is {}{}.", name, place_of(weakest), verdict_of(weakest), why);
  const std::string all = probes.size() == 2 ? "both" : fmt::format("all {}", probes.size());
  return fmt::format("For `{} <= {} <= {}` it is {} at {} values tried{}.", place_of(probes.front()), name,
                     place_of(probes.back()), verdict_of(weakest), all, why);
}

std::vector<Prose> findings_of(const std::string& name, const Thresholds& found) {
  const std::span probes(found.probes);
  std::vector<Prose> findings;
  std::size_t first = 0;
  for (const std::size_t k : found.changes) {
    findings.push_back({stretch_text(name, probes.subspan(first, k + 1 - first))});
    findings.push_back({fmt::format("The verdict changes between `{} = {}` ({}) and `{}` ({}).", name,
                                    place_of(probes[k], Rounding::down), verdict_of(probes[k]),
                                    place_of(probes[k + 1], Rounding::up), verdict_of(probes[k + 1]))});
    first = k + 1;
  }
  findings.push_back({stretch_text(name, probes.subspan(first))});
  const auto ends_unproved = [&](std::size_t k) {
    return probes[k].result.verdict == Verdict::held || probes[k + 1].result.verdict == Verdict::held;
  };
  if (std::ranges::any_of(found.changes, ends_unproved))
    findings.push_back({"Where it only held, it may yet be false, and the true threshold then lies elsewhere."});
  if (found.changes.empty()) findings.push_back({"No change was found. One may lie between the values tried."});
  return findings;
}

Plot plot_of(const std::string& name, const Thresholds& found) {
  Plot plot{"Verdicts", {name}, {"holds (1) or refuted (0)"}};
  for (const std::size_t k : found.changes) {
    const double at = found.probes[k].at.to_double();
    plot.series.push_back({"", Series::Mark::dashes, Ink::grey, {{at, 0}, {at, 1}}});
  }
  const auto add = [&](Verdict verdict, Ink ink, double height) {
    Series& series = plot.series.emplace_back(Series{to_string(verdict), Series::Mark::dots, ink});
    for (const Probe& probe : found.probes) {
      if (probe.result.verdict == verdict) series.spots.push_back({probe.at.to_double(), height});
    }
  };
  add(Verdict::proved, Ink::green, 1);
  add(Verdict::held, Ink::blue, 1);
  add(Verdict::undecided, Ink::orange, 0.5);
  add(Verdict::refuted, Ink::red, 0);
  return plot;
}

}  // namespace

std::string render_thresholds(const std::string& name, const Thresholds& found) {
  std::string text = plain_lines(findings_of(name, found));
  for (const Probe& probe : found.probes) {
    if (probe.result.certificate_path)
      text += fmt::format("  saved  {} ({} = {})\n", *probe.result.certificate_path, name, place_of(probe));
  }
  return printable(text);
}

std::string thresholds_json(const std::string& name, const Thresholds& found) {
  Json document{{"over", name}, {"changes", Json::array()}, {"points", Json::array()}};
  for (const std::size_t k : found.changes) {
    const Probe& below = found.probes[k];
    const Probe& above = found.probes[k + 1];
    document["changes"].push_back({{"from", place_of(below, Rounding::down)},
                                   {"to", place_of(above, Rounding::up)},
                                   {"below", verdict_of(below)},
                                   {"above", verdict_of(above)}});
  }
  for (const Probe& probe : found.probes) {
    document["points"].push_back({{"at", place_of(probe)},
                                  {"verdict", verdict_of(probe)},
                                  {"reason", probe.result.reason},
                                  {"certificate", or_null(probe.result.certificate_path)}});
  }
  return to_text(document);
}

std::string thresholds_html(const std::string& name, const Thresholds& found, const Subject& subject) {
  Table table{{name, "verdict", "certificate"}, {}};
  for (const Probe& probe : found.probes)
    table.rows.push_back({place_of(probe), verdict_of(probe), probe.result.certificate_path.value_or("")});
  return article_html(
      article_about(subject, "Thresholds in " + name, findings_of(name, found), {plot_of(name, found)}, table));
}

}  // namespace saddlecheck
