// A minimiser of a function or a root of an operator: a z in the set, if there is one, with -F(z) normal to it at z.
#pragma once

#include "saddlecheck/claim/oracle/step.hpp"

namespace saddlecheck::steps {

template <class A>
OracleStep<A> minimizer(typename A::Sum f, typename A::Oracle* set) {
  return {.name = "minimizer", .terms = std::move(f), .x = {.set = set}};
}

}  // namespace saddlecheck::steps
