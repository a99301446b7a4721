// The proximal point of a function, or the resolvent of an operator: the z with 0 in F(z) + (z - x) / length.
// Over a set, its normal cone is added. For a game, F is (grad_x, -grad_y).
#pragma once

#include "saddlecheck/claim/oracle/step.hpp"
#include "saddlecheck/support/errors.hpp"

namespace saddlecheck::steps {

template <class A>
OracleStep<A> prox(typename A::Sum f, typename A::Point x, const typename A::Number& length,
                   typename A::Oracle* set = nullptr) {
  if (length > 0)
    return {.name = "prox", .terms = std::move(f), .x = {.set = set}, .pull = StepPull<A>{1 / length, std::move(x)}};
  if (length < 0) throw Undefined("a proximal step of negative length");
  return {.name = "prox", .x = {.set = set}, .pull = StepPull<A>{1, std::move(x)}};
}

}  // namespace saddlecheck::steps
