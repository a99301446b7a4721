#include "saddlecheck/engine/prove/lazy_solver.hpp"

namespace saddlecheck::sdp {

template <>
struct Conversion<double> {
  static double from(const Real& x) { return x.to_double(); }
  static Real exact(double x) { return std::isfinite(x) ? Real::from_double(x) : Real(); }
};

Solution solve_in_double(const Question& question, Effort& effort) {
  return LazySolver<double>(question, effort).solve();
}

void solve_until(Question question, Effort& effort, const std::function<bool(const Solution&)>& take) {
  constexpr int scalings = 3;
  // A step of this many operations takes about a tenth of a second in MPFR.
  constexpr double affordable_in_mpfr = 5e6;
  const std::vector<double> first_lengths = question.lengths;
  Solution solution;
  for (int attempt = 0; attempt < scalings; ++attempt) {
    solution = solve_in_double(question, effort);
    if (take(solution) || effort.is_spent() || solution.lengths.empty()) return;
    question.lengths = solution.lengths;
    question.needed = solution.needed;
  }
  question.lengths = first_lengths;
  question.is_confined = !question.normaliser;
  if (solution.step_cost >= affordable_in_mpfr || 2000 * solution.step_cost >= effort.left) return;
  solution = solve_in_mpfr(question, effort);
  if (take(solution) || !question.is_confined || effort.is_spent()) return;
  // Facts that have no weight in any proof still blur the face on which the proofs lie.
  const std::vector<int> support = solution.face.support();
  if (std::abs(solution.value) > 1e-20 || support.size() == solution.needed.size()) return;
  question.only = support;
  take(solve_in_mpfr(question, effort));
}

std::vector<int> Face::support() const {
  std::vector<int> facts(multipliers.size());
  std::ranges::transform(multipliers, facts.begin(), &Multiplier::fact);
  std::ranges::sort(facts);
  return facts;
}

}  // namespace saddlecheck::sdp
