// A minimiser of <g, z> over a set: a z in it with -g normal to it at z.
#pragma once

#include "saddlecheck/claim/oracle/step.hpp"

namespace saddlecheck::steps {

template <class A>
OracleStep<A> argmin_linear(typename A::Oracle& set, typename A::Point g) {
  return {.name = "argmin_linear", .x = {.set = &set}, .linear = std::move(g)};
}

}  // namespace saddlecheck::steps
