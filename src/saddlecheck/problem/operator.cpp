#include "saddlecheck/problem/operator.hpp"

#include <stdexcept>

#include "saddlecheck/number/elimination.hpp"

namespace saddlecheck {

template <class S>
Matrix<S> Operator<S>::jacobian(const Vector<S>& /*w*/) const {
  throw std::invalid_argument("this operator has no Jacobian");
}

template <class S>
Vector<S> Operator<S>::resolvent(const Vector<S>& /*w*/, const S& /*eta*/) const {
  throw std::invalid_argument("this operator has no resolvent");
}

template <class S>
Vector<S> AffineOperator<S>::resolvent(const Vector<S>& w, const S& eta) const {
  const auto z = solve(Matrix<S>::identity(w.size()) + eta * matrix, w - eta * offset);
  if (!z) throw Undefined("the implicit step has no unique solution");
  return *z;
}

template <class S>
Vector<S> SmoothPayoff<S>::value(const Vector<S>& w) const {
  const Vector<S> x = x_part(w);
  const Vector<S> y = y_part(w);
  return concatenate(x_gradient(x, y), -y_gradient(x, y));
}

template <class S>
QuadraticPayoff<S>::QuadraticPayoff(Matrix<S> a, Matrix<S> c, Matrix<S> b)
    : x_curvature(std::move(a)),
      coupling(std::move(c)),
      y_curvature(std::move(b)),
      x_slope(coupling.rows()),
      y_slope(coupling.columns()) {}

template <class S>
QuadraticPayoff<S> QuadraticPayoff<S>::bilinear(const Matrix<S>& c) {
  return {Matrix<S>(c.rows(), c.rows()), c, Matrix<S>(c.columns(), c.columns())};
}

template <class S>
S QuadraticPayoff<S>::payoff(const Vector<S>& x, const Vector<S>& y) const {
  return (dot(x, x_curvature * x) - dot(y, y_curvature * y)) / 2 + dot(x, coupling * y + x_slope) - dot(y_slope, y);
}

template <class S>
Vector<S> QuadraticPayoff<S>::x_gradient(const Vector<S>& x, const Vector<S>& y) const {
  return x_curvature * x + coupling * y + x_slope;
}

template <class S>
Vector<S> QuadraticPayoff<S>::y_gradient(const Vector<S>& x, const Vector<S>& y) const {
  return coupling.transposed_times(x) - y_curvature * y - y_slope;
}

template <class S>
AffineOperator<S> QuadraticPayoff<S>::field() const {
  const int n = coupling.rows();
  const int size = n + coupling.columns();
  const auto entry = [&](int i, int j) {
    if (i < n) return j < n ? x_curvature(i, j) : coupling(i, j - n);
    return j < n ? -coupling(j, i - n) : y_curvature(i - n, j - n);
  };
  return {Matrix<S>::from(size, size, entry), concatenate(x_slope, y_slope)};
}

#define INSTANTIATE(S)               \
  template class Operator<S>;        \
  template struct AffineOperator<S>; \
  template class SmoothPayoff<S>;    \
  template struct QuadraticPayoff<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
