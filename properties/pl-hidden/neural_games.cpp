// Alternating descent-ascent between two networks, near a start at which their Jacobians have full row rank.
#include "properties/pl-hidden/runs.hpp"
#include "properties/pl-hidden/suite.hpp"
#include "properties/support/initialisation.hpp"

namespace saddlecheck::pl_hidden {
namespace {

// Keeps a certificate with wide networks quick to verify.
constexpr int most_weights_times_steps = 100'000;

// The latent saddle is planted at the starting outputs plus distance * direction.
template <class S>
struct PlantedGame {
  explicit PlantedGame(Case<S>& c)
      : shape(draw_architecture(c, true)),
        x(shape.draw(c, x_player, shape.n)),
        y(c.draw("players", one_of<S>({"alike", "different"})) == "alike" ? x : shape.draw(c, y_player, shape.n)),
        balls{draw_ball(c, x, "rho_F"), draw_ball(c, y, "rho_G")},
        eps(c.draw("eps", positive<S>(0x1p-2, 0x1p2))),
        A(c.draw("A", moderate_matrices<S>(shape.n, shape.n))),
        direction(c.draw("direction", vectors<S>(2 * shape.n, 1))),
        start(concatenate(x.start, y.start)),
        outputs(concatenate(x.map->value(x.start), y.map->value(y.start))) {
    c.assume(sqnorm(direction) > 0, "a start that is not the saddle");
  }

  static ConditionedBall<S> draw_ball(Case<S>& c, const Player<S>& player, std::string_view rho) {
    const Conditioning<S> conditioning = assume_full_rank(c, player);
    return conditioning.ball(conditioning.radius_losing(c.draw(rho, inside<S>(1))));
  }

  QuadraticPlGame<S> latent_with_saddle(const Vector<S>& saddle) const {
    return QuadraticPlGame<S>::regularised(eps, A, {saddle.segment(0, shape.n), saddle.segment(shape.n, shape.n)});
  }

  // The load grows about in proportion to the distance, which tells where to look for a certified one.
  QuadraticPlGame<S> draw_latent(Case<S>& c, double largest_load) const {
    constexpr double near = 0x1p-40;
    const HiddenConvergence<S> probe(latent_with_saddle(convert<S>(near) * direction), Vector<S>(2 * shape.n), balls);
    const double reach = std::exp2(clamp(std::floor(std::log2(largest_load * near / to_double(probe.load()))), -60, 4));
    return latent_with_saddle(outputs + c.draw("distance", positive<S>(reach / 256, reach)) * direction);
  }

  int draw_steps(Case<S>& c) const {
    const int T = c.draw("T", steps<S>(64));
    c.assume(T * start.size() <= most_weights_times_steps, "the limit on the size of a run");
    return T;
  }

