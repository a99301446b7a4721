// Fictitious play (Brown 1951) in a game of two payoff tables, which both players maximise.
//
// In each round both answer the other's past counts at once. On a tie a player keeps its action if that is among the
// best, and otherwise takes the first best. Payoffs are integers, so every tie is exact.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace saddlecheck {

class FictitiousPlay {
 public:
  // By the player's own action, and then the opponent's.
  using Payoffs = std::vector<std::vector<int>>;
  using Actions = std::array<int, 2>;

  FictitiousPlay(Payoffs row, Payoffs column, Actions first);

  // Plays `actions()`, and chooses the next.
  void step();

  const Actions& actions() const { return actions_; }
  // How often the player, 0 or 1, has taken each action.
  const std::vector<std::int64_t>& counts(int player) const { return counts_.at(player); }
  // What its best fixed action would have earned so far.
  std::int64_t best_total(int player) const { return totals_.at(player)[actions_.at(player)]; }

 private:
  std::array<Payoffs, 2> payoffs_;
  Actions actions_;
  std::array<std::vector<std::int64_t>, 2> counts_;
  std::array<std::vector<std::int64_t>, 2> totals_;
};

}  // namespace saddlecheck
