#include "saddlecheck/engine/prove/probes.hpp"

#include "saddlecheck/number/fractions.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck::sdp {
namespace {

constexpr int most_enumerated = 64;
constexpr int largest_probe = 1'000'000;

bool is_enumerated(const Parameter& parameter) {
  const Span& range = parameter.range;
  return range.is_single() || (parameter.is_integer && range.high && *range.high - range.low < most_enumerated);
}

std::vector<Real> probes_of(const Parameter& parameter) {
  const Span& range = parameter.range;
  std::vector<Real> values{range.low};
  if (range.is_single()) return values;
  if (parameter.is_integer) {
    const Real last = range.high.value_or(range.low + largest_probe) - range.low;
    for (Real step = 1; step < last; step = is_enumerated(parameter) || step < 4 ? step + 1 : 4 * step)
      values.push_back(range.low + step);
  } else {
    const Real step = (*range.high - range.low) / 16;
    for (const int k : {3, 7, 11}) values.push_back(simplest_between(range.low + k * step, range.low + (k + 2) * step));
  }
  if (range.high) values.push_back(*range.high);
  return values;
}

class Prober {
 public:
  Prober(Effort& effort, const std::function<bool(const FormalProgram&)>& visit) : effort_(effort), visit_(visit) {}

  Probing run() && {
    descend({});
    return std::move(result_);
  }

 private:
  // Returns false to stop.
  bool descend(std::vector<Span> values) {
    std::optional<FormalProgram> program;
    try {
      if (effort_.is_spent()) throw OutOfReach(std::string(too_costly));
      program = program_at(values, effort_);
    } catch (const OutOfReach& error) {
      if (result_.obstacle.empty()) result_.obstacle = error.what();
      result_.is_exhaustive = false;
      return !effort_.is_spent();
    }
    if (program->parameters.size() == values.size()) return visit_(*program);
    const Parameter parameter = program->parameters[values.size()];
    result_.is_exhaustive &= is_enumerated(parameter);
    values.emplace_back();
    for (const Real& value : probes_of(parameter)) {
      values.back() = {parameter.range.name, value, value};
      if (!descend(values)) return false;
    }
    return true;
  }

  Effort& effort_;
  const std::function<bool(const FormalProgram&)>& visit_;
  Probing result_;
};

}  // namespace

FormalProgram program_at(const std::vector<Span>& values, Effort& effort) {
  constexpr double per_run = 1e5;
  constexpr double per_failure = 2e7;
  const std::int64_t before = real_work();
  effort.left -= per_failure;
  FormalProgram program = effort.job.claim.formalise(effort.job.options.overrides, values);
  effort.left += per_failure - per_run - static_cast<double>(real_work() - before) -
                 2e3 * static_cast<double>(program.facts.size());
  return program;
}

Probing for_each_probe(Effort& effort, const std::function<bool(const FormalProgram&)>& visit) {
  return Prober(effort, visit).run();
}

}  // namespace saddlecheck::sdp
