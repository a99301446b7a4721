#include "saddlecheck/engine/random.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <array>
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

// The step is a power of two, so its inverse is exact.
double round_to(double value, double step, double inverse_step) {
  constexpr double shifter = 0x1.8p52;  // adding it leaves no room for a fraction
  return (value * inverse_step + shifter - shifter) * step;
}

// log2 and its inverse, piecewise linear between powers of two: all that a logarithmic scale needs, and much faster.
double rough_log(double x) { return static_cast<double>(std::bit_cast<std::int64_t>(x)); }
double rough_exp(double y) { return std::bit_cast<double>(static_cast<std::int64_t>(y)); }

double logarithmic_between(double low, double high, double share) {
  return rough_exp(rough_log(low) + share * (rough_log(high) - rough_log(low)));
}

double random_integer(const Range& range, const Swarm& swarm, Random& random) {
  const double u = random.unit();
  if (range.kind == Range::Kind::option && swarm.even_options) return std::floor(u * (range.high + 1));
  if (range.kind == Range::Kind::option) return u < range.chance ? std::floor(u / range.chance * range.high) + 1 : 0;
  const bool is_rare = range.chance > 0 && random.chance(range.chance * swarm.reach);
  if (is_rare && range.kind == Range::Kind::size && random.chance(0.2)) return range.high;
  const double high = is_rare ? range.high : std::min(range.high, range.usual);
  // Log-uniform from 2, not 1, so that the least size does not crowd out the rest.
  const double above = logarithmic_between(2, high - range.low + 3, u * swarm.reach) - 2;
  return range.clamp(range.low + std::floor(above));
}

// Edges are picked from a table, not by branches, which a random choice would mispredict.
void fill(const Range& range, const Swarm& swarm, Random& random, std::span<double> values) {
  if (!(range.low < range.high)) return std::fill(values.begin(), values.end(), range.low);
  if (!range.is_continuous())
    return std::generate(values.begin(), values.end(), [&] { return random_integer(range, swarm, random); });
  constexpr std::uint64_t lots = 1024;
  const auto edge_lots = static_cast<std::uint64_t>(swarm.edge_chance * lots);
  const double fineness = 1.0 / (1U << static_cast<unsigned>(swarm.grid_bits));
  const double width = range.high - range.low;
  const double step = binade(width) * fineness;
  const double inverse_step = 1 / step;
  std::array<double, 4> picks{0, range.low, range.high, range.simplest()};
  for (double& value : values) {
    const std::uint64_t bits = random.bits();
    const double u = static_cast<double>(static_cast<std::int64_t>(bits >> 32U)) * 0x1p-32;
    const std::uint64_t third = 3 * ((bits >> 16U) & 0xFFFFU) >> 16U;
    double inner = 0;
    if (range.kind == Range::Kind::linear) {
      inner = round_to(range.low + u * width, step, inverse_step);
    } else {
      // A third of the scales stay near 1, where the parts of an instance are of like size and interact.
      const double anywhere = logarithmic_between(range.low, range.high, u);
      inner = logarithmic_between(picks[3], anywhere, std::array{1.0, 1.0, 0.3}[third] * swarm.reach);
      const double scale_step = binade(inner) * std::max(4 * fineness, 0x1p-5);
      inner = round_to(inner, scale_step, 1 / scale_step);
    }
    picks[0] = min(max(inner, range.low), range.high);
    value = picks[static_cast<std::uint64_t>(bits % lots < edge_lots) * (third + 1)];
  }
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
  double value = 0;
  fill(range, swarm, random, {&value, 1});
  return value;
}

RandomChoices::RandomChoices(const Swarm& swarm, int member) : swarm_(swarm), seed_(Random(swarm.seed, member).bits()) {
  if (swarm.period > 0) repeats_until_ = static_cast<int>(logarithmic_between(2, 4096, Random(seed_).unit()));
}

void RandomChoices::begin(std::string_view /*name*/, int series, int occurrence) {
  if (swarm_.period > 0) occurrence = occurrence < repeats_until_ ? occurrence % swarm_.period : swarm_.period;
  const std::uint64_t stream = static_cast<std::uint64_t>(series) << 32U;
  // Random mixes its state before use, so states that are far apart suffice; it steps by another constant.
  constexpr std::uint64_t apart = 0xD1342543DE82EF95U;
  values_ = Random(seed_ + apart * (stream + occurrence));
  options_ = Random(~seed_ + apart * (stream + (swarm_.steady_options ? 0 : occurrence)));
}

void RandomChoices::choose(const Range& range, std::span<double> values) {
  fill(range, swarm_, range.kind == Range::Kind::option ? options_ : values_, values);
}

}  // namespace saddlecheck
