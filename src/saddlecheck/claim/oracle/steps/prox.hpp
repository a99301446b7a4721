// The proximal point of a function, or the resolvent of an operator: the z with 0 in F(z) + (z - x) / length.
#pragma once

#include "saddlecheck/claim/oracle/step.hpp"
#include "saddlecheck/support/errors.hpp"

namespace saddlecheck::steps {

template <class A>
OracleStep<A> prox(typename A::Sum f, typename A::Point x, const typename A::Number& length) {
  if (length > 0) return {.name = "prox", .terms = std::move(f), .pull = StepPull<A>{1 / length, std::move(x)}};
  if (length < 0) throw Undefined("a proximal step of negative length");
  return {.name = "prox", .pull = StepPull<A>{1, std::move(x)}};
}

}  // namespace saddlecheck::steps
