#include "saddlecheck/algorithm/accelerated.hpp"

namespace saddlecheck {

template <class S>
void Accelerated<S>::step() {
  const int t = ++steps_;
  const S r = share(t);
  query_ = mix(point_, anchor_, r);
  anchor_ = next_anchor(t, f_->gradient(query_));
  point_ = mix(point_, anchor_, r);
}

template <class S>
Vector<S> OneMemory<S>::next_anchor(int t, const Vector<S>& gradient) {
  Objective<S> model = psi_;
  model.slope += gradient;
  return mirror_step(phi_, *set_, this->anchor(), gamma_ * t, model);
}

template <class S>
Vector<S> InfiniteMemory<S>::next_anchor(int t, const Vector<S>& gradient) {
  model_.slope.add(gamma_ * t, gradient);
  return argmin(model_, *set_);
}

template <class S>
Vector<S> GaugeFrankWolfe<S>::next_anchor(int t, const Vector<S>& gradient) {
  total_.add(gamma_ * t, gradient);
  const Vector<S> direction = set_->argmin_linear(total_);
  return min(1, -dot(total_, direction) / 2) * direction;
}

template <class S>
Vector<S> StronglyConvexAccelerated<S>::next_anchor(int t, const Vector<S>& gradient) {
  if (t > 1) total_weight_ /= 1 - theta_;
  pull_.add(-share(t) * total_weight_, gradient);
  return set_->project(pull_ / (smoothness_ + mu_ * total_weight_));
}

template <class S>
void NesterovMomentum<S>::step() {
  const int t = ++steps_;
  Vector<S> next = query_ - 2 * gamma_ * ratio<S>(t, t + 1) * f_->gradient(query_);
  query_ = next + ratio<S>(t - 1, t + 2) * (next - point_);
  point_ = std::move(next);
}

#define INSTANTIATE(S)                         \
  template class Accelerated<S>;               \
  template class OneMemory<S>;                 \
  template class InfiniteMemory<S>;            \
  template class GaugeFrankWolfe<S>;           \
  template class StronglyConvexAccelerated<S>; \
  template class NesterovMomentum<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
