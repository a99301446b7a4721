// STON'R (Daskalakis, Golowich, Skoulakis and Zampetakis, 2023) solves x = Proj(x + V(x)) on a box, where V stacks the
// directions in which the players gain. The rules below are our own formulation.
//
// Coordinate j is satisfied if V_j = 0, or if V_j pushes it against the wall that it is on. From the lower corner, the
// method satisfies coordinate i while it keeps the earlier ones satisfied: those on the ridge S by V_j = 0, and the
// others at a wall. With J the Jacobian it follows d_i = det(-J_SS), d_S = adj(-J_SS) J_Si until
//
//   V_i falls to 0                       i joins S, and the next unsatisfied coordinate takes over;
//   x_i reaches its upper wall           the next unsatisfied coordinate takes over;
//   x_j, j in S, reaches a wall          j leaves S;
//   V_j, j < i outside S, reaches 0      j joins S;
//   x_i returns to its lower wall        the last earlier coordinate that has moved takes over, and leaves S.
#pragma once

#include <optional>
#include <vector>

#include "saddlecheck/problem/operator.hpp"
#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

struct RidgeState {
  Vector<Real> x;
  int active = 0;          // i; the dimension once all coordinates are satisfied
  std::vector<int> ridge;  // S, in order

  friend bool operator==(const RidgeState&, const RidgeState&) = default;
};

struct RidgePath {
  enum class End {
    solved,
    degenerate,  // d = 0, two events at once, a grazing one, or V_i = 0 when i is first looked at
    lost,        // a state came back, or the path left through its start or ran out of steps
  };

  End end;
  std::vector<RidgeState> states;  // at the start, and after each event
};

// Exact: every piece of the path is a segment.
RidgePath stay_on_the_ridge(const AffineOperator<Real>& v, const Box<Real>& box);

// For any V with a Jacobian, by steps of at most this length in each coordinate and Newton's correction onto the ridge.
// Points are rounded by `on_fine_grid` and events located to 2^-40 of a step: test the end point before relying on it.
RidgePath stay_on_the_ridge(const Operator<Real>& v, const Box<Real>& box, const Real& step);

// A multiple of 2^-60 next to x, which keeps the numbers of a long run short and exact.
Real on_fine_grid(const Real& x);

}  // namespace saddlecheck
