#include "saddlecheck/report/classification.hpp"

#include <fmt/format.h>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/report/json_document.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

constexpr int digits_in_text = 12;
constexpr int digits_in_json = 20;

struct RegionWords {
  const char* name;
  const char* meaning;
};

RegionWords words_for(SearchArea::Kind kind) {
  switch (kind) {
    case SearchArea::Kind::continuum:
      return {"continuum", "a continuum of stationary points, which cannot be listed; test any one with --at"};
    case SearchArea::Kind::singular:
      return {"singular", "f is too flat here for its stationary points to be counted"};
    case SearchArea::Kind::kink:
      return {"kink", "a kink, where the tests do not apply"};
    case SearchArea::Kind::undefined:
      return {"undefined", "f may be undefined here"};
    case SearchArea::Kind::unsearched:
      break;
  }
  return {"unsearched", "the search reached its limit of work; try a smaller box"};
}

// A fraction if it is exact, else a decimal.
std::string number_text(const Real& x, int digits, Rounding rounding = Rounding::down) {
  if (x.is_exact()) return to_string(x);
  return is_equal(x, 0) == Truth::no ? to_decimal(x, digits, rounding) : "0";
}

// For people: decimals that are cut short end in dots.
std::string short_text(const Real& x) {
  constexpr std::size_t longest_fraction = 16;
  std::string exact = x.is_exact() ? to_string(x) : "";
  if (x.is_exact() && exact.size() <= longest_fraction) return exact;
  if (is_equal(x, 0) != Truth::no) return "0.0...";
  std::string text = to_decimal(x, digits_in_text, x < 0 ? Rounding::up : Rounding::down);
  if (!x.is_exact() || text != to_decimal(x, digits_in_text, x < 0 ? Rounding::down : Rounding::up))
    text.insert(std::min(text.find('e'), text.size()), "...");
  return text;
}

std::string coordinate_text(const Formula& value) {
  return value.kind() == Formula::Kind::number ? short_text(value.number()) : to_string(value, {});
}

std::string windows_text(const std::vector<GammaWindow>& windows) {
  std::vector<std::string> parts;
  for (const auto& [from, to] : windows) {
    const std::string above = from.is_exact_zero() ? "" : short_text(from) + " < ";
    parts.push_back(to              ? above + "gamma < " + short_text(*to)
                    : above.empty() ? "every gamma"
                                    : "gamma > " + short_text(from));
  }
  return join(parts, " and for ");
}

// "t - 3/2*t^2"
std::string path_text(const Curve& curve, int variable, const std::string& time) {
  std::string text;
  for (std::size_t k = 0; k < curve.size(); ++k) {
    if (curve[k][variable].is_exact_zero()) continue;
    std::string factor = short_text(curve[k][variable]);
    const bool is_negative = factor.starts_with('-');
    if (is_negative) factor.erase(0, 1);
    text += text.empty() ? (is_negative ? "-" : "") : (is_negative ? " - " : " + ");
    if (factor != "1") text += factor + "*";
    text += k == 0 ? time : fmt::format("{}^{}", time, k + 1);
  }
  return text;
}

std::string witness_text(const Curve& curve, const std::vector<std::string>& names) {
  std::string time = "t";
  while (std::ranges::count(names, time) > 0) time += "'";
  const bool is_line = curve.size() == 1;
  std::vector<std::string> moves;
  for (int i = 0; i < std::ssize(names); ++i) {
    const std::string path = path_text(curve, i, time);
    if (!path.empty()) moves.push_back("d" + names[i] + " = " + (is_line ? short_text(curve.front()[i]) : path));
  }
  return join(moves) + (is_line ? "" : ", for small " + time + " > 0");
}

std::string finding_text(const char* title, const Assessment& finding, const std::vector<std::string>& names) {
  const std::string text =
      fmt::format("  {:<15} {:<4} {}: {}\n", title, word_for(finding.answer), finding.rule, finding.reason);
  return text +
         (finding.witness ? fmt::format("{:23}witness: {}\n", "", witness_text(finding.witness->curve, names)) : "");
}

std::string point_text(const Classification& point, const std::vector<std::string>& names) {
  std::vector<std::string> coordinates;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Position position = point.point[i].position;
    coordinates.push_back(names[i] + " = " + coordinate_text(point.point[i].value) +
                          (position == Position::lower   ? " (lower bound)"
                           : position == Position::upper ? " (upper bound)"
                                                         : ""));
  }
  std::string text = "at " + join(coordinates) + "\n";
  if (point.is_stationary == Truth::no) {
    std::vector<std::string> slopes;
    for (const Real& slope : point.gradient) slopes.push_back(short_text(slope));
    text += fmt::format("  {:<15} {}\n", "gradient", join(slopes));
  }
  return text + finding_text("local Nash", point.nash, names) + finding_text("local minimax", point.minimax, names) +
         fmt::format("  {:<15} {}\n", "descent-ascent", stability_text(point));
}

