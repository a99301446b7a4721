#include "properties/support/shapley.hpp"

#include "saddlecheck/analysis/matrix_game.hpp"
#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

Matrix<Real> stage_game(const StochasticGame& game, int state, const Vector<Real>& values) {
  const auto& [rewards, transitions] = game.states[state];
  return rewards + Matrix<Real>(rewards.rows(), rewards.columns(), game.discount * (transitions * values));
}

// The solution of V = r + c P V when the minimiser plays these columns.
Vector<Real> values_against(const StochasticGame& game, const Policy& policy, const std::vector<int>& replies) {
  const int n = static_cast<int>(policy.size());
  const auto chance = [&](int s, int next) {
    const StochasticGame::State& state = game.states[s];
    return sum_over(policy[s].size(), [&](int a) {
      return policy[s][a] * state.transitions(a * state.rewards.columns() + replies[s], next);
    });
  };
  const auto reward = [&](int s) { return dot(policy[s], game.states[s].rewards.column(replies[s])); };
  return solve(Matrix<Real>::identity(n) - game.discount * Matrix<Real>::from(n, n, chance),
               Vector<Real>::from(n, reward))
      .value();
}

}  // namespace

Vector<Real> shapley_operator(const StochasticGame& game, const Vector<Real>& values) {
  const KeepExact exact;
  return Vector<Real>::from(values.size(),
                            [&](int s) { return solve_for_maximising_rows(stage_game(game, s, values)).value; });
}

Policy greedy_policy(const StochasticGame& game, const Vector<Real>& values) {
  const KeepExact exact;
  Policy policy(values.size());
  for (int s = 0; s < values.size(); ++s) policy[s] = optimal_row_strategy(stage_game(game, s, values));
  return policy;
}

Vector<Real> guaranteed_values(const StochasticGame& game, const Policy& policy) {
  const KeepExact exact;
  std::vector<int> replies(policy.size());
  for (;;) {
    Vector<Real> values = values_against(game, policy, replies);
    bool has_improved = false;
    for (int s = 0; s < values.size(); ++s) {
      const Vector<Real> by_reply = stage_game(game, s, values).transposed_times(policy[s]);
      if (min(by_reply) == by_reply[replies[s]]) continue;
      replies[s] = argmin(by_reply);
      has_improved = true;
    }
    if (!has_improved) return values;
  }
}

}  // namespace saddlecheck
