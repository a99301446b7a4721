// The worst case of a claim against its bound, as a parameter grows.
#pragma once

#include "saddlecheck/claim/certificate.hpp"
#include "saddlecheck/engine/sweep/rate_fit.hpp"
#include "saddlecheck/engine/sweep/sweep.hpp"

namespace saddlecheck {

struct RatePoint {
  Real at;
  std::optional<Real> bound = {};
  // On the largest left / right: an instance attains the first, and the second is proved.
  std::optional<Real> lower = {};
  std::optional<Real> upper = {};
  // The upper bound comes from a program that is exact, and an instance comes within 1% of it.
  bool is_upper_exact = false;
  // The verifier has accepted a counterexample.
  bool is_refuted = false;
  std::string problem = {};  // why something is missing
  // Of the bounds and of the counterexample. The verifier has accepted each.
  std::vector<Certificate> certificates = {};

  // The largest left / right is known to about four digits; else there is only what search found.
  bool is_settled() const;
  std::optional<Real> ratio() const;
  // The ratio times the bound.
  std::optional<Real> worst() const;
};

// A reading of the range that was run, and no proof. No law is fitted to worst cases that are far too large to be
// found.
enum class Standing { unknown, tight, loose, too_small, wrong_order, far_too_small };

struct Rate {
  std::string check;  // in words
  std::vector<ShownObject> instance;
  std::vector<RatePoint> points;
  std::optional<RateFit> worst_fit = {};
  std::optional<RateFit> bound_fit = {};
  Standing standing = Standing::unknown;
  std::optional<std::string> conjecture = {};
};

// It is about the last inequality that the claim checks. The results do not depend on the number of jobs.
// Throws `InputError` if the claim allows none of the values, or has no inequality to measure.
Rate measure_rate(const Sweep& sweep, int most_values);

}  // namespace saddlecheck
