// Online classification: mistake bounds, and regret against arbitrary labels.
#include "properties/nonconcave/setups.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/support/online_value.hpp"
#include "saddlecheck/algorithm/mirror_descent.hpp"
#include "saddlecheck/problem/dimension.hpp"

namespace saddlecheck::nonconcave {
namespace {

template <class S>
std::vector<int> draw_points(Case<S>& c, const HypothesisClass& h, int count) {
  std::vector<int> points(count);
  for (int& x : points) x = c.draw_next("x", integers<S>(1, h.columns())) - 1;
  return points;
}

// For the statements that range over every sequence of points.
template <class S>
HypothesisClass draw_small_class(Case<S>& c) {
  HypothesisClass h = c.draw("H", hypothesis_classes<S>({16, 4}, {8, 3}));
  c.assume(h.rows() > 1, "Ldim >= 1");
  return h;
}

void mistake_bound(Case<Real>& c) {
  const HypothesisClass h = draw_class(c);
  TreeDepth ldim(h.splits());
  const Predictor soa = standard_optimal_algorithm(h, std::ref(ldim));
  const int target = c.draw("row", integers<Real>(1, h.rows())) - 1;
  const std::vector<int> points = draw_points(c, h, c.draw("T", rounds<Real>(12)));
  c.check_le("mistakes", mistakes_on(h, soa, points, target), ldim(h.all_rows()));
  c.check_eq("worst-case", worst_mistakes(h, soa), ldim(h.all_rows()));
}

void adversary(Case<Real>& c) {
  const HypothesisClass h = draw_class(c);
  TreeDepth ldim(h.splits());
  const std::string_view name = c.draw("learner", one_of<Real>({"soa", "majority", "coin", "any"}));
  const Predictor randomised = [&](const IndexSet& /*rows*/, int /*x*/) {
    return name == "coin" ? ratio<Real>(1, 2) : c.draw_next("chance", reals<Real>(0, 1));
  };
  const Predictor learner = name == "soa"        ? standard_optimal_algorithm(h, std::ref(ldim))
                            : name == "majority" ? halving(h)
                                                 : randomised;
  const std::optional<Real> mistakes = mistakes_against_adversary(h, std::ref(ldim), learner);
  c.check("hard-point", mistakes.has_value());
  if (!mistakes) return;
  const Real d = ldim(h.all_rows());
  c.check_le("randomised", d / 2, *mistakes);
  if (name == "soa" || name == "majority") c.check_eq("deterministic", *mistakes, d);
}

using Signs = std::vector<bool>;

int disagreements(const Signs& a, const Signs& b) {
  return sum_over(static_cast<int>(a.size()), [&](int t) { return a[t] != b[t] ? 1 : 0; });
}

int fewest_disagreements(const std::vector<Signs>& candidates, const Signs& labels) {
  int fewest = static_cast<int>(labels.size());
  for (const Signs& candidate : candidates) fewest = std::min(fewest, disagreements(candidate, labels));
  return fewest;
}

template <class S>
S hedge_mistakes(const std::vector<Signs>& experts, const Signs& labels) {
  const int N = static_cast<int>(experts.size());
  MultiplicativeWeights<S> hedge(N, sqrt(8 * log(S(N)) / static_cast<int>(labels.size())));
  S mistakes = 0;
  for (std::size_t t = 0; t < labels.size(); ++t) {
    const Objective<S> loss(Vector<S>::from(N, [&](int k) { return experts[k][t] != labels[t] ? 1 : 0; }));
    mistakes += loss(play_round<S>(hedge, 1, loss).play);
  }
  return mistakes;
}

template <class S>
void experts(Case<S>& c) {
  const HypothesisClass h = draw_small_class(c);
  TreeDepth ldim(h.splits());
  const int d = ldim(h.all_rows());
  const int T = c.draw("T", Integers<S>{d, 16, 6});
  const std::vector<int> points = draw_points(c, h, T);
  Signs labels(T);
  std::vector<Signs> rows(h.rows(), labels);
  for (int t = 0; t < T; ++t) {
    labels[t] = c.draw_next("label", one_of<S>({"+", "-"})) == "+";
    for (int row = 0; row < std::ssize(rows); ++row) rows[row][t] = h.is_plus(row, points[t]);
  }

  const std::vector<Signs> all = expert_outputs(h, std::ref(ldim), points);
  for (const Signs& row : rows) c.check_lt("covered", fewest_disagreements(all, row), 1);
  const S N = convert<S>(growth_bound(T, d));
  c.check_lt("count", abs(N - static_cast<int>(all.size())), 1);
  const int best = fewest_disagreements(rows, labels);
  c.check_le("experts", hedge_mistakes<S>(all, labels) - best, sqrt(T * log(N) / 2));
  c.check_le("closed-form", log(N), d * (1 + log(ratio<S>(T, d))));
  c.check_le("rows", hedge_mistakes<S>(rows, labels) - best, sqrt(T * log(S(h.rows())) / 2));
}

void minimax(Case<Real>& c) {
  const HypothesisClass h = draw_small_class(c);
  const int d = littlestone_dimension(h);
  const int T = c.draw("T", Integers<Real>{1, 12, 6});
  SequentialRademacher W(h.matrix());
  const Real value = W.from_start(T) / 2;
  Real lean = 0;
  const ScorePredictor learner = [&](const Vector<Real>& z, const Vector<Real>& column, int later) {
    Real chance = minimax_prediction([&](const Vector<Real>& next) { return W(next, later); }, z, column);
    lean = max(lean, abs(2 * chance - 1));
    return chance;
  };
  c.check_eq("value", worst_regret(h, T), value);
  c.check_eq("attained", worst_regret(h, T, learner), value);
  c.check_le("probability", lean, 1);
  c.check_le("upper", value, sqrt(T * log(min(h.rows(), growth_bound(T, d))) / 2));
  if (T % d == 0) c.check_le("lower", sqrt(Real(d * T) / 8), value);
}

void real_valued(Case<Real>& c) {
  const Matrix<Real> M = draw_real_class(c, -1, {16, 4}, {8, 3});
  const int k = c.draw("k", Integers<Real>{1, 1000, 16});
  const int T = c.draw("T", Integers<Real>{1, 12, 6});
  const Real a = ratio<Real>(2, k);
  const int d = sequential_fat_dimension(M, a);
  c.check_le("rademacher", SequentialRademacher(M).from_start(T), a * T + sqrt(2 * T * log(growth_bound(T, d, k))));
}

}  // namespace

void add_online(Catalogue& catalogue) {
  catalogue.add({"soa.mistake-bound", {nullptr, mistake_bound}, {}, 0.25});
  catalogue.add({"soa.adversary", {nullptr, adversary}, {}, 0.25});
  catalogue.add({"agnostic.experts", {experts<double>, experts<Real>}, {}, 0.5});
  catalogue.add({"agnostic.minimax", {nullptr, minimax}, from_json({R"({"H": [[1], [-1]], "T": 2})"})});
  catalogue.add({"agnostic.real-valued", {nullptr, real_valued}});
}

}  // namespace saddlecheck::nonconcave