  Architecture<S> shape;
  Player<S> x;
  Player<S> y;
  PerPlayer<ConditionedBall<S>> balls;
  S eps;
  Matrix<S> A;
  Vector<S> direction;
  Vector<S> start;
  Vector<S> outputs;
};

template <class S>
void path_length(Case<S>& c) {
  const PlantedGame<S> planted(c);
  const QuadraticPlGame<S> latent = planted.draw_latent(c, 256);
  const HiddenGame<S> game(latent, *planted.x.map, *planted.y.map);
  const HiddenConvergence<S> promised(latent, planted.outputs, planted.balls);
  const PerPlayer<S> step = promised.constants.largest_steps();
  const S share = promised.constants.decrement(step.x);

  AlternatingGda<S> method(game, planted.start, step);
  Odometer<S> walked;
  S potential = latent.gaps(planted.outputs).potential();
  for (int t = planted.draw_steps(c); t > 0; --t) {
    method.step();
    const Vector<S> moved = method.point() - planted.start;
    if (norm(game.x_part(moved)) > planted.balls.x.radius || norm(game.y_part(moved)) > planted.balls.y.radius) break;
    const S before = std::exchange(potential, latent.gaps(game.outputs(method.point())).potential());
    // The planted saddle is known to a double only up to rounding, which can swamp the promised decrease.
    if (!is_rigorous<S> && share * sqrt(before) < ratio<S>(1, 1'000'000'000'000)) break;
    check_decrement(c, "contraction", share, before, potential);
    walked.add(game, method.velocity());
  }
  walked.check_within(c, promised.path_lengths);
}

template <class S>
void convergence(Case<S>& c) {
  const PlantedGame<S> planted(c);
  const QuadraticPlGame<S> latent = planted.draw_latent(c, 1);
  const HiddenConvergence<S> certificate(latent, planted.outputs, planted.balls);
  const int T = planted.draw_steps(c);
  c.assume(certificate.is_certified(), "the certificate Sx <= R_F and Sy <= R_G");
  check_certified_run(c, latent, HiddenGame<S>(latent, *planted.x.map, *planted.y.map), planted.start, certificate, T);
}

// Wide networks with Gaussian weights: a neural game of width 200, and an input game of width 256.
std::vector<Instance> wide_games() {
  Gaussians gaussians(1);
  const auto planted = [&](const char* game, int d, int m, const char* distance) {
    Instance instance = from_json({R"({"psi": "sin", "n": 2, "players": "different", "rho_F": "1/4", "rho_G": "1/4",
      "eps": 1, "A": [[0.3, -0.4], [0.4, 0.3]], "direction": [0.6, 0.8, -0.8, 0.6], "T": 8})"})()
                            .front();
    instance.set("game", game).set("d", d).set("distance", parse_real(distance));
    return instance.set(x_player.width, m).set(y_player.width, m);
  };
  Instance neural = planted("neural", 2, 200, "0.02");
  Instance input = planted("input", 16, 256, "2e-5");
  for (const PlayerNames& names : {x_player, y_player}) {
    neural.set(names.inner, Datum::of(gaussians.matrix(200, 2)));
    neural.set(names.outer, Datum::of(gaussians.vector(200, 1 / std::sqrt(200))));
    neural.set(names.data, Matrix<Real>::identity(2));
    input.set(names.inner, Datum::of(gaussians.matrix(256, 16, 1.0 / 16)));
    input.set(names.outer, Datum::of(gaussians.matrix(2, 256, 1.0 / 16)));
    input.set(names.start, Datum::of(gaussians.vector(16, 1.0 / 4)));
  }
  return {neural, input};
}

template <class S>
void regularised_gap(Case<S>& c) {
  const int n = c.draw("n", sizes<S>());
  const int m = c.draw("m", sizes<S>());
  const Matrix<S> A = c.draw("A", matrices<S>(n, m));
  const S eps = c.draw("eps", positive<S>());
  const Vector<S> anchor = c.draw("(u0, v0)", vectors<S>(n + m));
  const Vector<S> rival = c.draw("(u, v)", vectors<S>(n + m));
  const QuadraticPayoff<S> f = QuadraticPayoff<S>::bilinear(A);
  // The regularised game's saddle is one proximal step from the anchor.
  const Vector<S> saddle = f.resolvent(anchor, 1 / eps);
  c.check_le("gap", f.payoff(f.x_part(saddle), f.y_part(rival)) - f.payoff(f.x_part(rival), f.y_part(saddle)),
             eps * sqnorm(rival - anchor) / 2);
}

}  // namespace

void add_neural_games(Catalogue& catalogue) {
  catalogue.add({"neural.path-length", {path_length<double>, path_length<Real>}, wide_games, 0.25});
  catalogue.add({"neural.convergence", {convergence<double>, convergence<Real>}, wide_games, 0.2});
  catalogue.add({"input.regularised-gap", {regularised_gap<double>, regularised_gap<Real>}});
}

}  // namespace saddlecheck::pl_hidden
