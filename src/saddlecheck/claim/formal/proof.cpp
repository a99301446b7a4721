#include "saddlecheck/claim/formal/proof.hpp"

#include <algorithm>
#include <unordered_map>

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

constexpr std::string_view open_weight = "balance";

Datum write_weight(const std::optional<Coefficient>& weight) {
  if (!weight) return std::string(open_weight);
  if (weight->is_constant()) return weight->constant();
  return Datum()
      .set("numerator", weight->numerator().coefficients())
      .set("denominator", weight->denominator().coefficients());
}

std::optional<Coefficient> read_weight(const Datum& weight, const std::vector<Span>& spans) {
  if (weight.is_text() && weight.text() == open_weight) return std::nullopt;
  if (!weight.is_record()) return weight.exact();
  weight.allow_only({"numerator", "denominator"});
  const auto wide = std::ranges::find_if_not(spans, &Span::is_single);
  if (wide == spans.end()) throw InputError("a weight varies, but no parameter does");
  const auto polynomial = [](const Datum& list) {
    return Polynomial(list.vector<Real>(static_cast<int>(list.list().size())));
  };
  return Coefficient(polynomial(weight["numerator"]), polynomial(weight["denominator"]),
                     std::make_shared<const Span>(*wide));
}

std::vector<Span> read_spans(const Datum& at) {
  std::vector<Span> spans;
  for (const Datum& span : at.list()) {
    span.allow_only({"name", "from", "to"});
    const Datum* high = span.find("to");
    spans.push_back(
        {span["name"].text(), span["from"].exact(), high != nullptr ? std::optional(high->exact()) : std::nullopt});
  }
  return spans;
}

ProvedCase check_case(const Claim& claim, const Overrides& overrides, const Datum& written) {
  written.allow_only({"at", "goals"});
  const std::vector<Span> spans = read_spans(written["at"]);
  ProvedCase proved{claim.formalise(overrides, spans), {}};
  const FormalProgram& program = proved.program;
  if (program.parameters.size() != spans.size()) throw InputError("its parameters are not those of the claim");
  const Datum::List& goals = written["goals"].list();
  if (goals.size() != program.goals.size()) throw InputError("its goals are not those of the claim");
  std::unordered_map<std::string_view, int> facts;
  for (int k = 0; k < std::ssize(program.facts); ++k) facts.emplace(program.facts[k].name, k);
  for (std::size_t k = 0; k < goals.size(); ++k) {
    Weights weights;
    for (const auto& [name, weight] : goals[k].record()) {
      const auto fact = facts.find(name);
      if (fact == facts.end()) throw InputError("the claim gives no inequality '" + abbreviate(name, 100) + "'");
      weights.push_back({fact->second, read_weight(weight, spans)});
    }
    const Goal& goal = program.goals[k];
    CombinationCheck check = check_combination(program, goal.right - goal.left, std::move(weights));
    if (!check.derivation) {
      throw InputError("for " + goal.name + (spans.empty() ? "" : " at " + describe_values(program)) + ", " +
                       check.flaw);
    }
    proved.derivations.push_back(*std::move(check.derivation));
  }
  return proved;
}

// The cases must run through the parameters as an odometer does, the last parameter fastest.
bool covers_all(const std::vector<ProvedCase>& cases) {
  const auto starts = [](const Parameter& p) { return p.taken.low == p.range.low; };
  const auto ends = [](const Parameter& p) { return p.taken.high == p.range.high; };
  const auto is_same = [](const Parameter& a, const Parameter& b) {
    return a.taken.low == b.taken.low && a.taken.high == b.taken.high;
  };
  if (cases.empty() || !std::ranges::all_of(cases.front().program.parameters, starts)) return false;
  for (std::size_t k = 1; k < cases.size(); ++k) {
    const std::vector<Parameter>& before = cases[k - 1].program.parameters;
    const std::vector<Parameter>& after = cases[k].program.parameters;
    const auto [a, b] = std::ranges::mismatch(before, after, is_same);
    if (a == before.end() || b == after.end() || !a->taken.high) return false;
    if (b->taken.low != *a->taken.high + (a->is_integer ? 1 : 0)) return false;
    if (!std::all_of(a + 1, before.end(), ends) || !std::all_of(b + 1, after.end(), starts)) return false;
  }
  return std::ranges::all_of(cases.back().program.parameters, ends);
}

std::string describe(const Span& span, bool is_integer) {
  const std::string low = to_string(span.low);
  if (span.is_single()) return span.name + " = " + low;
  const std::string high = span.high ? to_string(*span.high) : "inf";
  return span.name + " in " + (is_integer ? low + ".." + high : "[" + low + ", " + high + "]");
}

}  // namespace

Datum write_case(const FormalProgram& program, const std::vector<Weights>& goals) {
  Datum::List at;
  for (const Span& span : spans_of(program)) {
    at.push_back(Datum().set("name", span.name).set("from", span.low));
    if (span.high) at.back().set("to", *span.high);
  }
  Datum::List written;
  for (const Weights& weights : goals) {
    Datum::Record record;
    for (const Weight& weight : weights)
      record.push_back({program.facts[weight.fact].name, write_weight(weight.value)});
    written.emplace_back(std::move(record));
  }
  return Datum().set("at", std::move(at)).set("goals", std::move(written));
}

std::vector<ProvedCase> check_proof(const Claim& claim, const Overrides& overrides, const Datum& proof) {
  std::vector<ProvedCase> cases;
  try {
    for (const Datum& written : proof.list()) cases.push_back(check_case(claim, overrides, written));
  } catch (const std::runtime_error& error) {
    throw InputError(error.what());
  }
  const KeepExact exact;
  if (!covers_all(cases)) throw InputError("its cases do not cover all the values of the parameters");
  return cases;
}

std::vector<Span> spans_of(const FormalProgram& program) {
  std::vector<Span> spans;
  spans.reserve(program.parameters.size());
  for (const Parameter& parameter : program.parameters) spans.push_back(parameter.taken);
  return spans;
}

std::string describe_values(const FormalProgram& program) {
  std::vector<std::string> parts;
  parts.reserve(program.parameters.size());
  for (const Parameter& parameter : program.parameters)
    parts.push_back(describe(parameter.taken, parameter.is_integer));
  return join(parts);
}

std::string describe_coverage(const std::vector<ProvedCase>& cases) {
  std::vector<std::string> parts;
  const std::vector<Parameter>& first = cases.front().program.parameters;
  for (std::size_t k = 0; k < first.size(); ++k) {
    const Span& range = first[k].range;
    const bool is_fixed = std::ranges::all_of(cases, [&](const ProvedCase& other) {
      const std::vector<Parameter>& own = other.program.parameters;
      return k < own.size() && own[k].range.low == range.low && own[k].range.high == range.high;
    });
    parts.push_back(is_fixed ? describe(range, first[k].is_integer) : range.name + " in its range");
  }
  return join(parts);
}

}  // namespace saddlecheck
