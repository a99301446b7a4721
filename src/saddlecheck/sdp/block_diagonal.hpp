// Block-diagonal matrices. The square blocks lie one after another in one array, so that many small ones cost little.
#pragma once

#include <Eigen/Core>
#include <vector>

#include "saddlecheck/sdp/kernels.hpp"

namespace saddlecheck::sdp {

template <class T>
using Dense = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>;
template <class T>
using Column = Eigen::Matrix<T, Eigen::Dynamic, 1>;

inline int triangle(int size) { return size * (size + 1) / 2; }

// Where a block begins: among the rows, among all entries, and among those of the upper triangles.
struct BlockPlace {
  int size;
  int first_row;
  int first_entry;
  int first_packed;
};

// It ends with a block of size 0, which holds the totals.
inline std::vector<BlockPlace> places_of(const std::vector<int>& sizes) {
  std::vector<BlockPlace> places{{0, 0, 0, 0}};
  for (const int size : sizes) {
    places.back().size = size;
    const BlockPlace last = places.back();
    places.push_back({0, last.first_row + size, last.first_entry + size * size, last.first_packed + triangle(size)});
  }
  return places;
}

template <class T>
struct BlockDiagonal {
  std::vector<BlockPlace> places;
  Column<T> entries;

  static BlockDiagonal zero(const std::vector<BlockPlace>& places) {
    return {places, Column<T>::Zero(places.back().first_entry)};
  }
  static BlockDiagonal identity(const std::vector<BlockPlace>& places) {
    BlockDiagonal result = zero(places);
    result.add_to_diagonal(1);
    return result;
  }

  int blocks() const { return static_cast<int>(places.size()) - 1; }
  int size(int b) const { return places[b].size; }
  T* data(int b) { return entries.data() + places[b].first_entry; }
  const T* data(int b) const { return entries.data() + places[b].first_entry; }
  Eigen::Map<Dense<T>> block(int b) { return {data(b), size(b), size(b)}; }
  Eigen::Map<const Dense<T>> block(int b) const { return {data(b), size(b), size(b)}; }

  void add_to_diagonal(const T& amount) {
    for (int b = 0; b < blocks(); ++b) block(b).diagonal().array() += amount;
  }
  template <class To>
  BlockDiagonal<To> cast() const {
    return {places, entries.template cast<To>()};
  }
};

template <class T>
BlockDiagonal<T> transposed(BlockDiagonal<T> m) {
  for (int b = 0; b < m.blocks(); ++b) {
    auto block = m.block(b);
    for (int j = 1; j < m.size(b); ++j) {
      for (int i = 0; i < j; ++i) std::swap(block(i, j), block(j, i));
    }
  }
  return m;
}

template <class T>
BlockDiagonal<T> symmetric_part(const BlockDiagonal<T>& m) {
  BlockDiagonal<T> result = transposed(m);
  result.entries = (result.entries + m.entries) * T(0.5);
  return result;
}

template <class T>
BlockDiagonal<T> product(const BlockDiagonal<T>& left, const BlockDiagonal<T>& right) {
  BlockDiagonal<T> result = BlockDiagonal<T>::zero(left.places);
  for (int b = 0; b < left.blocks(); ++b) {
    if (left.size(b) == 1) {
      *result.data(b) = *left.data(b) * *right.data(b);
    } else {
      add_product(result.data(b), left.data(b), right.data(b), left.size(b));
    }
  }
  return result;
}

// by' * m * by, for a symmetric m. Both products skip the zeros of `by`.
template <class T>
BlockDiagonal<T> congruent(const BlockDiagonal<T>& m, const BlockDiagonal<T>& by) {
  return product(transposed(product(m, by)), by);
}

// A vector with the same inner products as the symmetric matrix.
template <class T>
Column<T> packed(const BlockDiagonal<T>& m) {
  using std::sqrt;
  const T half_root = sqrt(T(0.5));
  Column<T> v(m.places.back().first_packed);
  for (int b = 0, k = 0; b < m.blocks(); ++b) {
    const auto block = m.block(b);
    for (int j = 0; j < m.size(b); ++j) {
      for (int i = 0; i < j; ++i) v[k++] = (block(i, j) + block(j, i)) * half_root;
      v[k++] = block(j, j);
    }
  }
  return v;
}

template <class T>
BlockDiagonal<T> unpacked(const Column<T>& v, const std::vector<BlockPlace>& places) {
  using std::sqrt;
  const T half_root = sqrt(T(0.5));
  BlockDiagonal<T> m{places, Column<T>(places.back().first_entry)};
  for (int b = 0, k = 0; b < m.blocks(); ++b) {
    auto block = m.block(b);
    for (int j = 0; j < m.size(b); ++j) {
      for (int i = 0; i < j; ++i) block(i, j) = block(j, i) = v[k++] * half_root;
      block(j, j) = v[k++];
    }
  }
  return m;
}

}  // namespace saddlecheck::sdp
