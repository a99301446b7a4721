// What the Fenchel game says about minimising f, whoever plays it.
#include "properties/no-regret/setups.hpp"
#include "properties/no-regret/suite.hpp"
#include "saddlecheck/algorithm/leader.hpp"
#include "saddlecheck/algorithm/protocol.hpp"
#include "saddlecheck/analysis/regret.hpp"

namespace saddlecheck::no_regret {
namespace {

// A separable f on a box, so that x* is known exactly, and a pair (x, y) with y = grad f(u) in the domain of f*.
template <class S>
struct FenchelPair {
  FenchelPair(Case<S>& c, bool smooth)
      : d(c.draw("d", dimensions<S>())),
        K(c.draw("K", boxes<S>(d))),
        f(c.draw("f", smooth ? separable_functions<S>(d) : separable_functions<S>(d).with_kinks())),
        game(f, K),
        best(f.minimiser(K)),
        x(c.draw("x", points_in(K))),
        y(f.gradient(c.draw("u", points_in(Space<S>(d)).often(best)))),
        gap(duality_gap(game, x, y)) {}

  S err(const Vector<S>& w) const { return f(w) - f(best); }

  int d;
  Box<S> K;
  Separable<S> f;
  FenchelGame<S> game;
  Vector<S> best;
  Vector<S> x;
  Vector<S> y;
  S gap;
};

template <class S>
void key_lemma(Case<S>& c) {
  const FenchelPair<S> at(c, false);
  c.check_eq("gap-formula", at.gap, at.f(at.x) + at.game.conjugate()(at.y) - dot(at.K.argmin_linear(at.y), at.y));
  c.check_le("error", at.err(at.x), at.gap);

  AnyPlayer<S> x_player(c, "x_t", at.K);
  AnyPlayer<S> y_player([&] { return at.f.gradient(c.draw_next("u_t", vectors<S>(at.d))); });
  Protocol<S> run(at.game, x_player, y_player);
  const int T = c.draw("T", rounds<S>(5));
  const Weights<S> a = draw_weights(c);
  for (int t = 1; t <= T; ++t) run.step(a(t));
  c.check_le("regrets", at.err(run.x_average()),
             (regret(run.x_history(), at.best) + regret(run.y_history(), at.game.y_set())) / run.total_weight());
}

template <class S>
void key_lemma_dual(Case<S>& c) {
  const FenchelPair<S> at(c, true);
  const Norm<S> norm = draw_norm(c);
  const S L = draw_positive_smoothness<S>(c, at.f, norm);
  c.check_le("smooth", at.err(at.x) + norm.dual_squared(at.y - at.f.gradient(at.best)) / (2 * L), at.gap);
  const S r = min(min(at.best - at.K.lower()), min(at.K.upper() - at.best));
  c.check_le("interior", at.err(at.x) + r * norm.dual(at.y), at.gap);
}

template <class S>
void dual_zero(Case<S>& c) {
  const FenchelPair<S> at(c, true);
  const S L = draw_positive_smoothness<S>(c, at.f, Norm<S>::euclidean());
  c.check_le("near-zero", sqnorm(at.y) / (2 * L), at.gap);
}

template <class S>
void dual_regret(Case<S>& c) {
  const int d = c.draw("d", dimensions<S>());
  const auto K = c.draw("K", convex_sets<S>(d));
  const auto f = c.draw("f", smooth_functions<S>(d));
  const Norm<S> norm = draw_norm(c);
  const FenchelGame<S> game(*f, *K);
  const Vector<S> x0 = c.draw("x0", points_in(*K));

  const std::string_view name = c.draw("learner", one_of<S>({"FTL", "OptFTL", "FTL+", "BestResp+"}));
  const bool moves_first = name == "FTL" || name == "OptFTL";
  BestResponse<S> responder(game.y_set());
  Leader<S> leader = name == "FTL"      ? Leader<S>::ftl(game.y_set(), f->gradient(x0))
                     : name == "OptFTL" ? Leader<S>::optimistic_ftl(game.y_set())
                                        : Leader<S>::ftl_plus(game.y_set());
  AnyPlayer<S> x_player(c, "x_t", *K);
  Protocol<S> run(game, x_player, name == "BestResp+" ? static_cast<Learner<S>&>(responder) : leader,
                  {moves_first ? FirstMover::y : FirstMover::x, x0});

  const int T = c.draw("T", rounds<S>(6));
  const Weights<S> weights = draw_weights(c);
  S divergences = 0;
  S jumps = 0;
  for (int t = 1; t <= T; ++t) {
    const S a = weights(t);
    const S old_A = run.total_weight();
    const Vector<S> old_mean = run.x_average();
    const Vector<S> old_x = t == 1 ? x0 : run.x();
    run.step(a);
    const S& A = run.total_weight();
    const Vector<S>& o = name == "FTL" ? old_mean : old_x;
    const Vector<S> u = moves_first ? mix(old_mean, o, a / A) : name == "FTL+" ? run.x_average() : run.x();
    c.check_eq("plays", run.y(), f->gradient(u));
    divergences += A * f->bregman(run.x_average(), u) - old_A * f->bregman(old_mean, u);
    jumps += square(a) / A * norm.squared(run.x() - o);
  }

  const S reg = regret(run.y_history(), game.y_set());
  c.check_eq("divergences", reg, divergences);
  if (moves_first) c.check_le("smooth", reg, c.draw("L", at_least<S>(f->smoothness(norm))) * jumps / 2);
}

}  // namespace

void add_fenchel_game(Catalogue& catalogue) {
  catalogue.add({"fenchel.key-lemma", {key_lemma<double>, key_lemma<Real>}});
  catalogue.add({"fenchel.key-lemma.dual", {key_lemma_dual<double>, key_lemma_dual<Real>}});
  catalogue.add({"fenchel.dual-regret", {dual_regret<double>, dual_regret<Real>}});
  catalogue.add({"false.key-lemma.dual-zero", {dual_zero<double>, dual_zero<Real>}, from_json({R"({
    "d": 1, "K": {"kind": "box", "lower": [1], "upper": [2]}, "f": {"left": [1], "right": [1]},
    "x": [1], "u": [1], "L": 1})"})});
}

}  // namespace saddlecheck::no_regret
