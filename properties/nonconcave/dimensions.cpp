// The VC, Littlestone, threshold and fat-shattering dimensions.
#include <array>
#include <numeric>

#include "properties/nonconcave/setups.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/support/later_draw.hpp"
#include "saddlecheck/problem/dimension.hpp"

namespace saddlecheck::nonconcave {
namespace {

Real two_to(int exponent) { return pow(Real(2), exponent); }

// The indices below `count` in an order that the stride picks, and then some of them again.
std::vector<int> reordered(int count, int stride, int repeats) {
  while (std::gcd(stride, count) != 1) ++stride;
  std::vector<int> order(count + repeats);
  for (int k = 0; k < count + repeats; ++k) order[k] = (k + 1) * stride % count;
  return order;
}

Matrix<Real> draw_disguise(Case<Real>& c, const Matrix<Real>& m) {
  const std::vector<int> rows = reordered(m.rows(), c.draw("row-stride", integers<Real>(1, 50)), 0);
  const int stride = c.draw("column-stride", integers<Real>(1, 50));
  const std::vector<int> columns = reordered(m.columns(), stride, c.draw("repeats", integers<Real>(0, 3)));
  return Matrix<Real>::from(m.rows(), static_cast<int>(columns.size()),
                            [&](int h, int x) { return m(rows[h], columns[x]); });
}

struct Known {
  HypothesisClass h;
  Vector<Real> dimensions;  // VC, Ldim, Tdim
};

Known draw_known(Case<Real>& c, std::string_view family) {
  const auto size = [&](int low, int high) { return c.draw("n", integers<Real>(low, high)); };
  if (family == "singletons") return {HypothesisClass::singletons(size(2, 16)), {1, 1, 1}};
  if (family == "co-singletons") return {HypothesisClass::singletons(size(3, 12)).negated(), {1, 1, 2}};
  if (family == "fano") return {HypothesisClass::fano_lines(), {2, 2, 2}};
  if (family == "parities") {
    const int d = size(1, 4);
    return {HypothesisClass::parities(d), {d, d, d}};
  }
  if (family == "small-sets") {
    const int n = size(1, 6);
    const int k = c.draw("k", integers<Real>(1, n));
    return {HypothesisClass::small_sets(n, k), {k, k, k}};
  }
  const int n = size(2, 16);
  if (family == "thresholds") return {HypothesisClass::thresholds(n), {1, floor_log2(n), n}};
  constexpr std::array interval_depths{1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6};
  return {HypothesisClass::intervals(n), {2, interval_depths.at(n - 1), n}};
}

void known_real_values(Case<Real>& c) {
  const int n = c.draw("n", integers<Real>(1, 8));
  const int e = c.draw("e", integers<Real>(1, 8));
  const int m = (n - 1) / e + 1;
  const Matrix<Real> differences = draw_disguise(c, Matrix<Real>::from(n, n, [](int a, int b) { return b - a; }));
  c.check_eq("differences", fat_threshold_dimension(differences, e), m);
  const auto constant = Matrix<Real>::from(n, 2, [](int a, int /*b*/) { return a; });
  c.check_eq("constant-rows", Vector<Real>{fat_threshold_dimension(constant, e), sequential_fat_dimension(constant, e)},
             {1, floor_log2(m)});
}

void known_values(Case<Real>& c) {
  const std::string_view family =
      c.draw("family", one_of<Real>({"thresholds", "singletons", "co-singletons", "small-sets", "parities", "fano",
                                     "intervals", "real", "any"}));
  if (family == "real") return known_real_values(c);
  if (family == "any") {
    const HypothesisClass h = draw_class(c);
    c.check_eq("signs", Vector<Real>{sequential_fat_dimension(h.matrix(), 2), fat_threshold_dimension(h.matrix(), 2)},
               {littlestone_dimension(h), std::max(1, threshold_dimension(h))});
    return;
  }
  const Known known = draw_known(c, family);
  const HypothesisClass h(draw_disguise(c, known.h.matrix()));
  c.check_eq("dimensions", Vector<Real>{vc_dimension(h), littlestone_dimension(h), threshold_dimension(h)},
             known.dimensions);
}

void chain(Case<Real>& c) {
  const HypothesisClass h = draw_class(c);
  const int vc = vc_dimension(h);
  const int ldim = littlestone_dimension(h);
  c.check_le("vc-littlestone", vc, ldim);
  c.check_le("littlestone-size", ldim, floor_log2(h.rows()));
  c.check_le("vc-threshold", vc, threshold_dimension(h));
  c.check_le("sauer", h.rows(), growth_bound(h.columns(), vc));
}

void threshold_vs_littlestone(Case<Real>& c) {
  const HypothesisClass h = draw_class(c);
  const int ldim = littlestone_dimension(h);
  const int tdim = threshold_dimension(h);
  c.check_le("threshold", tdim, two_to(ldim + 1) - 1);
  c.check_le("littlestone", ldim, two_to(tdim + 1) - 2);
  c.check_eq("transposed", threshold_dimension(h.transposed()), tdim);
  c.check_le("negated", std::abs(threshold_dimension(h.negated()) - tdim), 1);
}

// The depth of the deepest tree whose every node sends rows of at least `high` one way, and of at most `low` the other.
int depth_in_band(const Matrix<Real>& M, const Real& low, const Real& high) {
  std::vector<LabelSplit> splits(M.columns());
  for (int x = 0; x < M.columns(); ++x) {
    for (int h = 0; h < M.rows(); ++h) {
      splits[x].plus[h] = M(h, x) >= high;
      splits[x].minus[h] = M(h, x) <= low;
    }
  }
  return TreeDepth(std::move(splits))(first_indices(M.rows()));
}

// 3 C(2F - 1, F) - 2
Real deepest_in_band(int F) { return 3 * (growth_bound(2 * F - 1, F) - growth_bound(2 * F - 1, F - 1)) - 2; }

void fat_vs_sequential(Case<Real>& c) {
  // Only a coarse grid gives deep trees at a wide margin, which is where the upper bound is small.
  const Matrix<Real> M = draw_real_class(c, 0, {16, 8}, {8, 4}, draw_or(c, "grid", integers<Real>(1, 8), 8));
  const Real e = c.draw("e", positive_up_to<Real>(1, 0x1p-3));
  const int fat = fat_threshold_dimension(M, e);
  const int sfat = sequential_fat_dimension(M, e);
  const Real bands = ceil(2 / e) - 1;
  c.assume(bands <= 1000, "the limit on the number of bands");
  const Real deepest = deepest_in_band(fat_threshold_dimension(M, e / 4));
  c.check_le("lower", floor_log2(fat), sfat);
  c.check_le("upper", sfat, bands * deepest);
  int depths = 0;
  for (int b = 0; b < bands; ++b) {
    const int depth = depth_in_band(M, b * e / 2, (b + 1) * e / 2);
    c.check_le("one-band", depth, deepest);
    depths += depth;
  }
  c.check_le("bands", sfat, depths);
  const Real wider = c.draw("wider", reals<Real>(e, 1));
  c.check_le("monotone", fat_threshold_dimension(M, wider), fat);
  c.check_le("monotone", sequential_fat_dimension(M, wider), sfat);
}

void natural_log(Case<Real>& c) {
  const HypothesisClass h = draw_class(c);
  c.check_le("size", littlestone_dimension(h), log(Real(h.rows())));
}

void infinite_subgame(Case<Real>& c) {
  const int K = c.draw("K", Integers<Real>{1, 15, 5});
  std::vector<int> block_of;
  for (int k = 1, blocks = c.draw("blocks", Integers<Real>{1, 16, 16}); k <= blocks; ++k)
    block_of.insert(block_of.end(), k, k);
  const int n = static_cast<int>(block_of.size());
  const HypothesisClass h(n, n, [&](int a, int b) { return block_of[a] == block_of[b] && a <= b; });
  c.check_le("bounded", threshold_dimension(h), K);
}

}  // namespace

void add_dimensions(Catalogue& catalogue) {
  catalogue.add({"dimension.known-values",
                 {nullptr, known_values},
                 from_json({R"({"family": "intervals", "n": 16, "row-stride": 1, "column-stride": 1, "repeats": 0})"}),
                 0.05});
  catalogue.add({"dimension.chain", {nullptr, chain}, {}, 0.25});
  catalogue.add({"dimension.threshold-vs-littlestone", {nullptr, threshold_vs_littlestone}, {}, 0.25});
  catalogue.add({"dimension.fat-vs-sequential", {nullptr, fat_vs_sequential}, {}, 0.2});
  catalogue.add({"false.littlestone.natural-log", {nullptr, natural_log}, from_json({R"({"H": [[1], [-1]]})"})});
  catalogue.add(
      {"false.threshold.infinite-subgame", {nullptr, infinite_subgame}, from_json({R"({"K": 4, "blocks": 5})"})});
}

}  // namespace saddlecheck::nonconcave
