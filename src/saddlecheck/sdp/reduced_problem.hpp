// An exact problem with some of its variables replaced by combinations of the others.
//
// It is homogeneous: each total is a multiple of the variable `unit`, a 1 x 1 block that must be positive. The entries
// of the upper triangles are numbered once and for all, and a block shrinks by losing rows and their columns.
#pragma once

#include "saddlecheck/sdp/exact_feasibility.hpp"
#include "saddlecheck/sdp/sparse_elimination.hpp"

namespace saddlecheck::sdp {

class ReducedProblem {
 public:
  static constexpr int unit = 0;

  // What is left of a block.
  struct Block {
    int first_variable;
    std::vector<int> rows;

    int size() const { return static_cast<int>(rows.size()); }
    // Of an entry, by its place among the rows that are left.
    int variable(int i, int j) const;
  };

  // X v = 0 for the v with 1 at `pivot` and the `rest` elsewhere, by place among the rows that are left.
  struct NullVector {
    int block;
    int pivot;
    Terms<Real> rest;

    friend bool operator==(const NullVector&, const NullVector&) = default;
  };

  explicit ReducedProblem(const ExactProblem& problem);

  // Takes out the free variables, the rows that must or may be 0, and the equations that follow from the others.
  // False if that shows there to be no solution, or the allowed work runs out.
  bool simplify(WorkMeter& meter);
  // No vector may involve the pivot of another.
  void restrict_to(const std::vector<NullVector>& kernel);

  int variables() const { return variables_; }
  // The first is the unit's. After `simplify`, none is empty.
  const std::vector<Block>& blocks() const { return blocks_; }
  const std::vector<Terms<Real>>& equations() const { return equations_; }

  // The original problem's matrices and variables, from values of the variables that are left. The others must be 0.
  ExactSolution restore(std::vector<Real> values) const;

 private:
  void substitute(std::vector<Substitution<Real>> substitutions);
  bool eliminate_free_variables(WorkMeter& meter);
  bool drop_zero_rows();
  bool merge_proportional_scalars();
  bool drop_dependent_equations(WorkMeter& meter);
  std::vector<bool> diagonal_variables() const;

  std::vector<Block> original_blocks_;
  int first_free_ = 0;
  int variables_ = 0;
  std::vector<Block> blocks_;
  std::vector<Terms<Real>> equations_;
  std::vector<Substitution<Real>> substitutions_;
};

}  // namespace saddlecheck::sdp
