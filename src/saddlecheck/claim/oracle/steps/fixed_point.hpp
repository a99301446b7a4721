// A fixed point of an operator: a z with 0 in T(z) - z.
#pragma once

#include "saddlecheck/claim/oracle/step.hpp"

namespace saddlecheck::steps {

template <class A>
OracleStep<A> fixed_point(typename A::Sum map, typename A::Point origin) {
  return {.name = "fixed_point", .terms = std::move(map), .pull = StepPull<A>{-1, std::move(origin)}};
}

}  // namespace saddlecheck::steps
