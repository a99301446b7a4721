// Numerical optimisation, by NLopt, of the real-valued choices of the best tape.
#pragma once

#include "saddlecheck/engine/climber.hpp"

namespace saddlecheck {

enum class Optimiser {
  slsqp,    // quasi-Newton on finite differences: fast where the ratio is smooth
  subplex,  // Nelder-Mead on subspaces: copes with kinks
};

void polish(Climber& climber, Optimiser optimiser);

}  // namespace saddlecheck
