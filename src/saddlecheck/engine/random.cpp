#include "saddlecheck/engine/random.hpp"

#include <rapidcheck.h>

#include <bit>

namespace saddlecheck {
namespace {

rc::Gen<Swarm> swarms() {
  using namespace rc::gen;
  return build<Swarm>(
      set(&Swarm::seed, resize(rc::kNominalSize, arbitrary<std::uint64_t>())),
      set(&Swarm::reach, withSize([](int size) { return just(1.0 * size / rc::kNominalSize); })),
      set(&Swarm::grid_bits, element(2, 3, 6, 10, 10)), set(&Swarm::edge_chance, element(0.0, 0.1, 0.1, 0.3, 0.8)),
      set(&Swarm::steady_options, element(false, true)), set(&Swarm::period, element(0, 0, 0, 0, 0, 1, 2, 3)));
}

// The largest power of two that is at most x > 0.
double binade(double x) { return std::bit_cast<double>(std::bit_cast<std::uint64_t>(x) & 0x7FF0000000000000U); }

double round_to(double value, double step) {
  constexpr double shifter = 0x1.8p52;  // adding it leaves no room for a fraction
  return (value / step + shifter - shifter) * step;
}

// log2 and its inverse, piecewise linear between powers of two: all that a logarithmic scale needs, and much faster.
double rough_log(double x) { return static_cast<double>(std::bit_cast<std::int64_t>(x)); }
double rough_exp(double y) { return std::bit_cast<double>(static_cast<std::int64_t>(y)); }

double logarithmic_between(double low, double high, double share) {
  return rough_exp(rough_log(low) + share * (rough_log(high) - rough_log(low)));
}

}  // namespace

Swarm swarm_of(std::uint64_t seed, std::int64_t block) {
  constexpr std::int64_t growing_blocks = 8;
  // RapidCheck's generators are safe on several threads only if each has its own.
  thread_local const rc::Gen<Swarm> generator = swarms();
  const auto size = static_cast<int>(std::min(block + 1, growing_blocks) * rc::kNominalSize / growing_blocks);
  return generator(rc::Random(rc::Random::Key{seed, static_cast<std::uint64_t>(block), 0, 0}), size).value();
}

double random_value(const Range& range, const Swarm& swarm, Random& random) {
  if (!(range.low < range.high)) return range.low;
  const double u = random.unit();
  if (range.kind == Range::Kind::option && swarm.even_options) return std::floor(u * (range.high + 1));
  if (range.kind == Range::Kind::option) return u < range.chance ? std::floor(u / range.chance * range.high) + 1 : 0;
  if (range.is_size()) {
    const bool is_rare = range.chance > 0 && random.chance(range.chance * swarm.reach);
    if (is_rare && range.kind == Range::Kind::size && random.chance(0.2)) return range.high;
    const double high = is_rare ? range.high : std::min(range.high, range.usual);
    // Log-uniform from 2, not 1, so that the least size does not crowd out the rest.
    const double above = logarithmic_between(2, high - range.low + 3, u * swarm.reach) - 2;
    return range.clamp(range.low + std::floor(above));
  }
  const double edge = random.unit() * 3;
  if (edge < 3 * swarm.edge_chance) {
    return edge < swarm.edge_chance ? range.low : edge < 2 * swarm.edge_chance ? range.high : range.simplest();
  }
  const double fineness = 1.0 / (1U << static_cast<unsigned>(swarm.grid_bits));
  if (range.kind == Range::Kind::linear) {
    const double width = range.high - range.low;
    return range.clamp(round_to(range.low + u * width, binade(width) * fineness));
  }
  // Half the scales stay near 1, where the parts of an instance are of like size and interact.
  const double anywhere = logarithmic_between(range.low, range.high, u);
  const double value = logarithmic_between(range.simplest(), anywhere, (edge < 2 ? 1 : 0.3) * swarm.reach);
  return range.clamp(round_to(value, binade(value) * std::max(4 * fineness, 0x1p-5)));
}

RandomChoices::RandomChoices(const Swarm& swarm, int member) : swarm_(swarm), seed_(Random(swarm.seed, member).bits()) {
  if (swarm.period > 0) repeats_until_ = static_cast<int>(logarithmic_between(2, 4096, Random(seed_).unit()));
}

void RandomChoices::begin(std::string_view /*name*/, int series, int occurrence) {
  if (swarm_.period > 0) occurrence = occurrence < repeats_until_ ? occurrence % swarm_.period : swarm_.period;
  const std::uint64_t stream = static_cast<std::uint64_t>(series) << 32U;
  values_ = Random(seed_, stream + occurrence);
  options_ = Random(~seed_, stream + (swarm_.steady_options ? 0 : occurrence));
}

void RandomChoices::choose(const Range& range, std::span<double> values) {
  Random& random = range.kind == Range::Kind::option ? options_ : values_;
  for (double& value : values) value = random_value(range, swarm_, random);
}

}  // namespace saddlecheck
