#include "saddlecheck/testing/learner_theory.hpp"

#include "saddlecheck/algorithm/leader.hpp"
#include "saddlecheck/algorithm/mirror_descent.hpp"
#include "saddlecheck/algorithm/protocol.hpp"
#include "saddlecheck/analysis/regret.hpp"
#include "saddlecheck/claim/classes/functions.hpp"
#include "saddlecheck/claim/classes/numbers.hpp"
#include "saddlecheck/problem/polytope.hpp"

namespace saddlecheck {
namespace {

// The draws that every claim starts with, and the user's learner.
template <class S>
struct Trial {
  Trial(Case<S>& of, const LearnerFamily<S>& family)
      : c(of),
        d(c.draw("d", dimensions<S>())),
        K(c.draw("K", family.sets(d))),
        losses(family.losses(d)),
        start(c.draw("start", points_in(*K))),
        T(c.draw("T", rounds<S>(12))),
        weights(family.takes_weights ? c.draw("weights", one_of<S>({"1", "t", "any"})) : "1"),
        learner(family.make({*K, start, T, c})) {}

  S weight(int t) const {
    return weights == "any" ? c.draw_next("a", positive<S>(0x1p-3, 0x1p3)) : S(weights == "t" ? t : 1);
  }

  History<S> play_drawn_losses() const {
    History<S> history;
    for (int t = 1; t <= T; ++t) {
      const S a = weight(t);
      const std::optional<Objective<S>> hint =
          learner->sight() == Sight::hint ? std::optional(c.draw_next("hint", losses)) : std::nullopt;
      history.push_back(play_round(*learner, a, c.draw_next("loss", losses), hint ? &*hint : nullptr));
    }
    return history;
  }

  // Often the best point in hindsight, where that has a closed form.
  Vector<S> comparator(std::string_view name, const History<S>& history) const {
    const bool has_closed_form =
        K->is_bounded() && !(losses.may_have_kinks && dynamic_cast<const Polytope<S>*>(K.get()) != nullptr);
    if (!c.is_generating() || !has_closed_form) return c.draw(name, points_in(*K));
    return c.draw(name, points_in(*K).often(argmin(total_loss(history), *K)));
  }

  // Only one player can see its loss, and that one moves second.
  bool sees_loss() const { return learner->sight() == Sight::loss; }
  FirstMover first_against(const Learner<S>& opponent) const {
    return opponent.sight() == Sight::loss ? FirstMover::x : FirstMover::y;
  }

