// What the answers of an oracle must obey: the interpolation inequalities, and merely necessary conditions for the
// classes that have none. Every law here is trusted by the verifier.
#pragma once

#include "saddlecheck/claim/formal/coefficient.hpp"
#include "saddlecheck/claim/oracle/interpolation.hpp"

namespace saddlecheck {

using FormalClass = OracleClass<Coefficient>;

// For a game, x and g are the first player's point and gradient, and y and gy the second's.
template <class Point, class Number>
struct Observation : Answer<Point, Number> {
  Point y = {};
  Point gy = {};
};

// The laws of two answers stay the same when an affine function is added, unless the oracle is a set or bilinear.
inline bool is_tilt_invariant(const FormalClass& of) {
  return of.kind() != OracleKind::set && of.id != ClassId::bilinear;
}

// The gradient or operator is single-valued.
inline bool is_smooth(const FormalClass& of) { return of.L || (of.rho && *of.rho > 0); }

// These call holds(name, slack) for slack >= 0, and vanishes(name, slack) for slack == 0.

template <class Point, class Number, class Holds, class Vanishes>
void game_laws(const FormalClass& of, const Observation<Point, Number>& a, const Observation<Point, Number>& b,
               bool is_first_order, Holds holds, Vanishes vanishes) {
  const Point dx = a.x - b.x;
  const Point dy = a.y - b.y;
  const Point dg = a.g - b.g;
  const Point dgy = a.gy - b.gy;
  const Coefficient& L = *of.L;
  if (of.id == ClassId::bilinear) {
    vanishes("transpose", dot(a.x, b.g) - dot(a.gy, b.y));
    if (!is_first_order) return;
    holds("largest singular value in x", square(L) * sqnorm(dx) - sqnorm(dgy));
    holds("largest singular value in y", square(L) * sqnorm(dy) - sqnorm(dg));
    holds("least singular value in x", sqnorm(dgy) - square(*of.bound) * sqnorm(dx));
    holds("least singular value in y", sqnorm(dg) - square(*of.bound) * sqnorm(dy));
    return;
  }
  // Both bounds on the value at the corner (a.x, b.y). Smoothness alone gives the modulus -L.
  const bool is_pl = of.id == ClassId::two_sided_pl;
  const Coefficient in_x = of.mu && !is_pl ? *of.mu : -L;
  const Coefficient in_y = is_pl ? -L : *of.mu_y;
  holds("convex-concave", a.f - b.f - dot(b.g, dx) - dot(a.gy, dy) - in_x / 2 * sqnorm(dx) - in_y / 2 * sqnorm(dy));
  // With each block of the Hessian at most L, the whole is at most 2 L.
  const Coefficient whole = is_pl ? 2 * L : L;
  if (is_first_order) holds("Lipschitz", square(whole) * (sqnorm(dx) + sqnorm(dy)) - sqnorm(dg) - sqnorm(dgy));
}

template <class Point, class Number, class Holds, class Vanishes>
void pair_laws(const FormalClass& of, const Observation<Point, Number>& a, const Observation<Point, Number>& b,
               bool is_first_order, Holds holds, Vanishes vanishes) {
  if (of.kind() == OracleKind::game) return game_laws(of, a, b, is_first_order, holds, vanishes);
  const bool is_function = of.kind() == OracleKind::function;
  const bool is_sphere = is_function && of.L && !(*of.mu < *of.L);
  if (!is_sphere) {
    pair_inequalities<Coefficient, Point, Number>(of, a, b, is_first_order, holds);
  } else if (is_first_order) {
    holds("constant curvature", -sqnorm(a.g - b.g - *of.mu * (a.x - b.x)));
  }
  if (is_first_order && (is_sphere || of.id == ClassId::quadratic)) {
    vanishes("trapezoid rule", a.f - b.f - Coefficient(1) / 2 * dot(a.g + b.g, a.x - b.x));
  }
}

// For two answers of a game at the same y, or with `across` at the same x: there it is a smooth function of one player.
template <class Point, class Number, class Holds>
void slice_laws(const FormalClass& of, const Observation<Point, Number>& a, const Observation<Point, Number>& b,
                bool across, bool b_is_best, Holds holds) {
  const Coefficient& L = *of.L;
  if (of.id == ClassId::bilinear || !(L > 0)) return;
  const auto slice = [&](const Observation<Point, Number>& at) {
    return across ? Answer<Point, Number>{at.y, -at.gy, -at.f} : Answer<Point, Number>(at);
  };
  const Answer<Point, Number> first = slice(a);
  const Answer<Point, Number> second = slice(b);
  const std::optional<Coefficient>& modulus = across ? of.mu_y : of.mu;
  const bool is_pl = of.id == ClassId::two_sided_pl;
  const std::vector<Coefficient> curvatures{modulus && !is_pl ? *modulus : -L, L};
  pair_inequalities(FormalClass(ClassId::smooth_strongly_convex, curvatures), first, second, false,
                    [&](const char*, Number slack) { holds("interpolation in one player", std::move(slack)); });
  if (!is_pl) return;
  holds("PL", sqnorm(first.g) - 2 * *modulus * (first.f - second.f));
  if (b_is_best) holds("best response", first.f - second.f - 1 / (2 * L) * sqnorm(first.g));
  holds("cross Lipschitz", square(L) * sqnorm(first.x - second.x) - sqnorm(across ? a.g - b.g : a.gy - b.gy));
}

// For an answer of a smooth function that need not be convex, and its global minimum.
template <class Point, class Number, class Holds>
void minimum_laws(const FormalClass& of, const Answer<Point, Number>& a, const Number& least, Holds holds) {
  global_minimum_inequalities(of, a, least, holds);
  if (of.id == ClassId::smooth_pl) holds("PL", sqnorm(a.g) - 2 * *of.bound * (a.f - least));
}

}  // namespace saddlecheck
