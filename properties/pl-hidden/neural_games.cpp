// Alternating descent-ascent between two networks, near a start at which their Jacobians have full row rank.
#include <numeric>

#include "properties/pl-hidden/runs.hpp"
#include "properties/pl-hidden/suite.hpp"
#include "properties/support/copied_network.hpp"
#include "properties/support/initialisation.hpp"
#include "properties/support/later_draw.hpp"
#include "saddlecheck/number/spectrum.hpp"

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
    if (!shows_in_rounding(share, before)) break;
    check_decrement(c, "contraction", share, before, potential);
    walked.add(game, method.velocity());
  }
  walked.check_within(c, promised.path_lengths);
}

// Two networks that are drawn with no regard to the latent game.
template <class S>
struct Networks {
  Networks(Case<S>& c, const Architecture<S>& shape)
      : n(shape.n),
        x(shape.draw(c, x_player, n)),
        y(c.draw("players", one_of<S>({"alike", "different"})) == "alike" ? x : shape.draw(c, y_player, n)) {}

  // It keeps the outputs at the start, and lets the Jacobians stay put over a longer way. A network of weights gets
  // this many copies of each neuron. One of inputs has its inner weights divided by it, and its outer ones multiplied.
  static Player<S> widened(const Player<S>& player, const S& factor) {
    if (const auto* network = dynamic_cast<const WeightNetwork<S>*>(player.map.get())) {
      const auto wide = std::make_shared<CopiedNetwork<S>>(*network, factor);
      const Vector<S> each = wide->shared_out(player.start);
      return {wide, wide->coordinates(each), jacobian_lipschitz(*network, each)};
    }
    const auto& network = dynamic_cast<const InputNetwork<S>&>(*player.map);
    const auto flat =
        std::make_shared<InputNetwork<S>>(network.psi, 1 / factor * network.inner, factor * network.outer);
    return {flat, player.start, jacobian_lipschitz(*flat)};
  }
  void draw_widening(Case<S>& c) {
    const S factor = ceil(c.draw("widening", positive<S>(0x1p12, 0x1p36)));
    for (Player<S>* player : {&x, &y}) *player = widened(*player, factor);
  }
  Vector<S> start() const { return concatenate(x.start, y.start); }
  Vector<S> outputs() const { return concatenate(x.map->value(x.start), y.map->value(y.start)); }
  HiddenGame<S> playing(const SmoothPayoff<S>& latent) const { return {latent, *x.map, *y.map}; }

  // The balls lose little of srow(J), so that the promised decrease is not far below that of the latent game.
  HiddenConvergence<S> draw_certificate(Case<S>& c, const TwoSidedPlGame<S>& latent) const {
    const auto ball = [&](const Player<S>& player, std::string_view rho) {
      const Conditioning<S> conditioning = assume_full_rank(c, player);
      return conditioning.ball(conditioning.radius_losing(c.draw(rho, positive_up_to<S>(ratio<S>(1, 4)))));
    };
    HiddenConvergence<S> certificate(latent, outputs(), {ball(x, "rho_F"), ball(y, "rho_G")});
    c.assume(certificate.is_certified(), "the certificate Sx <= R_F and Sy <= R_G");
    return certificate;
  }

  int n;
  Player<S> x;
  Player<S> y;
};

template <class S>
Architecture<S> draw_shape(Case<S>& c, bool of_weights) {
  const Activation<S> psi = draw_activation(c);
  const int n = c.draw("n", sizes<S>(4));
  return {of_weights, psi, c.draw("d", sizes<S>(4, n)), n, 0.5};
}

template <class S>
QuadraticPlGame<S> draw_free_latent(Case<S>& c, int n) {
  const S eps = c.draw("eps", positive<S>(0x1p-1, 4));
  const Matrix<S> A = c.draw("A", moderate_matrices<S>(n, n));
  return QuadraticPlGame<S>::regularised(eps, A, {c.draw("u*", vectors<S>(n)), c.draw("v*", vectors<S>(n))});
}

template <class S>
void convergence_from_afar(Case<S>& c) {
  Networks<S> networks(c, draw_shape(c, c.draw("game", one_of<S>({"neural", "input"})) == "neural"));
  networks.draw_widening(c);
  const QuadraticPlGame<S> latent = draw_free_latent(c, networks.n);
  const HiddenConvergence<S> certificate = networks.draw_certificate(c, latent);
  check_certified_run(c, latent, networks.playing(latent), networks.start(), certificate, c.draw("T", steps<S>(24)));
}

// The eigenvalues of JJ' / m lie in [lam, nu] however many copies there are: the features give the least of them, and
// sharing out the outer weights only lowers the rest.
template <class S>
struct KernelRange {
  S lam;
  S nu;
};

template <class S>
KernelRange<S> kernel_range(Case<S>& c, const Player<S>& player) {
  const auto& network = dynamic_cast<const WeightNetwork<S>&>(*player.map);
  c.assume(max(abs(network.outer_weights(player.start))) <= 1, "outer weights of at most 1");
  const Matrix<S> features = network.features(player.start);
  const S lam = min(symmetric_eigenvalues(features.transposed() * features)) / network.width;
  c.assume(lam > ratio<S>(1, 1024), "lam > 1/1024");
  return {lam, square(player.conditioning().largest) / network.width};
}

