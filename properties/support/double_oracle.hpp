// The alternating double oracle method for a matrix game whose rows maximise (Assos, Attias, Dagan, Daskalakis and
// Fishelson, 2023). A_0 is empty and B_0 is the first column. In round t,
//
//   p_t is optimal in (all rows, B_{t-1}), with value U_t, and its support joins A;
//   q_t is optimal in (A_t, all columns), with value L_t, and its support joins B.
//
// It stops once U_t - L_t < eps.
#pragma once

#include <vector>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

struct DoubleOracleRun {
  struct Round {
    Vector<Real> row;     // p_t
    Real upper;           // U_t
    Vector<Real> column;  // q_t
    Real lower;           // L_t
  };

  std::vector<Round> rounds;
  // The answer, whose duality gap is U_T - L_T: optimal in (A_T, all columns), and in (all rows, B_{T-1}).
  Vector<Real> row;
  Vector<Real> column;
};

// For exact entries and eps > 0. B grows until the last round but one, so there are at most columns + 1 rounds.
DoubleOracleRun double_oracle(const Matrix<Real>& m, const Real& eps);

}  // namespace saddlecheck
