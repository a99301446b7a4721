#include <gmock/gmock.h>

#include "saddlecheck/generate/random.hpp"
#include "saddlecheck/sdp/cholesky.hpp"
#include "saddlecheck/sdp/sparse_elimination.hpp"

namespace saddlecheck::sdp {
namespace linear_systems_test {

// H is singular, so only the border makes the solution unique. The sizes lie on both sides of a block's.
TEST(BorderedSystem, IsSolvedWithABorderOfAnyWidth) {
  Random random(1);
  const auto drawn = [&](int rows, int columns) {
    Dense<double> m(rows, columns);
    std::generate_n(m.data(), m.size(), [&] { return random.unit() - 0.5; });
    return m;
  };
  for (const auto& [size, count] : {std::pair(3, 0), {5, 1}, {24, 2}, {31, 25}, {70, 49}}) {
    const Dense<double> root = drawn(size, size - count / 2);
    const Dense<double> h = root.lazyProduct(root.transpose());
    const Dense<double> border = drawn(size, count);
    const Column<double> p = drawn(size, 1);
    const Column<double> q = drawn(count, 1);
    Column<double> f = h.lazyProduct(p) + border.lazyProduct(q);
    Column<double> g = border.transpose().lazyProduct(p);
    Bordered<double> system;
    Dense<double>& whole = system.reset(border);
    whole.topLeftCorner(size, size) = h;
    system.factor(whole, 1);
    system.solve(f, g);
    EXPECT_LT((f - p).norm() + (g - q).norm(), 1e-8) << size << ' ' << count;
  }
}

// In a chain, each pivot leaves the next variable alone in its equation. The shorter equations after it would fill.
TEST(SparseElimination, TakesAVariableAsSoonAsItIsAloneInAnEquation) {
  std::vector<Terms<double>> equations{
      {{2, 1}, {3, 1}, {4, 1}, {5, 1}}, {{1, 1}, {2, 1}, {3, 1}, {4, 1}}, {{0, 1}, {1, 1}, {3, 1}, {4, 1}}};
  for (const double factor : {2, 3, 4, 5}) equations.push_back({{3, 1}, {4, factor}, {5, factor * factor}});
  WorkMeter meter(1e9, {});
  SparseElimination<double> elimination(equations, 6, meter);
  ASSERT_TRUE(elimination.run([](int /*variable*/, double /*factor*/) { return 1.0; }));
  EXPECT_THAT(elimination.solved(), testing::ElementsAre(2, 1, 0, testing::Ge(3), testing::Ge(3), testing::Ge(3)));
}

}  // namespace linear_systems_test
}  // namespace saddlecheck::sdp
