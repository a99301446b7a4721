// The best PL constant of a formula over a box: with f* the least value of f in the box,
//
//   mu = inf |grad f(x)|^2 / (2 (f(x) - f*))  over the points of the box with f(x) > f*.
#pragma once

#include <cstdint>
#include <optional>

#include "saddlecheck/number/vector.hpp"
#include "saddlecheck/problem/formula.hpp"

namespace saddlecheck {

inline constexpr int max_pl_variables = 20;

struct PlQuestion {
  Formula f;
  std::vector<std::string> names;
  // Constants. A variable whose ends are equal is a parameter, and has no entry in the gradient.
  std::vector<Formula> low;
  std::vector<Formula> high;
  // The search ends once upper - lower <= tolerance * upper, or after about this much `real_work`.
  Real tolerance = Real(1) / 10'000'000;
  std::int64_t work = 3'000'000'000;
};

struct PlBounds {
  enum class Status {
    enclosed,    // to the tolerance
    stationary,  // exactly 0: there is a stationary point above the minimum, at or next to `at`
    negligible,  // the upper bound is below 1e-12, and below 1e-12 of a typical quotient; the lower is 0
    open,        // the search stopped first
  };

  Status status = Status::open;
  // Exact. There is no upper bound, and no point, if f was never seen above its minimum.
  Real lower;
  std::optional<Real> upper;
  Vector<Real> at;
  Real minimum;  // encloses f*
  std::int64_t cells = 0;
};

// Throws `InputError` if f is constant, has too many variables, or is not known to be smooth throughout the box.
PlBounds pl_constant(const PlQuestion& question);

}  // namespace saddlecheck
