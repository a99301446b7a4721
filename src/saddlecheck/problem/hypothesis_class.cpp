#include "saddlecheck/problem/hypothesis_class.hpp"

#include <bit>
#include <stdexcept>

namespace saddlecheck {

IndexSet first_indices(int count) {
  if (count > max_class_side) throw std::invalid_argument("a class has at most 256 rows and 256 columns");
  return ~IndexSet() >> (max_class_side - count);
}

HypothesisClass::HypothesisClass(const Matrix<Real>& m)
    : HypothesisClass(m.rows(), m.columns(), [&](int h, int x) { return m(h, x) > 0; }) {}

HypothesisClass HypothesisClass::thresholds(int points) {
  return {points, points, [](int h, int x) { return h <= x; }};
}

HypothesisClass HypothesisClass::singletons(int points) { return bands(points, 1); }

HypothesisClass HypothesisClass::small_sets(int points, int size) {
  std::vector<IndexSet> sets(1);
  for (int x = 0; x < points && std::ssize(sets) <= max_class_side; ++x) {
    for (std::size_t k = sets.size(); k-- > 0;) {
      if (static_cast<int>(sets[k].count()) < size) sets.push_back(IndexSet(sets[k]).set(x));
    }
  }
  return {static_cast<int>(sets.size()), points, [&](int h, int x) { return sets[h].test(x); }};
}

HypothesisClass HypothesisClass::intervals(int points) {
  std::vector<std::pair<int, int>> ends{{0, 0}};
  for (int from = 0; from < points; ++from) {
    for (int to = from + 1; to <= points; ++to) ends.emplace_back(from, to);
  }
  return {static_cast<int>(ends.size()), points,
          [&](int h, int x) { return ends[h].first <= x && x < ends[h].second; }};
}

HypothesisClass HypothesisClass::bands(int points, int width) {
  return {points, points, [&](int h, int x) { return (x - h + points) % points < width; }};
}

HypothesisClass HypothesisClass::parities(int bits) {
  return {1 << bits, 1 << bits, [](unsigned h, unsigned x) { return std::popcount(h & x) % 2 == 1; }};
}

// Points and lines are the non-zero vectors of {0, 1}^3, and meet when they are orthogonal.
HypothesisClass HypothesisClass::fano_lines() {
  const HypothesisClass odd = parities(3);
  return {7, 7, [&](int h, int x) { return !odd.is_plus(h + 1, x + 1); }};
}

Matrix<Real> HypothesisClass::matrix() const {
  return Matrix<Real>::from(rows(), columns(), [&](int h, int x) { return is_plus(h, x) ? 1 : -1; });
}

HypothesisClass HypothesisClass::transposed() const {
  return {columns(), rows(), [&](int x, int h) { return is_plus(h, x); }};
}

HypothesisClass HypothesisClass::negated() const {
  return {rows(), columns(), [&](int h, int x) { return !is_plus(h, x); }};
}

HypothesisClass HypothesisClass::without_repeated_rows() const {
  std::vector<int> kept;
  for (int h = 0, count = rows(); h < count; ++h) {
    IndexSet earlier_copies = first_indices(h);
    for (int x = 0; x < columns(); ++x) earlier_copies = agreeing(earlier_copies, x, is_plus(h, x));
    if (earlier_copies.none()) kept.push_back(h);
  }
  return {static_cast<int>(kept.size()), columns(), [&](int k, int x) { return is_plus(kept[k], x); }};
}

}  // namespace saddlecheck
