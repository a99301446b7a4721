// A finite class of hypotheses: a matrix of signs whose rows are the hypotheses and whose columns are the points.
#pragma once

#include <bitset>
#include <vector>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

inline constexpr int max_class_side = 256;
// A set of rows, or of columns.
using IndexSet = std::bitset<max_class_side>;

// {0, ..., count - 1}. Throws `std::invalid_argument` past `max_class_side`.
IndexSet first_indices(int count);

// The rows that a question sends up, and those that it sends down. With a margin, some rows may go neither way.
struct LabelSplit {
  IndexSet plus;
  IndexSet minus;

  const IndexSet& side(bool is_plus) const { return is_plus ? plus : minus; }
};

class HypothesisClass {
 public:
  // Entry (h, x) is +1 where is_plus(h, x).
  template <class IsPlus>
  HypothesisClass(int rows, int columns, IsPlus is_plus) : all_(first_indices(rows)), columns_(columns) {
    for (int x = 0; x < columns; ++x) {
      for (int h = 0; h < rows; ++h) (is_plus(h, x) ? columns_[x].plus : columns_[x].minus).set(h);
    }
  }
  // +1 where the entry is positive.
  explicit HypothesisClass(const Matrix<Real>& m);

  // +1 iff h <= x
  static HypothesisClass thresholds(int points);
  static HypothesisClass singletons(int points);
  // The sets of at most this size.
  static HypothesisClass small_sets(int points, int size);
  // The empty one included.
  static HypothesisClass intervals(int points);
  // Arcs of this width on a circle.
  static HypothesisClass bands(int points, int width);
  // +1 iff the inner product in {0, 1}^bits is odd.
  static HypothesisClass parities(int bits);
  static HypothesisClass fano_lines();

  int rows() const { return static_cast<int>(all_.count()); }
  int columns() const { return static_cast<int>(columns_.size()); }
  const IndexSet& all_rows() const { return all_; }
  const std::vector<LabelSplit>& splits() const { return columns_; }
  bool is_plus(int h, int x) const { return columns_[x].plus[h]; }
  // The rows of `among` that give x this label.
  IndexSet agreeing(const IndexSet& among, int x, bool label) const { return among & columns_[x].side(label); }

  Matrix<Real> matrix() const;
  HypothesisClass transposed() const;
  HypothesisClass negated() const;
  HypothesisClass without_repeated_rows() const;

 private:
  IndexSet all_;
  std::vector<LabelSplit> columns_;
};

}  // namespace saddlecheck
