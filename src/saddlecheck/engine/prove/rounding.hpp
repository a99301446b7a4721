// From multipliers in floating point to weights that the exact check accepts.
#pragma once

#include "saddlecheck/claim/formal/combination_check.hpp"
#include "saddlecheck/engine/prove/solution.hpp"

namespace saddlecheck::sdp {

// Directions in which the sum of squares must vanish, as the share of each leaf.
using Kernel = std::vector<Combination>;

struct Rounded {
  Weights weights;
  Kernel kernel = {};
  // With a kernel: the facts that any such proof can use.
  std::vector<int> support = {};
};

// Changes one value for each independent equation, so that all hold exactly. It prefers those with the most room.
std::optional<std::vector<Coefficient>> nudged(std::vector<Coefficient> values, std::vector<LinearEquation> equations,
                                               const std::vector<double>& room);

// Changes a few of the weights so that exactly: the terms without a square cancel, and the squares vanish on the
// kernel. It prefers those with the most room to move. Weights that come out irrational are left open.
// Returns them only if the exact check accepts them.
std::optional<Weights> balance_and_check(const FormalProgram& program, const FormalNumber& target, Weights weights,
                                         const Kernel& kernel);

// Weights that show target >= 0, from a dual that lies well inside the cone, or inside its face with this kernel.
std::optional<Weights> round_inside(const FormalProgram& program, const FormalNumber& target, const Dual& dual,
                                    int bits, const Kernel& kernel = {});

// Short weights that show target >= 0, even with no slack: the kernel is recognised by continued fractions, and the
// weights are moved exactly onto that face of the cone.
std::optional<Rounded> round_proof(const FormalProgram& program, const FormalNumber& target, const Solution& solution);

}  // namespace saddlecheck::sdp
