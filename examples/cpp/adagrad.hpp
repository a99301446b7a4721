// Gradient descent with the AdaGrad-Norm step, on a set of diameter D. With g_t the weighted gradient and
// V_t = |g_1|^2 + ... + |g_t|^2:
//
//   z_{t+1} = P(z_t - D g_t / sqrt(2 V_t)),   and its regret is at most D sqrt(2 V_T).
#pragma once

#include <saddlecheck/testing/stated_learner.hpp>

namespace example {

using namespace saddlecheck;

template <class S>
class AdaGrad {
 public:
  explicit AdaGrad(const Setting<S>& setting)
      : set_(setting.set), point_(setting.start), diameter_(sqrt(set_.squared_diameter(Norm<S>::euclidean()))) {}

  Vector<S> play() const { return point_; }

  void learn(const S& weight, const Objective<S>& loss) {
    const Vector<S> g = weight * loss.gradient(point_);
    remember(g);
    step(g);
  }

  S regret_bound(const History<S>& /*history*/, const Vector<S>& /*z*/) const { return diameter_ * sqrt(2 * squares_); }

 protected:
  void remember(const Vector<S>& g) { squares_ += sqnorm(g); }
  void step(const Vector<S>& g) {
    if (squares_ > 0) point_ = set_.project(point_ - diameter_ / sqrt(2 * squares_) * g);
  }

 private:
  const Domain<S>& set_;
  Vector<S> point_;
  S diameter_;
  S squares_ = 0;
};

}  // namespace example
