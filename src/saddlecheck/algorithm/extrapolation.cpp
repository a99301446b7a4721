#include "saddlecheck/algorithm/extrapolation.hpp"

namespace saddlecheck {

template <class S>
Vector<S> PastExtragradient<S>::next() {
  const Vector<S>& w = this->point();
  at_midpoint_ = v_->value(this->steps() == 0 ? w : w - eta_ * at_midpoint_);
  return w - eta_ * at_midpoint_;
}

template <class S>
Vector<S> ExtragradientMomentum<S>::next() {
  const auto& [eta, alpha, beta] = coefficients_;
  const Vector<S>& w = this->point();
  return w - alpha * v_->value(w - eta * v_->value(w)) + beta * this->velocity();
}

template <class S>
Vector<S> LeastAction<S>::next() {
  const auto& [eta, alpha, beta] = coefficients_;
  const Vector<S>& w = this->point();
  const Vector<S> velocity = this->velocity();
  const int n = f_->x_dimension();
  const Matrix<S> mixed = f_->jacobian(w).block(0, n, n, w.size() - n);
  const Vector<S> force = concatenate(-(mixed * f_->y_part(velocity)), mixed.transposed_times(f_->x_part(velocity)));
  return w - eta * f_->value(w) + beta * velocity + alpha * force;
}

template <class S>
Vector<S> FieldDifference<S>::value(const Vector<S>& w) const {
  const Vector<S> here = v_->value(w);
  return (v_->value(w - eta_ * here) - here) / eta_;
}

#define INSTANTIATE(S)                     \
  template class PastExtragradient<S>;     \
  template class ExtragradientMomentum<S>; \
  template class LeastAction<S>;           \
  template class FieldDifference<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
