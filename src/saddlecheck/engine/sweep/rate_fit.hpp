// The law that a sequence of worst cases follows: a least-squares fit, and a guess at an exact formula.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "saddlecheck/number/real.hpp"

namespace saddlecheck {

// C (x + shift)^order, or C factor^x.
struct RateFit {
  bool is_geometric;
  double log_constant;
  double slope;  // the order, or the logarithm of the factor
  double shift;
  double error;  // the typical distance of a logarithm from the fit

  double log_at(double x) const;
  bool is_rough() const { return error > 0.05; }
};

struct LogValue {
  double at;
  double log;
};

// Whichever law fits the logarithms better. Nothing for fewer than four values, which must be in increasing order.
std::optional<RateFit> fit_rate(const std::vector<LogValue>& values);

// All are exact.
struct BracketedValue {
  Real at;
  Real low;
  Real high;
  Real guess;
};

// A formula in `variable`, such as 1/(4N+2) or (15/16)^N, that goes through the first few guesses and lies in every
// bracket, of which at least three had no part in choosing it.
std::optional<std::string> guess_formula(const std::string& variable, const std::vector<BracketedValue>& values);

}  // namespace saddlecheck
