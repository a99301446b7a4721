// For which ratios gamma of the two step sizes is descent-ascent stable at a stationary point?
//
// The flow dx/dt = -grad_x f, dy/dt = gamma grad_y f has the Jacobian J = [[-A, -C], [gamma C', gamma B]]. An
// eigenvalue can reach the imaginary axis only where the Hurwitz determinant of J, a polynomial in gamma, vanishes, so
// one test between each two of its roots settles every gamma. Fiez and Ratliff (2021) use such a guard for the last
// threshold.
#pragma once

#include <optional>

#include "saddlecheck/number/polynomial.hpp"
#include "saddlecheck/tools/classify/game_hessian.hpp"

namespace saddlecheck {

template <class S>
Matrix<S> gda_jacobian(const GameHessian<S>& h, const Like<S>& gamma);

// By the largest real part of an eigenvalue: below, at or above 0.
enum class Stability { stable, marginal, unstable };
Stability gda_stability(const GameHessian<Real>& h, const Real& gamma);

// An open interval. Each end is exact or tightly enclosed; `to` is absent for infinity.
struct GammaWindow {
  Real from;
  std::optional<Real> to;
};

// In increasing order. Outside all windows the flow is unstable, except perhaps at isolated values.
struct GammaWindows {
  std::vector<GammaWindow> stable;
  // Absent if the flow is never stable and it is not known where it is marginal.
  std::optional<std::vector<GammaWindow>> marginal;
};

// Throws `Undecided` if intervals leave the answer open, or if it would take more than about ten seconds.
GammaWindows gamma_windows(const GameHessian<Real>& h);

}  // namespace saddlecheck
