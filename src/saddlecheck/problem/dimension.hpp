// Combinatorial dimensions of a matrix whose rows are hypotheses and whose columns are points. All are exact, and take
// exponential time at worst.
//
//   VC      the most columns on which every sign pattern occurs
//   Ldim    the depth of the deepest complete tree of columns whose every path some row follows (Littlestone, 1988)
//   Tdim    the largest k with rows h_a and columns x_b, in any order, such that M[h_a, x_b] = +1 iff a <= b
//   Fat_e   as Tdim for a real matrix, with entries >= th + e for a <= b and <= th for a > b, at one level th
//   Sfat_e  as Ldim, where a node has a level s and its sides are >= s + e and <= s
#pragma once

#include <unordered_map>

#include "saddlecheck/problem/hypothesis_class.hpp"

namespace saddlecheck {

// The depth of the deepest complete tree of these splits that a set of rows fills; -1 for no rows. It remembers its
// answers, so pass it on by `std::ref`.
class TreeDepth {
 public:
  explicit TreeDepth(std::vector<LabelSplit> splits) : splits_(std::move(splits)) {}
  int operator()(const IndexSet& rows);

 private:
  std::vector<LabelSplit> splits_;
  std::unordered_map<IndexSet, int> known_;
};

int vc_dimension(const HypothesisClass& h);
int littlestone_dimension(const HypothesisClass& h);
int threshold_dimension(const HypothesisClass& h);
// For exact entries and e > 0.
int fat_threshold_dimension(const Matrix<Real>& m, const Real& e);
int sequential_fat_dimension(const Matrix<Real>& m, const Real& e);

// Phi(n, d, k) = sum over j <= d of C(n, j) k^j
Real growth_bound(int n, int d, int k = 1);
// For n >= 1.
int floor_log2(int n);

}  // namespace saddlecheck
