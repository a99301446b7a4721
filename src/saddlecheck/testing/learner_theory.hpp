// What follows from a learner's regret bound B(z) (Wang, Abernethy and Levy, 2021). Each is a whole claim:
//
//   stays in set   every play z_t is in the set K
//   regret bound   Reg(z) <= B(z) for all z in K
//   gap theorem    as x in a convex-concave game against one of our learners, for all x in K,
//                  sup_y g(xbar, y) - g(x, ybar) <= (B(x) + RegY) / A_T
//   Fenchel rate   as x in the Fenchel game of an L-smooth f, for all x in K, f(xbar) - f(x) <= (B(x) + R) / A_T.
//                  R = (L / 2) sum_t (a_t^2 / A_t) |x_t - o_t|^2, with o_t = xbar_{t-1} against FTL and x_{t-1} against
//                  OptFTL, and R = 0 against FTL+ and BestResp+. If the losses must curve, f + psi replaces f.
#pragma once

#include "saddlecheck/testing/stated_learner.hpp"

namespace saddlecheck {

template <class S>
struct LearnerTheory {
  LearnerFamily<S> family;

  void stays_in_set(Case<S>& c) const;
  void regret_bound(Case<S>& c) const;
  void gap_theorem(Case<S>& c) const;
  void fenchel_rate(Case<S>& c) const;
};

template <template <class> class L, class S>
void check_stays_in_set(Case<S>& c) {
  LearnerTheory<S>{family_of<L<S>, S>()}.stays_in_set(c);
}

template <template <class> class L, class S>
void check_regret_bound(Case<S>& c) {
  LearnerTheory<S>{family_of<L<S>, S>()}.regret_bound(c);
}

template <template <class> class L, class S>
void check_gap_theorem(Case<S>& c) {
  LearnerTheory<S>{family_of<L<S>, S>()}.gap_theorem(c);
}

template <template <class> class L, class S>
void check_fenchel_rate(Case<S>& c) {
  LearnerTheory<S>{family_of<L<S>, S>()}.fenchel_rate(c);
}

}  // namespace saddlecheck
