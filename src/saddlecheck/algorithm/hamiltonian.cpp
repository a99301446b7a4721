#include "saddlecheck/algorithm/hamiltonian.hpp"

namespace saddlecheck {

template <class S>
Vector<S> Consensus<S>::next() {
  const Vector<S>& w = this->point();
  const Vector<S> field = v_->value(w);
  return w - eta_ * field - del_ * v_->jacobian(w).transposed_times(field);
}

template <class S>
Vector<S> stochastic_hamiltonian_step(const Operator<S>& first, const Operator<S>& second, const Vector<S>& w,
                                      const S& eta) {
  return w - eta / 2 * (first.jacobian(w).transposed_times(second(w)) + second.jacobian(w).transposed_times(first(w)));
}

template <class S>
S SwitchingSteps<S>::operator()(int t) const {
  return S(t) <= 4 * condition() ? 1 / (2 * smoothness) : (2 * S(t) + 1) / (square(S(t) + 1) * curvature);
}

#define INSTANTIATE(S)               \
  template class Consensus<S>;       \
  template struct SwitchingSteps<S>; \
  template Vector<S> stochastic_hamiltonian_step(const Operator<S>&, const Operator<S>&, const Vector<S>&, const S&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
