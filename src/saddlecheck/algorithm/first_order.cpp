#include "saddlecheck/algorithm/first_order.hpp"

namespace saddlecheck {

template <class S>
void FrankWolfe<S>::find_vertex() {
  gradient_ = f_->gradient(point_);
  vertex_ = set_->argmin_linear(gradient_);
}

template <class S>
void FrankWolfe<S>::step(const S& share) {
  find_vertex();
  point_ = mix(point_, vertex_, share);
}

template <class S>
void FrankWolfe<S>::short_step(const S& smoothness, const Norm<S>& norm) {
  find_vertex();
  const S curvature = smoothness * norm.squared(vertex_ - point_);
  if constexpr (is_rigorous<S>) {
    // The vertex may be the point itself, and then every share gives the same step.
    if (is_less(0, curvature) == Truth::unknown) return point_.add(hull(0, 1), vertex_ - point_);
  }
  if (curvature > 0) point_.add(min(1, dot(gradient_, point_ - vertex_) / curvature), vertex_ - point_);
}

template <class S>
void GradientDescent<S>::step() {
  average_.add(1, point_);
  subgradient_ = f_->gradient(point_);
  point_ = set_->project(point_ - eta_ * subgradient_);
}

template <class S>
void HeavyBall<S>::step(const S& rate, const S& momentum) {
  ++steps_;
  velocity_ = momentum * velocity_ - rate * f_->gradient(point_);
  point_ += velocity_;
}

template <class S>
void HeavyBall<S>::scheduled_step(const S& gamma) {
  const int t = steps_ + 1;
  step(2 * gamma * ratio<S>(t, t + 1), ratio<S>(t - 2, t + 1));
}

#define INSTANTIATE(S)               \
  template class FrankWolfe<S>;      \
  template class GradientDescent<S>; \
  template class HeavyBall<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
