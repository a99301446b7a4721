// The second derivatives of f(x, y) at a point: A = f_xx, B = f_yy and C = f_xy. x minimises and y maximises.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "saddlecheck/analysis/inertia.hpp"
#include "saddlecheck/number/elimination.hpp"

namespace saddlecheck {

using Indices = std::vector<int>;

// first, first + 1, ..., end - 1
inline Indices index_range(int first, int end) {
  Indices indices(end - first);
  std::iota(indices.begin(), indices.end(), first);
  return indices;
}

template <class S>
Matrix<S> submatrix(const Matrix<S>& m, const Indices& rows, const Indices& columns) {
  return Matrix<S>::from(static_cast<int>(rows.size()), static_cast<int>(columns.size()),
                         [&](int i, int j) { return m(rows[i], columns[j]); });
}

// The smallest groups such that no two indices in different groups are `linked`. Each is in increasing order.
template <class Linked>
std::vector<Indices> connected_groups(Indices rest, Linked linked) {
  std::vector<Indices> groups;
  while (!rest.empty()) {
    Indices group{rest.back()};
    rest.pop_back();
    for (std::size_t k = 0; k < group.size(); ++k) {
      const auto joining =
          std::partition(rest.begin(), rest.end(), [&](int other) { return !linked(group[k], other); });
      group.insert(group.end(), joining, rest.end());
      rest.erase(joining, rest.end());
    }
    std::ranges::sort(group);
    groups.push_back(std::move(group));
  }
  std::ranges::sort(groups);
  return groups;
}

template <class S>
struct GameHessian {
  Matrix<S> a;
  Matrix<S> b;
  Matrix<S> c;

  static GameHessian of(const Matrix<S>& whole, const Indices& xs, const Indices& ys) {
    return {submatrix(whole, xs, xs), submatrix(whole, ys, ys), submatrix(whole, xs, ys)};
  }

  int n() const { return a.rows(); }
  int m() const { return b.rows(); }

  // [[A, C], [C', B]]
  Matrix<S> whole() const {
    return Matrix<S>::from(n() + m(), n() + m(), [&](int i, int j) {
      return i < n() ? (j < n() ? a(i, j) : c(i, j - n())) : (j < n() ? c(j, i - n()) : b(i - n(), j - n()));
    });
  }
  // S = A - C B^-1 C', and K = -B^-1 C', by which y follows x. A singular B is `Undefined`.
  Matrix<S> schur() const { return schur_complement(a, b, c); }
  Matrix<S> response() const { return m() == 0 ? c.transposed() : -(inverse(b) * c.transposed()); }
};

}  // namespace saddlecheck