template <class S>
void sufficient_width(Case<S>& c) {
  Networks<S> networks(c, draw_shape(c, true));
  const QuadraticPlGame<S> latent = draw_free_latent(c, networks.n);
  const auto [l, mu, same_mu] = latent.constants();
  const KernelRange<S> F = kernel_range(c, networks.x);
  const KernelRange<S> G = kernel_range(c, networks.y);
  const S lam = min(F.lam, G.lam);
  const S nu = max(F.nu, G.nu);
  const S cond = l * nu / (mu * lam);
  const S P0 = latent.gaps(networks.outputs()).potential();

  // Both networks get the first width from the drawn one on that holds whole copies of each.
  const auto width_of = [](const Player<S>& player) {
    return dynamic_cast<const WeightNetwork<S>&>(*player.map).width;
  };
  const int common = std::lcm(width_of(networks.x), width_of(networks.y));
  const S enough = max(S(3600 * networks.n), 3136 * square(cond) * P0 / mu) / lam;
  const S m = common * ceil(c.draw("m", at_least<S>(enough)) / common);
  for (Player<S>* player : {&networks.x, &networks.y}) *player = Networks<S>::widened(*player, m / width_of(*player));

  const HiddenConvergence<S> certificate(latent, networks.outputs(),
                                         {networks.x.conditioning().ball(1), networks.y.conditioning().ball(1)});
  c.check_le("certified", certificate.load(), 1);

  const TwoSidedConstants<S> promised{ratio<S>(126, 100) * l * nu * m, ratio<S>(9, 10) * mu * lam * m,
                                      ratio<S>(9, 10) * mu * lam * m};
  const HiddenGame<S> game = networks.playing(latent);
  AlternatingGda<S> method(game, networks.start(), promised.largest_steps());
  const int T = c.draw("T", steps<S>(24));
  const S factor = exp(-1 / (99 * cond * square(cond)));
  S potential = P0;
  for (int t = 1; t <= T; ++t) {
    method.step();
    const S before = std::exchange(potential, latent.gaps(game.outputs(method.point())).potential());
    if (shows_in_rounding(1 - factor, before)) check_decrement(c, "iterations", 1 - factor, before, potential);
  }
  // Each player's own curvature is mu, so its best deviation gains |gradient|^2 / (2 mu).
  c.check_le("gap", sqnorm(latent(game.outputs(method.point()))) / (2 * mu),
             23 * square(square(l / mu)) * pow(factor, S(T)) * P0);
}

// The latent game is u'Av, regularised towards the starting outputs.
template <class S>
void input_saddle(Case<S>& c) {
  Networks<S> networks(c, draw_shape(c, false));
  networks.draw_widening(c);
  const int n = networks.n;
  const S eps = c.draw("eps", positive<S>(0x1p-2, 8));
  const QuadraticPayoff<S> bilinear = QuadraticPayoff<S>::bilinear(c.draw("A", moderate_matrices<S>(n, n)));
  const Vector<S> anchor = networks.outputs();
  const Vector<S> saddle = bilinear.resolvent(anchor, 1 / eps);
  const auto latent =
      QuadraticPlGame<S>::regularised(eps, bilinear.coupling, {bilinear.x_part(saddle), bilinear.y_part(saddle)});
  const HiddenConvergence<S> certificate = networks.draw_certificate(c, latent);

  const PerPlayer<S> step = certificate.constants.largest_steps();
  const HiddenGame<S> game = networks.playing(latent);
  AlternatingGda<S> method(game, networks.start(), step);
  const int T = c.draw("T", steps<S>(24));
  method.run(T);
  const Vector<S> z = game.outputs(method.point());
  // u_T'Av - u'Av_T is -<V(z), (u, v)> for the field V, so this rival gains most over its penalty.
  const Vector<S> rival = anchor - bilinear(z) / eps;
  const S gap = bilinear.payoff(bilinear.x_part(z), bilinear.y_part(rival)) -
                bilinear.payoff(bilinear.x_part(rival), bilinear.y_part(z));
  const S P_T = pow(1 - certificate.constants.decrement(step.x), S(T)) * latent.gaps(anchor).potential();
  c.check_le("gap", gap - eps * sqnorm(rival - anchor) / 2,
             11 * (1 + squared_operator_norm(bilinear.coupling) / square(eps)) * P_T);
}

template <class S>
void convergence(Case<S>& c) {
  if (draw_or(c, "saddle", one_of<S>({"planted", "anywhere"}), "planted") == "anywhere")
    return convergence_from_afar(c);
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

// Four orthogonal data points, each of which lights one neuron, and a saddle far from the start.
Instance four_points(const std::string& more) {
  return from_json({R"({"psi": "sin", "n": 4, "d": 4, "players": "alike", "m_F": 4, "W2_F": [0, 0, 0, 0],
    "W1_F": [[1.5, 0, 0, 0], [0, 1.5, 0, 0], [0, 0, 1.5, 0], [0, 0, 0, 1.5]],
    "X_F": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]],
    "eps": 1, "A": [[0, 1, 0, 0], [0, 0, 0.5, 0], [0, 0, 0, -1], [0.5, 0, 0, 0]],
    "u*": [1, -2, 3, 1], "v*": [2, 1, -1, 3], )" +
                    more + "}"})()
      .front();
}

std::vector<Instance> certified_games() {
  std::vector<Instance> games = wide_games();
  games.push_back(four_points(
      R"("saddle": "anywhere", "game": "neural", "widening": 1e8, "rho_F": 0.01, "rho_G": 0.01, "T": 200)"));
  return games;
}

std::vector<Instance> long_training() { return {four_points(R"("m": 1e6, "T": 400)")}; }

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
  catalogue.add({"neural.convergence", {convergence<double>, convergence<Real>}, certified_games, 0.15});
  catalogue.add({"neural.sufficient-width", {sufficient_width<double>, sufficient_width<Real>}, long_training, 0.1});
  catalogue.add({"input.regularised-gap", {regularised_gap<double>, regularised_gap<Real>}});
  catalogue.add({"input.approximate-saddle", {input_saddle<double>, input_saddle<Real>}, {}, 0.15});
}

}  // namespace saddlecheck::pl_hidden
