// A model gives a rational vector to each leaf of a formal program, and a rational number to each value. One that meets
// every fact and makes a number positive shows that the facts do not imply the opposite. No code of the solver takes
// part in the check.
#pragma once

#include "saddlecheck/claim/formal/program.hpp"
#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

struct RationalModel {
  // Row i is leaf i, along orthogonal axes. The row of the unit leaf is not read.
  Matrix<Real> leaves;
  // The squared length of each axis, so that any rational Gram matrix can be had without square roots.
  Vector<Real> axes;
  Vector<Real> values;
};

// Whether it certainly meets every fact, in the claim's dimension if that is fixed, and makes each of `positive`
// greater than 0. No coefficient may depend on a parameter.
bool is_model(const FormalProgram& program, const RationalModel& model, const std::vector<FormalNumber>& positive);

// The inner products of the leaves.
Matrix<Real> gram_matrix(const RationalModel& model);

}  // namespace saddlecheck
