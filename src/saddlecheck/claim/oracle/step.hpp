// A question whose answer is a fresh point z that meets the condition
//
//   0 in  sum_k weight_k F_k(z)  +  own_field(z)  +  the normal cone of each player's set
//
// in the part of z that belongs to each player who is not held. F_k is a subgradient, an operator, or (grad_x, -grad_y)
// of a game, and only a game has the player y. For functions and games the answer is also a global optimum.
//
// Each file in steps/ defines one such question. `Oracles` answers it with numbers, and `FormalCase` with formal
// points. They give the algebra A, which names a Number, a Point, a HeldPoint, an Oracle and a Sum of {weight, oracle}.
#pragma once

#include <optional>
#include <string_view>

namespace saddlecheck {

template <class A>
struct StepPlayer {
  // Without it the player's point is fresh.
  std::optional<typename A::HeldPoint> held = {};
  typename A::Oracle* set = nullptr;
};

// The term stiffness / 2 |z - anchor|^2, with a positive stiffness. For a fixed point it is -1.
template <class A>
struct StepPull {
  typename A::Number stiffness;
  typename A::Point anchor;
  // Of a game, in an algebra that has no joint points.
  typename A::Point y_anchor = {};
};

template <class A>
struct OracleStep {
  using Point = typename A::Point;

  // Steps of different names are different questions, whatever their conditions.
  std::string_view name;
  typename A::Sum terms = {};
  StepPlayer<A> x = {};
  StepPlayer<A> y = {};
  std::optional<StepPull<A>> pull = {};
  // The term <linear, z>.
  std::optional<Point> linear = {};

  // Its answer is no move from an anchor, but belongs to the terms.
  bool seeks_solution() const { return !pull || name == "fixed_point"; }
  // Adds the gradient at z of the step's own terms.
  Point with_own_field(Point total, const Point& z) const {
    if (pull) total = total + pull->stiffness * (z - pull->anchor);
    return linear ? total + *linear : total;
  }
  // The z at which `rest` and the step's own field cancel. The step must have a pull.
  Point balanced_by(const Point& rest) const {
    return pull->anchor - 1 / pull->stiffness * (linear ? rest + *linear : rest);
  }

  // The player's point is a global optimum of one oracle, with nothing added and no set.
  bool optimises_alone(const StepPlayer<A>& player) const {
    return !player.held && player.set == nullptr && !pull && !linear && terms.size() == 1 && terms[0].weight > 0;
  }
};

}  // namespace saddlecheck
