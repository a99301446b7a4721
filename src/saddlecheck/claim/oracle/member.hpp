// Members of the oracle classes that are given by a formula, and so are defined everywhere.
// Each `contains` is a sufficient condition for membership, decided exactly.
#pragma once

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"
#include "saddlecheck/claim/oracle/oracle_class.hpp"
#include "saddlecheck/problem/piecewise_affine.hpp"
#include "saddlecheck/problem/spline.hpp"

namespace saddlecheck {

// Where a generator should look; it has no bearing on membership.
template <class S>
struct SamplingScale {
  S length;             // of typical points
  S slope;              // of typical gradients
  bool needs_solution;  // the claim asks for a minimiser, root or saddle point

  // The origin and the value 0 are the simplest choices, but a claim can see both, so members move away from them.
  Vector<S> centre(Choices<S>& choices, int dimension) const {
    return choices.chance(0.5) ? length * choices.reals(dimension, -2, 2) : Vector<S>(dimension);
  }
  S level(Choices<S>& choices) const { return choices.chance(0.25) ? length * slope * choices.real(-4, 4) : S(0); }
  bool tilts(Choices<S>& choices) const { return choices.chance(needs_solution ? 0.15 : 0.6); }
};

// The bounds of a class are rounded inwards to this many bits where they are irrational.
inline constexpr int inward_bits = 60;

// Functions of any class.
template <class S>
struct SplineMembers {
  const OracleClass<S>& of;
  int dimension;

  Spline<S> generate(Choices<S>& choices, const SamplingScale<S>& sampling_scale) const;
  Spline<S> read(const Datum& datum) const;
  static Datum write(const Spline<S>& f);
  bool contains(const Spline<S>& f) const;
  static std::string show(const Spline<S>& f);
};

// Operators; and functions and games through their gradients, where the last `y_dimension` coordinates are y.
template <class S>
struct PiecewiseAffineMembers {
  const OracleClass<S>& of;
  int dimension;
  int y_dimension = 0;

  PiecewiseAffine<S> generate(Choices<S>& choices, const SamplingScale<S>& sampling_scale) const;
  PiecewiseAffine<S> read(const Datum& datum) const;
  static Datum write(const PiecewiseAffine<S>& f);
  bool contains(const PiecewiseAffine<S>& f) const;
  std::string show(const PiecewiseAffine<S>& f) const;
};

// Whether the symmetric part of J is at least mu times the identity.
template <class S>
bool is_monotone(const Matrix<S>& jacobian, const Like<S>& mu = 0);

}  // namespace saddlecheck
