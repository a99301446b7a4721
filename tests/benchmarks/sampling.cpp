// Cases a second on one core, for each statement of the catalogue: in `double` alone, and as `check` samples them,
// with every case that `double` cannot judge passed to `Real`.
#include <benchmark/benchmark.h>

#include "properties/catalogue.hpp"
#include "saddlecheck/engine/sample/sample.hpp"
#include "saddlecheck/generate/random.hpp"

namespace saddlecheck {
namespace {

void in_double(benchmark::State& state, const Claim* claim) {
  const Overrides none;
  std::int64_t block = 0;
  while (state.KeepRunningBatch(cases_per_swarm)) {
    const Swarm swarm = swarm_of(1, block++);
    for (int member = 0; member < cases_per_swarm; ++member) {
      RandomChoices choices(swarm, member);
      benchmark::DoNotOptimize(estimate(*claim, none, choices));
    }
  }
  state.SetItemsProcessed(state.iterations());
}

void as_checked(benchmark::State& state, const Claim* claim) {
  Tally tally;
  RunOptions options;
  while (state.KeepRunning()) {
    sample({*claim, options, Deadline(options)}, tally);
    ++options.seed;
  }
  state.SetItemsProcessed(tally.cases);
  state.counters["in_real"] = static_cast<double>(tally.exact_cases) / static_cast<double>(tally.cases);
}

const bool registered = [] {
  for (const auto& claim : catalogue().claims()) {
    const ClaimInfo& info = claim->info();
    if (!info.exact_only)
      benchmark::RegisterBenchmark(("double/" + info.id).c_str(), in_double, claim.get())->MinTime(0.1);
    if (info.expected_true)
      benchmark::RegisterBenchmark(("sample/" + info.id).c_str(), as_checked, claim.get())->MinTime(0.1);
  }
  return true;
}();

}  // namespace
}  // namespace saddlecheck
