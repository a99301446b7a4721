// Gaussian elimination on sparse equations "sum of factor * variable = 0", with pivots that cause little fill
// (Markowitz, 1957). The numbers are exact, or residues, or doubles.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "saddlecheck/sdp/work_meter.hpp"

namespace saddlecheck::sdp {

// The sum of factor * variable, by rising variable and with no factor 0.
template <class V>
using Terms = std::vector<std::pair<int, V>>;

template <class V>
struct Substitution {
  int variable;
  Terms<V> value;
};

// Gives each variable its value, the last first: a value involves no variable that was replaced before it.
template <class V>
void substitute_back(const std::vector<Substitution<V>>& substitutions, std::vector<V>& values) {
  for (auto at = substitutions.rbegin(); at != substitutions.rend(); ++at) {
    V sum = 0;
    for (const auto& [variable, factor] : at->value) sum += factor * values[variable];
    values[at->variable] = sum;
  }
}

template <class V>
class SparseElimination {
 public:
  SparseElimination(std::vector<Terms<V>> equations, int variables, WorkMeter& meter)
      : equations_(std::move(equations)),
        uses_(variables),
        users_(variables),
        best_(equations_.size()),
        may_be_alone_(equations_.size()),
        meter_(meter) {
    for (int c = 0; c < std::ssize(equations_); ++c) {
      for (const auto& term : equations_[c]) count_use(term.first, c, 1);
    }
  }

  // Solves one equation after another for a variable, until none has a term with a positive merit(variable, factor).
  // A pivot has at least `threshold` times the best merit of its equation. False if the allowed work runs out.
  template <class Merit>
  bool run(Merit merit, double threshold = 1) {
    while (const std::optional<Pivot> pivot = choose_pivot(merit, threshold)) {
      if (meter_.is_spent()) return false;
      eliminate(*pivot);
    }
    return true;
  }

  std::vector<Substitution<V>>& substitutions() { return substitutions_; }
  // The equation that gave each substitution.
  const std::vector<int>& solved() const { return solved_; }
  // Those that were solved, or depend on those, are empty.
  std::vector<Terms<V>>& equations() { return equations_; }

 private:
  struct Pivot {
    int equation;
    int term;
  };

  void count_use(int variable, int equation, int change) {
    users_[variable] ^= equation;
    if ((uses_[variable] += change) == 1) may_be_alone_[users_[variable]] = true;
  }

  template <class Merit>
  std::optional<Pivot> choose_pivot(Merit merit, double threshold) {
    // The few shortest equations nearly always hold a good one.
    constexpr std::size_t most_searched = 4;
    std::vector<std::pair<std::size_t, int>> candidates;
    for (int c = 0; c < std::ssize(equations_); ++c) {
      if (!best_[c]) {
        best_[c] = 0;
        may_be_alone_[c] = true;
        for (const auto& [variable, factor] : equations_[c]) best_[c] = std::max(*best_[c], merit(variable, factor));
      }
      if (*best_[c] > 0) candidates.emplace_back(equations_[c].size(), c);
    }
    std::optional<Pivot> pivot;
    std::pair least(HUGE_VAL, 0.0);
    const auto search = [&](int c, int most_uses) {
      for (int k = 0; k < std::ssize(equations_[c]); ++k) {
        const auto& [variable, factor] = equations_[c][k];
        if (uses_[variable] > most_uses || merit(variable, factor) < threshold * *best_[c]) continue;
        const std::pair cost((uses_[variable] - 1.0) * static_cast<double>(equations_[c].size() - 1),
                             -merit(variable, factor));
        if (cost < least) std::tie(least, pivot) = std::pair(cost, Pivot{c, k});
      }
      meter_.add(2.0 * static_cast<double>(equations_[c].size()));
    };
    // A variable that no other equation has causes no fill at all.
    for (auto at = candidates.begin(); at != candidates.end() && !pivot; ++at) {
      if (may_be_alone_[at->second]) search(at->second, 1);
      may_be_alone_[at->second] = false;
    }
    if (pivot) return pivot;
    const auto end = candidates.begin() + static_cast<std::ptrdiff_t>(std::min(most_searched, candidates.size()));
    std::partial_sort(candidates.begin(), end, candidates.end());
    for (auto at = candidates.begin(); at != end; ++at) search(at->second, static_cast<int>(equations_.size()));
    return pivot;
  }

  void eliminate(const Pivot& pivot) {
    Terms<V> value = std::exchange(equations_[pivot.equation], {});
    best_[pivot.equation] = 0;
    for (const auto& term : value) count_use(term.first, pivot.equation, -1);
    const int variable = value[pivot.term].first;
    const V scale = V(-1) / value[pivot.term].second;
    value.erase(value.begin() + pivot.term);
    for (auto& term : value) term.second = term.second * scale;
    for (int c = 0; c < std::ssize(equations_) && uses_[variable] > 0; ++c) {
      if (uses_[variable] == 1) c = users_[variable];
      const auto at = std::ranges::lower_bound(equations_[c], variable, {}, &std::pair<int, V>::first);
      if (at == equations_[c].end() || at->first != variable) continue;
      const V factor = at->second;
      equations_[c].erase(at);
      count_use(variable, c, -1);
      add(c, factor, value);
      best_[c].reset();
    }
    meter_.add(10.0 * static_cast<double>(equations_.size()));
    solved_.push_back(pivot.equation);
    substitutions_.push_back({variable, std::move(value)});
  }

  void add(int c, const V& factor, const Terms<V>& value) {
    Terms<V>& equation = equations_[c];
    merged_.clear();
    auto old = equation.begin();
    for (const auto& [variable, share] : value) {
      while (old != equation.end() && old->first < variable) merged_.push_back(std::move(*old++));
      if (old == equation.end() || old->first != variable) {
        merged_.emplace_back(variable, factor * share);
        count_use(variable, c, 1);
        continue;
      }
      V sum = old->second + factor * share;
      if (has_cancelled(sum, old->second)) {
        count_use(variable, c, -1);
      } else {
        merged_.emplace_back(variable, std::move(sum));
      }
      ++old;
    }
    std::move(old, equation.end(), std::back_inserter(merged_));
    meter_.add(8.0 * static_cast<double>(merged_.size()));
    equation.swap(merged_);
  }

  static bool has_cancelled(const V& sum, const V& term) {
    if constexpr (std::is_same_v<V, double>) {
      return std::abs(sum) < 1e-11 * std::abs(term);
    } else {
      return sum.is_exact_zero();
    }
  }

  std::vector<Terms<V>> equations_;
  std::vector<int> uses_;
  std::vector<int> users_;  // the exclusive or of the equations that have a variable: the equation, if there is one
  std::vector<std::optional<double>> best_;  // the merit in each equation, where it is known
  std::vector<bool> may_be_alone_;           // whether an equation may have a pivot that is in no other
  WorkMeter& meter_;
  std::vector<Substitution<V>> substitutions_;
  std::vector<int> solved_;
  Terms<V> merged_;
};

}  // namespace saddlecheck::sdp
