// Lists of coordinates, and the parts of vectors and matrices that they pick out.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

using Indices = std::vector<int>;

// first, first + 1, ..., end - 1
inline Indices index_range(int first, int end) {
  Indices indices(end - first);
  std::iota(indices.begin(), indices.end(), first);
  return indices;
}

template <class S>
Vector<S> subvector(const Vector<S>& v, const Indices& indices) {
  return Vector<S>::from(static_cast<int>(indices.size()), [&](int k) { return v[indices[k]]; });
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

}  // namespace saddlecheck
