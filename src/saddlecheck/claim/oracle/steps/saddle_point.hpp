// A saddle point of a game: x and y in their sets, if they have any, with -grad_x and grad_y normal to them.
#pragma once

#include "saddlecheck/claim/oracle/step.hpp"

namespace saddlecheck::steps {

template <class A>
OracleStep<A> saddle_point(typename A::Sum game, typename A::Oracle* x_set, typename A::Oracle* y_set) {
  return {.name = "saddle_point", .terms = std::move(game), .x = {.set = x_set}, .y = {.set = y_set}};
}

}  // namespace saddlecheck::steps
