// A method on an affine field as a matrix, read off from its own steps, and what that matrix says about every run.
//
// The matrix takes (e_t, e_{t-1}) to (e_{t+1}, e_t), so a method without memory gains a zero eigenvalue for each
// coordinate. Eigenvalues are counted against circles, never computed. The method's data must be exact.
#pragma once

#include "saddlecheck/algorithm/game_dynamics.hpp"
#include "saddlecheck/analysis/stability.hpp"

namespace saddlecheck {

// What |e_t| does as t grows, from the best to the worst.
enum class Growth { decays, bounded, linear, polynomial, geometric };

// Of the orbit M^t start. The roots of the least polynomial p with p(M) start = 0, and their multiplicities, decide it.
Growth orbit_growth(const Matrix<Real>& m, const Vector<Real>& start);

class Linearisation {
 public:
  // Leaves the method restarted at the origin.
  explicit Linearisation(Dynamics<Real>& method);
  explicit Linearisation(Dynamics<Real>&& method) : Linearisation(method) {}

  const Matrix<Real>& matrix() const { return matrix_; }
  const Polynomial& characteristic() const { return characteristic_; }

  CircleCounts against_unit_circle() const { return count_by_circle(characteristic_); }
  // Relative to the circle |z|^2 = squared_radius, which must be exact and may be 0.
  CircleCounts against_circle(const Real& squared_radius) const;
  // Is this rho^2? An interval is widened to 40-bit ends, and must then contain rho^2.
  bool has_squared_radius(const Real& squared_radius) const;
  // Of the worst start with w_{-1} = w_0.
  Growth growth() const;

 private:
  Matrix<Real> matrix_;
  Polynomial characteristic_;
};

}  // namespace saddlecheck