std::string region_text(const SearchArea& region, const std::vector<std::string>& names) {
  std::vector<std::string> ranges;
  for (int i = 0; i < region.box.size(); ++i) {
    const Real& range = region.box[i];
    ranges.push_back(names[i] + " = " +
                     (range.is_exact()
                          ? short_text(range)
                          : to_decimal(range, 6, Rounding::down) + ".." + to_decimal(range, 6, Rounding::up)));
  }
  const std::string culprit = region.culprit ? ": " + to_string(*region.culprit, names) : "";
  return fmt::format("within {}\n  {}{}\n", join(ranges), words_for(region.kind).meaning, culprit);
}

Json windows_json(const std::vector<GammaWindow>& windows) {
  Json list = Json::array();
  for (const auto& [from, to] : windows) {
    list.push_back(Json::array(
        {number_text(from, digits_in_json), to ? Json(number_text(*to, digits_in_json, Rounding::up)) : Json()}));
  }
  return list;
}

template <class Entry>
Json by_name(const std::vector<std::string>& names, Entry entry) {
  Json record = Json::object();
  for (int i = 0; i < std::ssize(names); ++i) record[names[i]] = entry(i);
  return record;
}

Json point_json(const Classification& point, const std::vector<std::string>& names) {
  const auto numbers = [&](const Vector<Real>& v) {
    return by_name(names, [&](int i) { return number_text(v[i], digits_in_json); });
  };
  const auto line_of = [&](const Assessment& finding) {
    return finding.witness && finding.witness->curve.size() == 1 ? numbers(finding.witness->curve.front()) : Json();
  };
  const auto curve_of = [&](const Assessment& finding) {
    Json terms;
    for (const Vector<Real>& term : finding.witness ? finding.witness->curve : Curve()) terms.push_back(numbers(term));
    return terms;
  };
  const auto exact_text = [&](int i) {
    const Formula& value = point.point[i].value;
    return value.number().is_exact() ? Json(to_string(value, {}, max_number_length)) : Json();
  };
  const Json unknown = point.is_stationary == Truth::no ? Json::array() : Json();
  return {
      {"at", numbers(enclosure_of(point.point))},
      {"exactly", by_name(names, exact_text)},
      {"gradient", numbers(point.gradient)},
      {"local_nash", word_for(point.nash.answer)},
      {"nash_rule", point.nash.rule},
      {"nash_reason", point.nash.reason},
      {"nash_witness", line_of(point.nash)},
      {"nash_witness_curve", curve_of(point.nash)},
      {"local_minimax", word_for(point.minimax.answer)},
      {"rule", point.minimax.rule},
      {"reason", point.minimax.reason},
      {"witness", line_of(point.minimax)},
      {"witness_curve", curve_of(point.minimax)},
      {"stable_gamma", point.windows ? windows_json(point.windows->stable) : unknown},
      {"marginal_gamma", point.windows && point.windows->marginal ? windows_json(*point.windows->marginal) : unknown},
      {"stability", stability_text(point)}};
}

Json region_json(const SearchArea& region, const std::vector<std::string>& names) {
  const auto range = [&](int i) {
    return Json::array({to_decimal(region.box[i], digits_in_json, Rounding::down),
                        to_decimal(region.box[i], digits_in_json, Rounding::up)});
  };
  return {{"kind", words_for(region.kind).name},
          {"box", by_name(names, range)},
          {"reason", words_for(region.kind).meaning}};
}

}  // namespace

std::string word_for(Ruling answer) {
  return answer == Ruling::yes ? "yes" : answer == Ruling::no ? "no" : "undetermined";
}

std::string stability_text(const Classification& point) {
  if (!point.windows) return point.without_windows;
  const auto& [stable, marginal] = *point.windows;
  if (!stable.empty()) return "stable for " + windows_text(stable);
  if (!marginal) return "stable for no gamma";
  return marginal->empty() ? "stable for no gamma: unstable"
                           : "stable for no gamma: marginal for " + windows_text(*marginal);
}

std::string summary_text(const ClassifyReport& report) {
  const auto count = [&](Ruling answer) {
    return std::ranges::count_if(report.points,
                                 [&](const Classification& point) { return point.minimax.answer == answer; });
  };
  const auto undetermined = count(Ruling::undetermined);
  const bool has_none = report.is_complete() && count(Ruling::yes) + undetermined == 0;
  return fmt::format("{}, {}{}. The list is {}.\n", counted(std::ssize(report.points), "candidate point"),
                     has_none ? "and no local minimax point" : fmt::format("{} local minimax", count(Ruling::yes)),
                     undetermined > 0 ? fmt::format(", {} undetermined", undetermined) : "",
                     report.is_complete() ? "complete" : "not complete");
}

std::string render_classification(const ClassifyReport& report) {
  std::vector<std::string> paragraphs;
  for (const Classification& point : report.points) paragraphs.push_back(point_text(point, report.names));
  if (report.regions) {
    for (const SearchArea& region : *report.regions) paragraphs.push_back(region_text(region, report.names));
    paragraphs.push_back(summary_text(report));
  }
  return join(paragraphs, "\n");
}

std::string classification_json(const ClassifyReport& report) {
  Json document{{"points", Json::array()}, {"complete", report.is_complete()}, {"regions", Json::array()}};
  for (const Classification& point : report.points) document["points"].push_back(point_json(point, report.names));
  for (const SearchArea& region : report.regions.value_or(std::vector<SearchArea>()))
    document["regions"].push_back(region_json(region, report.names));
  return to_text(document);
}

}  // namespace saddlecheck
