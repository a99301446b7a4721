#include "properties/support/double_oracle.hpp"

#include "saddlecheck/analysis/matrix_game.hpp"
#include "saddlecheck/problem/hypothesis_class.hpp"
#include "tests/helpers/printers.hpp"

namespace saddlecheck {
namespace double_oracle_test {

TEST(DoubleOracle, NeedsFewRoundsOnSingletonsOfAnySize) {
  const DoubleOracleRun run = double_oracle(HypothesisClass::singletons(60).matrix(), "1/2"_q);
  ASSERT_EQ(run.rounds.size(), 5U);
  EXPECT_EQ(run.rounds.back().upper, "-3/5"_q);
  EXPECT_EQ(run.rounds.back().lower, -1);
}

TEST(DoubleOracle, EndsAtTheEquilibriumWhenEpsIsSmall) {
  const Matrix<Real> m{{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}, {-3, -3, -3}};
  const DoubleOracleRun run = double_oracle(m, "1e-9"_q);
  EXPECT_EQ(run.row, (Vector<Real>{"1/4"_q, "1/2"_q, "1/4"_q, 0}));
  EXPECT_TRUE(is_optimal_for_maximising_rows(m, {0, run.row, run.column}));
}

}  // namespace double_oracle_test
}  // namespace saddlecheck
