#include "saddlecheck/algorithm/mirror_descent.hpp"

namespace saddlecheck {

template <class S>
Vector<S> MirrorDescent<S>::play(const S& weight, const Objective<S>* preview) {
  if (sight_ == Sight::loss) point_ = mirror_step(phi_, *set_, point_, eta_ * weight, *preview);
  return point_;
}

template <class S>
void MirrorDescent<S>::learn(const S& weight, const Objective<S>& loss) {
  if (sight_ == Sight::loss) return;
  point_ = mirror_step(phi_, *set_, point_, eta_ * weight, Objective<S>(loss.gradient(point_)));
}

template <class S>
void OnlineGradientDescent<S>::learn(const S& weight, const Objective<S>& loss) {
  point_ = set_->project(point_ - eta_ * weight * loss.gradient(point_));
}

template <class S>
void MultiplicativeWeights<S>::learn(const S& weight, const Objective<S>& loss) {
  scores_.add(-eta_ * weight, loss.gradient(point_));
  point_ = softmax(scores_);
}

#define INSTANTIATE(S)                     \
  template class MirrorDescent<S>;         \
  template class OnlineGradientDescent<S>; \
  template class MultiplicativeWeights<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
