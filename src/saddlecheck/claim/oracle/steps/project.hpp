// The projection of x: the z in the set with x - z normal to it at z.
#pragma once

#include "saddlecheck/claim/oracle/step.hpp"

namespace saddlecheck::steps {

template <class A>
OracleStep<A> project(typename A::Oracle& set, typename A::Point x) {
  return {.name = "project", .x = {.set = &set}, .pull = StepPull<A>{1, std::move(x)}};
}

}  // namespace saddlecheck::steps
