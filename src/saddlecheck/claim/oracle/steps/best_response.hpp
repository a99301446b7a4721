// One player's best point in a set, if there is one, while the other is held: -grad_x, or grad_y, is normal to it.
#pragma once

#include "saddlecheck/claim/oracle/step.hpp"

namespace saddlecheck::steps {

template <class A>
OracleStep<A> argmin_x(typename A::Sum game, typename A::HeldPoint y, typename A::Oracle* set) {
  return {.name = "argmin_x", .terms = std::move(game), .x = {.set = set}, .y = {.held = std::move(y)}};
}

template <class A>
OracleStep<A> argmax_y(typename A::Sum game, typename A::HeldPoint x, typename A::Oracle* set) {
  return {.name = "argmax_y", .terms = std::move(game), .x = {.held = std::move(x)}, .y = {.set = set}};
}

}  // namespace saddlecheck::steps
