#include "saddlecheck/sdp/interior_point.hpp"

#include <gtest/gtest.h>

#include "saddlecheck/sdp/double_double.hpp"
#include "saddlecheck/sdp/wide.hpp"

namespace saddlecheck::sdp {

extern template class InteriorPoint<double>;
extern template class InteriorPoint<DoubleDouble>;
extern template class InteriorPoint<Wide>;

namespace interior_point_test {

template <class T>
class InteriorPointIn : public testing::Test {
 protected:
  // Of each precision, about two thirds of the digits can be had.
  static double tolerance() { return std::pow(static_cast<double>(std::numeric_limits<T>::epsilon()), 0.65); }

  static typename Row<T>::Product entry(int block, int i, int j, int factor) {
    return {{{i, T(factor)}}, {{j, T(1)}}, block};
  }

  static Iterate<T> solve(std::vector<int> sizes, int free, const Row<T>& objective, const std::vector<Row<T>>& rows,
                          SolverOptions options = {}) {
    Problem<T> problem{std::move(sizes), free, objective, {}};
    for (const Row<T>& row : rows) problem.rows.push_back(&row);
    options.tolerance = tolerance();
    return InteriorPoint<T>(problem, options).run().back();
  }

  static void expect_near(const T& value, const T& expected) {
    EXPECT_LT(std::abs(static_cast<double>(value - expected)), 10 * tolerance());
  }
};

using Precisions = testing::Types<double, DoubleDouble, Wide>;
TYPED_TEST_SUITE(InteriorPointIn, Precisions, );

TYPED_TEST(InteriorPointIn, FindsTheLargestEigenvalueOfOneBlock) {
  using T = TypeParam;
  using std::sqrt;
  const auto entry = TestFixture::entry;
  const Row<T> objective{{entry(0, 0, 0, 1), entry(0, 0, 1, 2)}, {}};
  const Row<T> trace{{entry(0, 0, 0, -1), entry(0, 1, 1, -1)}, {}, 1, true};
  const Iterate<T> last = this->solve({2}, 0, objective, {trace});
  const T golden = (1 + sqrt(T(5))) / 2;
  this->expect_near(objective(last.x, last.u), golden);
  this->expect_near(last.multipliers[0], golden);
}

// The largest u with u <= X(0, 1), where X(0, 0) = 1 and X(1, 1) + Y + trace(Z) = 3 with Y >= 1, is sqrt(2).
TYPED_TEST(InteriorPointIn, SolvesForSeveralBlocksAndAFreeVariable) {
  using T = TypeParam;
  using std::sqrt;
  const auto entry = TestFixture::entry;
  const std::vector<Row<T>> rows{
      {{entry(1, 0, 1, 1)}, {{0, T(-1)}}},
      {{entry(1, 0, 0, 1)}, {}, -1, true},
      {{entry(0, 0, 0, 1), entry(1, 1, 1, 1), entry(2, 0, 0, 1), entry(2, 1, 1, 1), entry(2, 2, 2, 1)}, {}, -3, true},
      {{entry(0, 0, 0, 1)}, {}, -1}};
  const Iterate<T> last = this->solve({1, 2, 3}, 1, {{}, {{0, T(1)}}}, rows);
  this->expect_near(last.u[0], sqrt(T(2)));
  this->expect_near(last.x.block(0)(0, 0), 1);
  this->expect_near(last.x.block(2).trace(), 0);
}

// X(0, 1) <= sqrt(X(1, 1)) <= sqrt(Y), and Y <= 4 + k for many k.
TYPED_TEST(InteriorPointIn, AgreesWhetherItSolvesForEntriesOrForMultipliers) {
  using T = TypeParam;
  const auto entry = TestFixture::entry;
  std::vector<Row<T>> rows{{{entry(0, 0, 0, 1)}, {}, -1, true}, {{entry(0, 1, 1, -1), entry(1, 0, 0, 1)}, {}}};
  for (int k = 0; k < 8; ++k) rows.push_back({{entry(1, 0, 0, -1)}, {}, T(4 + k)});
  for (const bool prefers_multipliers : {false, true}) {
    const Iterate<T> last =
        this->solve({2, 1}, 0, {{entry(0, 0, 1, 1)}, {}}, rows, {.prefers_multipliers = prefers_multipliers});
    this->expect_near(last.x.block(0)(0, 1), 2);
  }
}

TYPED_TEST(InteriorPointIn, LetsTheDualRunAwayWhereNothingIsFeasible) {
  const auto entry = TestFixture::entry;
  const auto last = this->solve({1, 2}, 0, {}, {{{entry(0, 0, 0, 1), entry(1, 1, 1, 1)}, {}, 1, true}});
  EXPECT_LT(last.dual, -1e6);
  EXPECT_GT(last.primal_error, 0.9);
}

// (1, -1) X (1, -1)' = 0 leaves only the multiples of the matrix of ones, and nothing constrains the second block.
TYPED_TEST(InteriorPointIn, EndsAtTheGreatestRanksOfAHomogeneousProblem) {
  using T = TypeParam;
  const auto entry = TestFixture::entry;
  const Row<T> row{{entry(0, 0, 0, 1), entry(0, 0, 1, -2), entry(0, 1, 1, 1)}, {}, 0, true};
  const Problem<T> problem{{2, 1}, 0, {}, {&row}};
  InteriorPoint<T> solver(problem, {.is_homogeneous = true});
  for (int step = 0; step < 20 && solver.mean_product() > 1e-7; ++step) ASSERT_TRUE(solver.advance(false));
  const Iterate<double> last = solver.now().template cast<double>();
  EXPECT_NEAR(solver.now().primal_error / solver.mean_product(), 2, 1e-3);
  EXPECT_GT(last.x.block(0)(0, 1), 0.1);
  EXPECT_NEAR(last.x.block(0)(0, 0), last.x.block(0)(0, 1), 1e-6);
  EXPECT_LT(last.z.block(0)(0, 1), -0.1);
  EXPECT_GT(last.x.block(1)(0, 0), 0.1);
  EXPECT_LT(last.z.block(1)(0, 0), 1e-6);
}

}  // namespace interior_point_test
}  // namespace saddlecheck::sdp
