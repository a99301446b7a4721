#include "saddlecheck/engine/sweep/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

std::vector<Real> spread(const Sweep& sweep, int count) {
  const Real width = sweep.high - sweep.low;
  if (sweep.is_integer && width < count) count = static_cast<int>(width.to_double()) + 1;
  const bool by_ratios = sweep.low > 0 && sweep.high >= 100 * sweep.low && !(sweep.is_integer && width < count);
  const double bits =
      by_ratios ? 0 : std::max(log2_magnitude(sweep.low), log2_magnitude(sweep.high)) - log2_magnitude(width);
  const int digits = static_cast<int>(std::log10(count) + 0.302 * std::max(bits, 0.0)) + (by_ratios ? 2 : 4);
  std::vector<Real> values{sweep.low};
  for (int k = 1; k + 1 < count; ++k) {
    const Real share = Real(k) / (count - 1);
    const Real ideal = by_ratios ? sweep.low * pow(sweep.high / sweep.low, share) : sweep.low + share * width;
    const Real value = sweep.is_integer ? max(floor(exact_above(ideal, 64) + Real(1) / 2), values.back() + 1)
                                        : parse_real(to_decimal(ideal, digits, Rounding::nearest));
    if (values.back() < value && value < sweep.high) values.push_back(value);
  }
  values.push_back(sweep.high);
  return values;
}

}  // namespace saddlecheck
