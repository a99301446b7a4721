// Vector fields v on R^d, and the smooth two-player payoffs f(x, y) that give rise to them.
//
// With x minimising and y maximising, the players' joint point is w = (x, y) and v(w) = (grad_x f, -grad_y f).
#pragma once

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

template <class S>
class Operator {
 public:
  virtual ~Operator() = default;

  virtual Vector<S> value(const Vector<S>& w) const = 0;
  // These two are for the operators that have them. The rest throw `std::invalid_argument`.
  virtual Matrix<S> jacobian(const Vector<S>& w) const;
  // The z with z + eta v(z) = w. Throws `Undefined` unless there is exactly one.
  virtual Vector<S> resolvent(const Vector<S>& w, const S& eta) const;

  Vector<S> operator()(const Vector<S>& w) const { return value(w); }
  // H = |v|^2 / 2
  S hamiltonian(const Vector<S>& w) const { return sqnorm(value(w)) / 2; }
  Vector<S> hamiltonian_gradient(const Vector<S>& w) const { return jacobian(w).transposed_times(value(w)); }
};

// v(w) = Jw + b
template <class S>
struct AffineOperator final : Operator<S> {
  explicit AffineOperator(Matrix<S> j) : matrix(std::move(j)), offset(matrix.rows()) {}
  AffineOperator(Matrix<S> j, Vector<S> b) : matrix(std::move(j)), offset(std::move(b)) {}
  // v(w) = J(w - zero)
  static AffineOperator vanishing_at(const Matrix<S>& j, const Vector<S>& zero) { return {j, -(j * zero)}; }

  Matrix<S> matrix;
  Vector<S> offset;

  Vector<S> value(const Vector<S>& w) const override { return matrix * w + offset; }
  Matrix<S> jacobian(const Vector<S>& /*w*/) const override { return matrix; }
  Vector<S> resolvent(const Vector<S>& w, const S& eta) const override;
};

// A differentiable payoff, which need not be convex or concave. As an operator it is its own vector field.
template <class S>
class SmoothPayoff : public Operator<S> {
 public:
  virtual int x_dimension() const = 0;
  virtual S payoff(const Vector<S>& x, const Vector<S>& y) const = 0;
  virtual Vector<S> x_gradient(const Vector<S>& x, const Vector<S>& y) const = 0;
  virtual Vector<S> y_gradient(const Vector<S>& x, const Vector<S>& y) const = 0;

  Vector<S> x_part(const Vector<S>& w) const { return w.segment(0, x_dimension()); }
  Vector<S> y_part(const Vector<S>& w) const { return w.segment(x_dimension(), w.size() - x_dimension()); }
  Vector<S> value(const Vector<S>& w) const override;
};

// f(x, y) = x'Ax/2 + x'Cy - y'By/2 + <a, x> - <b, y>, for symmetric A and B of any sign.
template <class S>
struct QuadraticPayoff final : SmoothPayoff<S> {
  QuadraticPayoff(Matrix<S> a, Matrix<S> c, Matrix<S> b);
  // x'Cy
  static QuadraticPayoff bilinear(const Matrix<S>& c);

  Matrix<S> x_curvature;  // A
  Matrix<S> coupling;     // C
  Matrix<S> y_curvature;  // B
  Vector<S> x_slope;      // a, at first 0
  Vector<S> y_slope;      // b, at first 0

  int x_dimension() const override { return coupling.rows(); }
  S payoff(const Vector<S>& x, const Vector<S>& y) const override;
  Vector<S> x_gradient(const Vector<S>& x, const Vector<S>& y) const override;
  Vector<S> y_gradient(const Vector<S>& x, const Vector<S>& y) const override;

  // The same field, with J = [[A, C], [-C', B]].
  AffineOperator<S> field() const;
  Matrix<S> jacobian(const Vector<S>& /*w*/) const override { return field().matrix; }
  Vector<S> resolvent(const Vector<S>& w, const S& eta) const override { return field().resolvent(w, eta); }
};

}  // namespace saddlecheck
