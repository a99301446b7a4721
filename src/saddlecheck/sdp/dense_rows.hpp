// The rows (B, A) of Newton's system, scaled and stored in full. The scaling is triangular, so a row that involves
// only the first rows and columns of X stays short.
#pragma once

#include "saddlecheck/sdp/problem.hpp"

namespace saddlecheck::sdp {

template <class T>
class DenseRows {
 public:
  explicit DenseRows(const Problem<T>& problem)
      : problem_(problem), count_(static_cast<int>(problem.rows.size())), places_(places_of(problem.block_sizes)) {
    rows_.setZero(problem.free + places_.back().first_packed, count_);
    for (const BlockPlace& place : places_) {
      for (int j = 1; j <= place.size; ++j) diagonal_.push_back(problem.free + place.first_packed + triangle(j) - 1);
    }
    for (const Row<T>* row : problem.rows) {
      int end = 0;
      for (const auto& p : row->products) end = std::max(end, places_[p.block].first_packed + triangle(p.reach()));
      lengths_.push_back(problem.free + end);
    }
  }

  // The weights count only in the sums of products.
  void rescale(const BlockDiagonal<T>& scaling, Column<T> weights) {
    weights_ = std::move(weights);
    for (int c = 0; c < count_; ++c) scale_row(c, scaling);
  }

  // A A'
  void add_inner_products(Dense<T>& sum, int jobs) const {
    const int free = problem_.free;
    add_gram(sum.data(), sum.rows(), 1, Strided<T>{rows_.data() + free, count_, length() - free, length(), 1}, jobs);
  }
  // (B, A)' (B, A)
  void add_outer_products(Dense<T>& sum, int jobs) const {
    add_gram(sum.data(), sum.rows(), 1, Strided<T>{rows_.data(), length(), count_, 1, length()}, jobs);
  }

  // The chosen rows, each as a column.
  Dense<T> columns(const std::vector<int>& chosen) const { return rows_(Eigen::seqN(0, rows_.rows()), chosen); }

  T row_times(int c, const Column<T>& v) const { return inner(&rows_(0, c), v.data(), lengths_[c]) / weights_[c]; }

  Column<T> times(const Column<T>& v) const {
    Column<T> result(count_);
    for (int c = 0; c < count_; ++c) result[c] = row_times(c, v);
    return result;
  }

  Column<T> transposed_times(const Column<T>& y) const {
    Column<T> result = Column<T>::Zero(length());
    for (int c = 0; c < count_; ++c) add_multiple(result.data(), T(y[c] / weights_[c]), &rows_(0, c), lengths_[c]);
    return result;
  }

 private:
  int length() const { return static_cast<int>(rows_.rows()); }

  void scale_row(int c, const BlockDiagonal<T>& scaling) {
    using std::sqrt;
    static const T half_root = sqrt(T(2)) / 2;
    const Row<T>& row = *problem_.rows[c];
    T* const out = &rows_(0, c);
    std::fill_n(out, lengths_[c], T(0));
    for (const auto& [k, factor] : row.free) out[k] = weights_[c] * factor;
    for (const auto& product : row.products) {
      const auto block = scaling.block(product.block);
      const auto scale = [&](const Sparse<T>& v, const T& by, Column<T>& result) {
        result.setZero(block.rows());
        for (const auto& [j, factor] : v) add_multiple(result.data(), T(by * factor), block.col(j).data(), j + 1);
      };
      scale(product.a, weights_[c] * half_root, a_);
      scale(product.b, 1, b_);
      add_symmetric_product(out + problem_.free + places_[product.block].first_packed, a_.data(), b_.data(),
                            product.reach());
    }
    for (auto k = diagonal_.begin(); k != diagonal_.end() && *k < lengths_[c]; ++k) out[*k] *= half_root;
  }

  const Problem<T>& problem_;
  int count_;
  std::vector<BlockPlace> places_;
  Dense<T> rows_;              // column c is weight c * (B, A) of row c
  std::vector<int> lengths_;   // beyond which each row is 0
  std::vector<int> diagonal_;  // where a row has the diagonal entries
  Column<T> weights_, a_, b_;
};

}  // namespace saddlecheck::sdp
