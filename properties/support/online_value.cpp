#include "properties/support/online_value.hpp"

#include <unordered_map>

#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

// Twice the regret is the best row's score less the learner's, who scores label * (2 chance - 1) in a round.
class DoubledRegret final : public ScoreRecursion {
 public:
  DoubledRegret(const Matrix<Real>& m, const ScorePredictor& learner) : ScoreRecursion(m), learner_(learner) {}

 private:
  Real after_showing(const Vector<Real>& column, const Vector<Real>& z, int rounds) override {
    const Real if_plus = (*this)(z + column, rounds - 1);
    const Real if_minus = (*this)(z - column, rounds - 1);
    const Real lean = learner_ ? 2 * learner_(z, column, rounds - 1) - 1 : clamp((if_plus - if_minus) / 2, -1, 1);
    return max(if_plus - lean, if_minus + lean);
  }

  const ScorePredictor& learner_;
};

}  // namespace

ScoreRecursion::ScoreRecursion(const Matrix<Real>& m) : rows_(m.rows()) {
  for (int x = 0; x < m.columns(); ++x) columns_.push_back(m.column(x));
}

Real ScoreRecursion::operator()(const Vector<Real>& z, int rounds) {
  const KeepExact exact;
  Real top = max(z);
  if (rounds == 0) return top;
  const Vector<Real> behind = z - Vector<Real>(rows_, top);
  const auto [known, is_new] = known_.try_emplace({rounds, {behind.begin(), behind.end()}});
  if (is_new) {
    const auto shown = [&](int x) { return after_showing(columns_[x], behind, rounds); };
    known->second = max(Vector<Real>::from(static_cast<int>(columns_.size()), shown));
  }
  return top + known->second;
}

Real SequentialRademacher::after_showing(const Vector<Real>& column, const Vector<Real>& z, int rounds) {
  return ((*this)(z + column, rounds - 1) + (*this)(z - column, rounds - 1)) / 2;
}

Real worst_regret(const HypothesisClass& h, int rounds, const ScorePredictor& learner) {
  return DoubledRegret(h.matrix(), learner).from_start(rounds) / 2;
}

Real worst_mistakes(const HypothesisClass& h, const Predictor& learner) {
  std::unordered_map<IndexSet, Real> known;
  const std::function<Real(const IndexSet&)> from = [&](const IndexSet& rows) {
    if (const auto found = known.find(rows); found != known.end()) return found->second;
    Real worst = 0;
    for (int x = 0; x < h.columns(); ++x) {
      const IndexSet plus = h.agreeing(rows, x, true);
      if (plus.none() || plus == rows) continue;
      const Real chance = learner(rows, x);
      worst = max(worst, max(1 - chance + from(plus), chance + from(rows ^ plus)));
    }
    return known[rows] = worst;
  };
  return from(h.all_rows());
}

}  // namespace saddlecheck
