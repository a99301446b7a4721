// The rows A of Newton's system, where each involves few entries of few blocks. Scaling would fill them in, so it is
// applied to the vectors instead, and A A' comes from <A_i, W A_j W> (Fujisawa, Kojima and Nakata, 1997).
#pragma once

#include "saddlecheck/sdp/problem.hpp"

namespace saddlecheck::sdp {

template <class T>
class SparseRows {
 public:
  explicit SparseRows(const Problem<T>& problem) : problem_(problem), blocks_(problem.block_sizes.size()) {
    for (int c = 0; c < std::ssize(problem.rows); ++c) {
      for (const Product& product : problem.rows[c]->products) {
        Block& block = blocks_[product.block];
        if (block.parts.empty() || block.parts.back().row != c) block.parts.push_back({c, 0, {}});
        block.parts.back().products.push_back(&product);
        for (const auto& [i, a] : product.a) {
          for (const auto& [j, b] : product.b)
            block.entries.push_back({c, triangle(std::max(i, j)) + std::min(i, j), a * b});
        }
        block.parts.back().entries_end = static_cast<int>(block.entries.size());
      }
    }
  }

  void rescale(const BlockDiagonal<T>& scaling) {
    upper_ = scaling;
    lower_ = transposed(scaling);
  }

  // To the lower triangle. The upper one is scratch.
  void add_inner_products(Dense<T>& sum) {
    const BlockDiagonal<T> w = product(lower_, upper_);
    std::vector<std::array<T, Batch<T>::width>> interleaved;
    for (int k = 0; k < w.blocks(); ++k) {
      const auto& [entries, parts] = blocks_[k];
      interleaved.resize(triangle(w.size(k)));
      Batch<T> batch{{}, 0, interleaved.data()};
      for (const Part& part : parts) {
        find_image(part, w.block(k), images_[batch.count]);
        batch.rows[batch.count++] = part.row;
        if (batch.count < Batch<T>::width && &part != &parts.back()) continue;
        for (std::size_t i = 0; i < interleaved.size(); ++i) {
          for (int lane = 0; lane < batch.count; ++lane) interleaved[i][lane] = images_[lane][i];
        }
        add_sparse_products(sum.data(), sum.rows(), entries.data(), part.entries_end, batch);
        batch.count = 0;
      }
    }
  }

  Column<T> times(const Column<T>& x) const {
    const BlockDiagonal<T> unscaled = congruent(unpacked(x, upper_.places), upper_);
    Column<T> result = Column<T>::Zero(problem_.rows.size());
    std::vector<T> upper;
    for (int k = 0; k < unscaled.blocks(); ++k) {
      const auto block = unscaled.block(k);
      upper.clear();
      for (int j = 0; j < block.cols(); ++j) {
        for (int i = 0; i <= j; ++i) upper.push_back((block(i, j) + block(j, i)) * T(0.5));
      }
      const auto& entries = blocks_[k].entries;
      add_sparse_product(result.data(), entries.data(), static_cast<int>(entries.size()), upper.data());
    }
    return result;
  }

  Column<T> transposed_times(const Column<T>& y) const {
    BlockDiagonal<T> sum = BlockDiagonal<T>::zero(upper_.places);
    for (int c = 0; c < y.size(); ++c) problem_.rows[c]->add_to(sum, y[c]);
    return packed(congruent(symmetric_part(sum), lower_));
  }

 private:
  using Product = typename Row<T>::Product;
  // What one row has in one block.
  struct Part {
    int row;
    int entries_end;
    std::vector<const Product*> products;
  };
  struct Block {
    std::vector<SparseEntry<T>> entries;  // by rising row; a column is a place in the upper triangle
    std::vector<Part> parts;
  };

  // The upper triangle of W A W.
  void find_image(const Part& part, const Eigen::Map<const Dense<T>>& w, std::vector<T>& image) {
    const int n = static_cast<int>(w.rows());
    a_.assign(part.products.size() * n, T(0));
    b_.assign(a_.size(), T(0));
    std::size_t start = 0;
    for (const Product* product : part.products) {
      for (const auto& [j, factor] : product->a) add_multiple(&a_[start], T(factor * T(0.5)), w.col(j).data(), n);
      for (const auto& [j, factor] : product->b) add_multiple(&b_[start], factor, w.col(j).data(), n);
      start += n;
    }
    image.assign(triangle(n), T(0));
    add_symmetric_products(image.data(), a_.data(), b_.data(), n, static_cast<int>(part.products.size()));
  }

  const Problem<T>& problem_;
  std::vector<Block> blocks_;
  BlockDiagonal<T> upper_, lower_;
  std::vector<T> a_, b_;
  std::array<std::vector<T>, Batch<T>::width> images_;
};

}  // namespace saddlecheck::sdp
