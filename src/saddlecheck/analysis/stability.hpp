// Where the eigenvalues of a matrix lie, counted exactly and without computing them.
//
// The Routh-Hurwitz test in its general form (Gantmacher 1959): write p(i w) in its real and imaginary parts; the
// Cauchy index of their quotient, read off a Sturm sequence, is the number of roots on the left minus that on the
// right, and their common factor holds the roots on the axis. Interval input is counted too, or throws `Undecided`.
#pragma once

#include "saddlecheck/number/matrix.hpp"
#include "saddlecheck/number/polynomial.hpp"

namespace saddlecheck {

// c_0 = 1, c_1, ..., c_N of det(sI - M) = c_0 s^N + ... + c_N, for entries m(i, j) in any ring: nothing is divided
// (Berkowitz 1984).
template <class Ring, class Entry>
Vector<Ring> characteristic_coefficients(int size, const Entry& m) {
  const auto total = [](int count, const auto& term) {
    Ring result;
    for (int i = 0; i < count; ++i) result = result + term(i);
    return result;
  };
  Vector<Ring> c(1, Ring{1});
  for (int k = 0; k < size; ++k) {
    auto column = Vector<Ring>::from(k, [&](int i) { return m(i, k); });
    const auto row_times_column = [&](int i) { return total(k, [&](int j) { return m(i, j) * column[j]; }); };
    Vector<Ring> toeplitz{Ring{1}, -m(k, k)};
    for (int power = 0; power < k; ++power) {
      if (power > 0) column = Vector<Ring>::from(k, row_times_column);
      toeplitz.push_back(-row_times_column(k));
    }
    c = Vector<Ring>::from(
        k + 2, [&](int i) { return total(std::min(i, k) + 1, [&](int j) { return toeplitz[i - j] * c[j]; }); });
  }
  return c;
}

// det(sI - M)
Polynomial characteristic_polynomial(const Matrix<Real>& m);

// Roots by the sign of their real part, with multiplicity.
struct HalfPlaneCounts {
  int left = 0;
  int on = 0;
  int right = 0;
  bool is_stable() const { return on == 0 && right == 0; }
  bool operator==(const HalfPlaneCounts&) const = default;
};
// Relative to the line Re s = abscissa. The zero polynomial is `Undefined`.
HalfPlaneCounts count_by_half_plane(const Polynomial& p, const Real& abscissa = 0);

// Roots by their modulus, with multiplicity.
struct CircleCounts {
  int inside = 0;
  int on = 0;
  int outside = 0;
  bool is_stable() const { return on == 0 && outside == 0; }
  bool operator==(const CircleCounts&) const = default;
};
// Relative to the circle |z| = radius > 0.
CircleCounts count_by_circle(const Polynomial& p, const Real& radius = 1);

// det [c_(2j-i)], i, j = 1..N-1, for p = c_0 s^N + ... + c_N. It vanishes exactly when two roots sum to 0 (Orlando).
Real hurwitz_determinant(const Polynomial& p);

}  // namespace saddlecheck
