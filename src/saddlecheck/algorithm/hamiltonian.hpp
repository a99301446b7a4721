// Methods that descend H = |v|^2/2, for fields that have a Jacobian. The field must outlive them.
//
//   consensus               w_{t+1} = w_t - eta v(w_t) - del grad H(w_t); with eta = 0 it is Hamiltonian descent
//   stochastic Hamiltonian  w_{t+1} = w_t - eta_t (J_j' v_k + J_k' v_j)(w_t) / 2, for v the mean of the v_j, with
//                           j and k independent and uniform
//
// Sources: Mescheder, Nowozin and Geiger (2017); Loizou et al. (2020).
#pragma once

#include "saddlecheck/algorithm/game_dynamics.hpp"

namespace saddlecheck {

template <class S>
class Consensus final : public Dynamics<S> {
 public:
  Consensus(const Operator<S>& v, const Vector<S>& start, S eta, S del)
      : Dynamics<S>(start), v_(&v), eta_(std::move(eta)), del_(std::move(del)) {}
  static Consensus hamiltonian_descent(const Operator<S>& v, const Vector<S>& start, const S& step) {
    return {v, start, 0, step};
  }

 private:
  Vector<S> next() override;

  const Operator<S>* v_;
  S eta_;
  S del_;
};

// One step, for the two components that the caller drew.
template <class S>
Vector<S> stochastic_hamiltonian_step(const Operator<S>& first, const Operator<S>& second, const Vector<S>& w,
                                      const S& eta);

// eta_t = 1/(2 L) while t <= 4K, and (2t + 1)/((t + 1)^2 m) afterwards, for t from 0.
template <class S>
struct SwitchingSteps {
  S curvature;   // m
  S smoothness;  // L

  // K = ceil(L/m)
  S condition() const { return ceil(smoothness / curvature); }
  S operator()(int t) const;
};

}  // namespace saddlecheck
