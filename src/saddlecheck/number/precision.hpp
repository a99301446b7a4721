// The calling thread's working precision for `Real`, and its meter of work done.
#pragma once

#include <cstdint>

#include "saddlecheck/support/errors.hpp"

namespace saddlecheck {

// Enough to call a tie (2^-256 of the terms) at the first attempt.
inline constexpr int default_precision = 320;
inline constexpr int max_precision = default_precision << 8;

// While it lives, intervals get endpoints of `bits` bits, and a rational whose numerator and denominator together
// pass 8 * bits (at least 2560) becomes an interval.
class Precision {
 public:
  explicit Precision(int bits);
  ~Precision();
  Precision(const Precision&) = delete;
  Precision& operator=(const Precision&) = delete;

  static int bits();

 private:
  int previous_;
};

// While it lives, rationals stay exact at any size: for algorithms that must test for zero, such as elimination.
class KeepExact {
 public:
  KeepExact();
  ~KeepExact();
  KeepExact(const KeepExact&) = delete;
  KeepExact& operator=(const KeepExact&) = delete;
};

// Grows with every operation on a `Real`, by about the nanoseconds that it takes. Unlike a clock it is reproducible,
// so effort can be bounded without making results depend on the machine.
std::int64_t real_work();

// Runs `compute`, doubling the precision while it throws `Undecided`; the failure at `cap` bits is passed on.
template <class Compute>
auto with_enough_precision(Compute compute, int start = default_precision, int cap = max_precision) {
  for (int bits = start;; bits *= 2) {
    try {
      const Precision precision(bits);
      return compute();
    } catch (const Undecided&) {
      if (bits > cap / 2) throw;
    }
  }
}

}  // namespace saddlecheck
