// A function oracle as the library's methods take it, for claims written in C++.
#pragma once

#include "saddlecheck/claim/oracle/oracles.hpp"
#include "saddlecheck/claim/oracle/steps/minimizer.hpp"

namespace saddlecheck {

// The oracle must outlive it.
template <class S>
class OracleFunction final : public Function<S> {
 public:
  explicit OracleFunction(Oracle<S>& oracle) : oracle_(&oracle) {}

  S value(const Vector<S>& x) const override { return oracle_->value(x); }
  Vector<S> gradient(const Vector<S>& x) const override { return oracle_->gradient(x); }

 private:
  Oracle<S>* oracle_;
};

template <class S>
Vector<S> minimiser(Oracles<S>& world, Oracle<S>& f) {
  return world.take(steps::minimizer<Numeric<S>>({Term<S>{1, &f}}, nullptr));
}

}  // namespace saddlecheck
