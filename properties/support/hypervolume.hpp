// Phi(x) = -sum ln(N - l_k(x)): minus the log of the volume between several losses and a nadir N above them all.
//
// Source: Albuquerque et al. (2019).
#pragma once

#include <vector>

#include "saddlecheck/problem/objective.hpp"

namespace saddlecheck {

template <class S>
struct Hypervolume final : Function<S> {
  Hypervolume(std::vector<Objective<S>> each, S bound) : losses(std::move(each)), nadir(std::move(bound)) {}

  std::vector<Objective<S>> losses;
  S nadir;

  // N - l_k(x)
  Vector<S> slacks(const Vector<S>& x) const {
    return Vector<S>::from(static_cast<int>(losses.size()), [&](int k) { return nadir - losses[k](x); });
  }
  S value(const Vector<S>& x) const override {
    return -sum(slacks(x).map([](const S& slack) { return log(slack); }));
  }
  Vector<S> gradient(const Vector<S>& x) const override {
    Vector<S> total(x.size());
    for (const Objective<S>& loss : losses) total.add(1 / (nadir - loss(x)), loss.gradient(x));
    return total;
  }
};

}  // namespace saddlecheck