  Case<S>& c;
  int d;
  std::shared_ptr<const Domain<S>> K;
  Objectives<S> losses;
  Vector<S> start;
  int T;
  std::string_view weights;
  std::unique_ptr<StatedLearner<S>> learner;
};

// The learners that need no step size, and so can play on the domain of a conjugate.
template <class S>
std::unique_ptr<Learner<S>> make_leader(std::string_view name, const Domain<S>& set, const Vector<S>& first) {
  if (name == "BestResp+") return std::make_unique<BestResponse<S>>(set);
  return std::make_unique<Leader<S>>(name == "FTL"      ? Leader<S>::ftl(set, first)
                                     : name == "OptFTL" ? Leader<S>::optimistic_ftl(set)
                                                        : Leader<S>::ftl_plus(set));
}

template <class S>
std::unique_ptr<Learner<S>> draw_opponent(Case<S>& c, const Domain<S>& set, const Vector<S>& first, bool may_see) {
  const std::string_view name = c.draw(
      "opponent", may_see ? one_of<S>({"OGD", "FTL", "OptFTL", "FTRL", "OptFTRL", "BestResp+", "FTL+", "FTRL+", "OMD+"})
                          : one_of<S>({"OGD", "FTL", "OptFTL", "FTRL", "OptFTRL"}));
  if (name.find("FTL") != std::string_view::npos || name == "BestResp+") return make_leader(name, set, first);
  const S eta = c.draw("opponent's step", positive<S>());
  const Objective<S> R = Objective<S>::euclidean(first);
  if (name == "OGD") return std::make_unique<OnlineGradientDescent<S>>(set, first, eta);
  if (name == "OMD+") return std::make_unique<MirrorDescent<S>>(MirrorDescent<S>::omd_plus(set, R, first, eta));
  return std::make_unique<Leader<S>>(name == "FTRL"    ? Leader<S>::ftrl(set, R, eta)
                                     : name == "FTRL+" ? Leader<S>::ftrl_plus(set, R, eta)
                                                       : Leader<S>::optimistic_ftrl(set, R, eta));
}

}  // namespace

template <class S>
void LearnerTheory<S>::stays_in_set(Case<S>& c) const {
  const Trial<S> trial(c, family);
  // Intervals cannot show that a point on the boundary is inside, but they can tie it with its projection.
  for (const Round<S>& round : trial.play_drawn_losses())
    c.check_eq("the play is its own projection", round.play, trial.K->project(round.play));
}

template <class S>
void LearnerTheory<S>::regret_bound(Case<S>& c) const {
  const Trial<S> trial(c, family);
  const History<S> history = trial.play_drawn_losses();
  const Vector<S> z = trial.comparator("z", history);
  c.check_le("regret <= bound", regret(history, z), trial.learner->regret_bound(history, z));
}

template <class S>
void LearnerTheory<S>::gap_theorem(Case<S>& c) const {
  const Trial<S> trial(c, family);
  const int m = c.draw("m", dimensions<S>());
  const auto Y = c.draw("Y", compact_sets<S>(m));
  const CoupledGame<S> game{trial.K, Y, c.draw("u", trial.losses), c.draw("C", matrices<S>(trial.d, m)),
                            c.draw("v", convex_losses<S>(m))};
  const Vector<S> y0 = c.draw("y0", points_in(*Y));
  const std::unique_ptr<Learner<S>> opponent = draw_opponent(c, *Y, y0, !trial.sees_loss());
  Protocol<S> run(game, *trial.learner, *opponent, {trial.first_against(*opponent), trial.start, y0});
  for (int t = 1; t <= trial.T; ++t) run.step(trial.weight(t));

  const Vector<S> x = trial.comparator("x", run.x_history());
  c.check_le("gap <= (bound + opponent's regret) / total weight",
             -minimum(game.y_loss(run.x_average()), *Y) - game.payoff(x, run.y_average()),
             (trial.learner->regret_bound(run.x_history(), x) + regret(run.y_history(), *Y)) / run.total_weight());
}

template <class S>
void LearnerTheory<S>::fenchel_rate(Case<S>& c) const {
  const Trial<S> trial(c, family);
  const auto f = c.draw("f", smooth_functions<S>(trial.d));
  const Objective<S> psi = trial.losses.must_curve ? c.draw("psi", trial.losses) : Objective<S>(trial.d);
  const FenchelGame<S> game(*f, *trial.K, psi);
  const std::string_view name = c.draw(
      "opponent", trial.sees_loss() ? one_of<S>({"FTL", "OptFTL"}) : one_of<S>({"BestResp+", "FTL+", "FTL", "OptFTL"}));
  const std::unique_ptr<Learner<S>> opponent = make_leader(name, game.y_set(), f->gradient(trial.start));
  Protocol<S> run(game, *trial.learner, *opponent,
                  {trial.first_against(*opponent), trial.start, f->gradient(trial.start)});

  S jumps = 0;
  for (int t = 1; t <= trial.T; ++t) {
    const S a = trial.weight(t);
    const Vector<S> expected = name == "FTL" ? run.x_average() : t == 1 ? trial.start : run.x();
    run.step(a);
    if (!name.ends_with('+')) jumps += square(a) / run.total_weight() * sqnorm(run.x() - expected);
  }
  const Vector<S> x = trial.comparator("x", run.x_history());
  const Vector<S> mean = run.x_average();
  c.check_le("error <= (bound + opponent's bound) / total weight", f->value(mean) + psi(mean) - f->value(x) - psi(x),
             (trial.learner->regret_bound(run.x_history(), x) + f->smoothness(Norm<S>::euclidean()) * jumps / 2) /
                 run.total_weight());
}

template struct LearnerTheory<double>;
template struct LearnerTheory<Real>;

}  // namespace saddlecheck
