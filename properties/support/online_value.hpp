// Exact worst cases of online classification, by recursion over all that an adversary can do.
#pragma once

#include <map>

#include "properties/support/online_classification.hpp"

namespace saddlecheck {

// A function of a score z_h for each row and of the rounds left, which shifts with z. Remembers its values.
class ScoreRecursion {
 public:
  virtual ~ScoreRecursion() = default;
  Real operator()(const Vector<Real>& z, int rounds);
  Real from_start(int rounds) { return (*this)(Vector<Real>(rows_), rounds); }

 protected:
  explicit ScoreRecursion(const Matrix<Real>& m);

 private:
  // The value if the adversary now shows this column. With no round left the value is max z.
  virtual Real after_showing(const Vector<Real>& column, const Vector<Real>& z, int rounds) = 0;

  int rows_;
  std::vector<Vector<Real>> columns_;
  std::map<std::pair<int, std::vector<Real>>, Real> known_;
};

// W(z, t) = max_x (W(z + M_x, t - 1) + W(z - M_x, t - 1)) / 2. The sequential Rademacher sum Rad_T is W(0, T)
// (Rakhlin, Sridharan and Tewari, 2015).
class SequentialRademacher final : public ScoreRecursion {
 public:
  explicit SequentialRademacher(const Matrix<Real>& m) : ScoreRecursion(m) {}

 private:
  Real after_showing(const Vector<Real>& column, const Vector<Real>& z, int rounds) override;
};

// The chance of predicting +1, given z (the sum of label times column so far, up to a shift), the column shown, and
// the rounds left after this one.
using ScorePredictor = std::function<Real(const Vector<Real>& z, const Vector<Real>& column, int later_rounds)>;

// The largest expected regret, in mistakes, over all points and labels: of this learner, or without one, of the best.
Real worst_regret(const HypothesisClass& h, int rounds, const ScorePredictor& learner = {});

// The most expected mistakes on labels that agree with some row, for a learner that is right wherever all of V agrees.
Real worst_mistakes(const HypothesisClass& h, const Predictor& learner);

}  // namespace saddlecheck
