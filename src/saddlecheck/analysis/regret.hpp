// Weighted regret and the duality gap.
//
//   Reg(z)    = sum_t a_t (l_t(z_t) - l_t(z)),  and Reg is its largest value over the set; it is not divided by A_T.
//   Gap(x, y) = sup_v g(x, v) - inf_u g(u, y),  the sum of what the two players gain by deviating, not their mean.
#pragma once

#include "saddlecheck/algorithm/learner.hpp"
#include "saddlecheck/problem/game.hpp"

namespace saddlecheck {

template <class S>
S regret(const History<S>& history, const Vector<S>& z) {
  S total = 0;
  for (const Round<S>& round : history) total += round.weight * (round.loss(round.play) - round.loss(z));
  return total;
}

template <class S>
Objective<S> total_loss(const History<S>& history) {
  Objective<S> total(history.front().play.size());
  for (const Round<S>& round : history) total.add(round.weight, round.loss);
  return total;
}

template <class S>
S regret(const History<S>& history, const Domain<S>& set) {
  S suffered = 0;
  for (const Round<S>& round : history) suffered += round.weight * round.loss(round.play);
  return suffered - minimum(total_loss(history), set);
}

template <class S>
S duality_gap(const Game<S>& game, const Vector<S>& x, const Vector<S>& y) {
  return -minimum(game.y_loss(x), game.y_set()) - minimum(game.x_loss(y), game.x_set());
}

}  // namespace saddlecheck
