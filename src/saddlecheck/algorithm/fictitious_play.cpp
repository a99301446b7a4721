#include "saddlecheck/algorithm/fictitious_play.hpp"

#include <algorithm>

namespace saddlecheck {

FictitiousPlay::FictitiousPlay(Payoffs row, Payoffs column, Actions first)
    : payoffs_{std::move(row), std::move(column)}, actions_(first) {
  for (const int player : {0, 1}) {
    counts_[player].resize(payoffs_[player].size());
    totals_[player].resize(payoffs_[player].size());
  }
}

void FictitiousPlay::step() {
  const Actions played = actions_;
  for (const int player : {0, 1}) {
    std::vector<std::int64_t>& totals = totals_[player];
    ++counts_[player][played[player]];
    for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += payoffs_[player][i][played[1 - player]];
    const auto best = std::ranges::max_element(totals);
    if (totals[played[player]] < *best) actions_[player] = static_cast<int>(best - totals.begin());
  }
}

}  // namespace saddlecheck
