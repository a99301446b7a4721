// The draws that the statements of this suite share.
#pragma once

#include "properties/pl-hidden/classes.hpp"
#include "properties/support/conditioning.hpp"
#include "properties/support/pl_function.hpp"
#include "saddlecheck/claim/case.hpp"
#include "saddlecheck/claim/classes/spectra.hpp"
#include "saddlecheck/number/elimination.hpp"

namespace saddlecheck::pl_hidden {

// The names under which a function is drawn.
struct FunctionNames {
  std::string_view weights = "w";
  std::string_view basis = "Q";
  std::string_view centre = "centre";
};

template <class S>
PlFunction<S> draw_quadratic(Case<S>& c, int d, bool may_be_flat, const FunctionNames& names = {}) {
  Vector<S> w = c.draw(names.weights, weights<S>(d, may_be_flat));
  Matrix<S> q = c.draw(names.basis, orthogonal_matrices<S>(d));
  return {PlCurve::quadratic, std::move(w), std::move(q), c.draw(names.centre, vectors<S>(d, 2))};
}

// The minimiser of a strongly convex quadratic over the range of M = U diag(s) V'.
template <class S>
Vector<S> minimiser_in_range(const PlFunction<S>& h, const Decomposed<S>& m, int rank) {
  const Matrix<S> range = m.left.block(0, 0, m.left.rows(), rank);
  const Matrix<S> normal = range.transposed() * h.hessian(h.centre);
  return range * (inverse(normal * range) * (normal * h.centre));
}

// The names under which one player's objects are drawn.
struct PlayerNames {
  std::string_view start, inputs, amplitude, singular_values, matrix, width, inner, outer, data;
};
inline constexpr PlayerNames only_player{"theta", "p", "a", "s", "M", "m", "W1", "W2", "X"};
inline constexpr PlayerNames x_player{"theta", "p_F", "a_F", "s_F", "M_F", "m_F", "W1_F", "W2_F", "X_F"};
inline constexpr PlayerNames y_player{"phi", "p_G", "a_G", "s_G", "M_G", "m_G", "W1_G", "W2_G", "X_G"};

// A warp onto R^k, with bounds that hold everywhere: srow(J) >= least, and J is beta-Lipschitz.
template <class S>
struct OntoWarp {
  Warp<S> map;
  S least;
  S beta;
};

template <class S>
OntoWarp<S> draw_warp(Case<S>& c, int k, int p, const PlayerNames& names) {
  const S a = c.draw(names.amplitude, amplitudes<S>());
  const Vector<S> s = c.draw(names.singular_values, weights<S>(k));
  const Warp<S> warp(c.draw(names.matrix, with_singular_values<S>(k, p, s)).matrix, a);
  return {warp, (1 - a) * min(s), a * square(max(s))};
}

template <class S>
OntoWarp<S> draw_warp(Case<S>& c, int k, const PlayerNames& names) {
  return draw_warp(c, k, c.draw(names.inputs, sizes<S>(k + 1, k)), names);
}

template <class S>
Activation<S> draw_activation(Case<S>& c) {
  using Kind = typename Activation<S>::Kind;
  return {c.draw("psi", one_of<S>({"sin", "tanh"})) == "sin" ? Kind::sine : Kind::tanh};
}

// A map, the point at which it is studied, and how its Jacobian varies about that point.
template <class S>
struct Player {
  std::shared_ptr<const SmoothMap<S>> map;
  Vector<S> start;
  JacobianLipschitz<S> lipschitz;

  Conditioning<S> conditioning() const { return {*map, start, lipschitz}; }
};

// Which two-layer networks to draw: with d inputs and n outputs, as maps of their weights or of their input.
template <class S>
struct Architecture {
  bool of_weights;
  Activation<S> psi;
  int d;
  int n;
  double largest_outer_scale = 2;

  Integers<S> widths(int low) const { return {low, 256, low + 2}; }

  Player<S> draw(Case<S>& c, const PlayerNames& names, int least_width = 1) const {
    const int m = c.draw(names.width, widths(least_width));
    const Matrix<S> inner = c.draw(names.inner, moderate_matrices<S>(m, d));
    if (!of_weights) {
      const InputNetwork<S> network(psi, inner, c.draw(names.outer, moderate_matrices<S>(n, m)));
      return {std::make_shared<InputNetwork<S>>(network), c.draw(names.start, vectors<S>(d, 2)),
              jacobian_lipschitz(network)};
    }
    const Vector<S> start =
        concatenate(inner.entries(), c.draw(names.outer, scaled_vectors<S>(m, largest_outer_scale)));
    const WeightNetwork<S> network(psi, c.draw(names.data, unit_columns<S>(d, n)), m);
    return {std::make_shared<WeightNetwork<S>>(network), start, jacobian_lipschitz(network, start)};
  }
};

// With `full_rank`, the shape allows a Jacobian of full row rank once the width is at least n.
template <class S>
Architecture<S> draw_architecture(Case<S>& c, bool full_rank) {
  const bool of_weights = c.draw("game", one_of<S>({"neural", "input"})) == "neural";
  const Activation<S> psi = draw_activation(c);
  const int n = c.draw("n", sizes<S>(full_rank ? 2 : 3));
  return {of_weights, psi, c.draw("d", sizes<S>(3, full_rank && !of_weights ? n : 1)), n};
}

// srow(J) > 0, with a margin: an interval cannot tell a rank that is just lost.
template <class S>
Conditioning<S> assume_full_rank(Case<S>& c, const Player<S>& player) {
  Conditioning<S> start = player.conditioning();
  c.assume(start.least > ratio<S>(1, 1024), "srow(J) > 1/1024 at the start");
  return start;
}

}  // namespace saddlecheck::pl_hidden
