// An easy slip: the step is taken before this round's gradient is counted. The learner still converges in most
// experiments, but it does not meet its bound. Remove `.expected_true = false` to see the test fail.
#include <saddlecheck/testing/gtest.hpp>

#include "adagrad.hpp"

namespace example {

template <class S>
struct LateAdaGrad : AdaGrad<S> {
  using AdaGrad<S>::AdaGrad;

  void learn(const S& weight, const Objective<S>& loss) {
    const Vector<S> g = weight * loss.gradient(this->play());
    this->step(g);
    this->remember(g);
  }
};

SADDLECHECK_TEST(LateAdaGrad, RegretBound, .expected_true = false) { check_regret_bound<LateAdaGrad>(c); }

}  // namespace example
