#include "properties/support/online_classification.hpp"

namespace saddlecheck {
namespace {

bool favours_plus(const HypothesisClass& h, const Dimension& measure, const IndexSet& rows, int x) {
  return measure(h.agreeing(rows, x, true)) >= measure(h.agreeing(rows, x, false));
}

}  // namespace

Predictor standard_optimal_algorithm(const HypothesisClass& h, Dimension ldim) {
  return [&h, ldim = std::move(ldim)](const IndexSet& rows, int x) { return favours_plus(h, ldim, rows, x) ? 1 : 0; };
}

Predictor halving(const HypothesisClass& h) {
  return standard_optimal_algorithm(h, [](const IndexSet& rows) { return static_cast<int>(rows.count()); });
}

Real mistakes_on(const HypothesisClass& h, const Predictor& learner, const std::vector<int>& points, int row) {
  IndexSet consistent = h.all_rows();
  Real mistakes = 0;
  for (const int x : points) {
    const bool label = h.is_plus(row, x);
    mistakes += label ? 1 - learner(consistent, x) : learner(consistent, x);
    consistent = h.agreeing(consistent, x, label);
  }
  return mistakes;
}

std::optional<Real> mistakes_against_adversary(const HypothesisClass& h, const Dimension& ldim,
                                               const Predictor& learner) {
  IndexSet rows = h.all_rows();
  Real mistakes = 0;
  for (int left = ldim(rows); left > 0; --left) {
    const auto is_hard = [&](int x) {
      return std::min(ldim(h.agreeing(rows, x, true)), ldim(h.agreeing(rows, x, false))) >= left - 1;
    };
    int x = 0;
    while (x < h.columns() && !is_hard(x)) ++x;
    if (x == h.columns()) return std::nullopt;
    const Real plus = learner(rows, x);
    const bool label = 2 * plus < 1;
    mistakes += label ? 1 - plus : plus;
    rows = h.agreeing(rows, x, label);
  }
  return mistakes;
}

std::vector<std::vector<bool>> expert_outputs(const HypothesisClass& h, const Dimension& ldim,
                                              const std::vector<int>& points) {
  std::vector<std::vector<bool>> experts;
  std::vector<bool> outputs(points.size());
  const std::function<void(std::size_t, const IndexSet&, int)> extend = [&](std::size_t t, const IndexSet& rows,
                                                                            int reversals) {
    if (t == points.size()) return experts.push_back(outputs);
    const bool usual = favours_plus(h, ldim, rows, points[t]);
    for (int reversed = 0; reversed <= std::min(reversals, 1); ++reversed) {
      outputs[t] = usual != (reversed == 1);
      extend(t + 1, h.agreeing(rows, points[t], outputs[t]), reversals - reversed);
    }
  };
  extend(0, h.all_rows(), ldim(h.all_rows()));
  return experts;
}

Real minimax_prediction(const std::function<Real(const Vector<Real>&)>& potential, const Vector<Real>& z,
                        const Vector<Real>& column) {
  return (2 + potential(z + column) - potential(z - column)) / 4;
}

}  // namespace saddlecheck
