#include "saddlecheck/problem/quadratic.hpp"

#include "saddlecheck/number/elimination.hpp"

namespace saddlecheck {

template <class S>
Vector<S> Quadratic<S>::argmin_tilted(const Vector<S>& tilt) const {
  if (inverse_hessian) return -(*inverse_hessian * (slope + tilt));
  auto point = solve(hessian, -(slope + tilt));
  if (!point) throw Undefined("the quadratic has no unique minimiser");
  return *std::move(point);
}

// f*(y) = (y - k)' Q^-1 (y - k) / 2 - c
template <class S>
std::shared_ptr<const Function<S>> Quadratic<S>::conjugate() const {
  Matrix<S> inverted = inverse(hessian);
  const Vector<S> shift = inverted * slope;
  auto dual = std::make_shared<Quadratic>(std::move(inverted), -shift, dot(slope, shift) / 2 - constant);
  dual->inverse_hessian = hessian;
  return dual;
}

template <class S>
S Quadratic<S>::smoothness(const Norm<S>& norm) const {
  if (norm.is_l1()) return max(abs(hessian.entries()));
  return max(Vector<S>::from(hessian.rows(), [&](int i) { return sum(abs(hessian.row(i))); }));
}

template struct Quadratic<double>;
template struct Quadratic<Real>;

}  // namespace saddlecheck
