// Questions whose answer solves an inclusion: minimisers, roots, saddle points, best responses and proximal steps.
//
//   0 in  sum_k weight_k F_k(z)  +  stiffness (z - anchor)  +  the normal cones of the sets
//
// F_k is a subgradient, an operator or a game's vector field. Only the coordinates first, ..., first + count - 1 are
// solved for; the rest stay those of the anchor.
#pragma once

#include "saddlecheck/claim/oracle/oracle.hpp"

namespace saddlecheck {

template <class S>
struct Inclusion {
  // A set that binds the coordinates from `first` on.
  struct Constraint {
    Oracle<S>* set;
    int first;
  };

  Sum<S> terms;
  Vector<S> anchor;
  int first;
  int count;
  S stiffness = 0;
  ShortList<Constraint, 2> constraints = {};
};

// Formulas are solved in closed form. Where there is none and the case is being generated, a formula that nothing has
// asked about yet is moved so that it has a solution at its centre. Tables take the solution as one more answer.
// Throws `Rejected` if there is no solution, or none can be found.
template <class S>
Vector<S> solve(Case<S>& c, const Inclusion<S>& inclusion);

}  // namespace saddlecheck
