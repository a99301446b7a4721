// Formulas compiled to a straight line of steps, in which equal parts are computed once, for fast evaluation.
//
// Over `Real` the coordinates may be intervals, and the results then enclose every value over that box. A box search is
// quickest under a small `Precision`, such as 64 bits. Evaluation throws nothing and may be shared between threads.
#pragma once

#include <optional>

#include "saddlecheck/number/matrix.hpp"
#include "saddlecheck/problem/formula.hpp"

namespace saddlecheck {

// From best to worst. A kink is an abs, sign, square root or fractional power of 0, or a tie in min or max.
// "Maybe" is for intervals: it holds somewhere in the box, or the enclosure is too wide to exclude it.
enum class Regularity { smooth, maybe_kink, kink, maybe_undefined, undefined };

// A function and its derivatives at a point or over a box.
template <class S>
struct Jet {
  // The highest derivative that could be computed, up to the one asked for; -1 if not even the value.
  int order = -1;
  S value = 0;
  Vector<S> gradient;
  Matrix<S> hessian;
  // Unless `smooth`, the derivatives hold only away from the kinks, and no mean-value argument applies.
  Regularity regularity = Regularity::smooth;
  // The part of the formula to blame, and what is wrong with it.
  std::optional<Formula> culprit;
  std::string problem;

  bool is_smooth() const { return regularity == Regularity::smooth; }
};

class FormulaProgram {
 public:
  // f in the variables 0..dimension-1, with its derivatives up to `order`, which is 0, 1 or 2.
  FormulaProgram(const Formula& f, int dimension, int order = 2);

  int dimension() const { return dimension_; }
  const Formula& formula() const { return outputs_.front(); }
  const Formula& partial(int i) const { return outputs_[1 + i]; }
  const Formula& partial(int i, int j) const { return outputs_[hessian_output(i, j)]; }
  // The number of steps up to that order, as a measure of cost.
  int size(int order) const { return steps_up_to_[order]; }

  template <class S>
  Jet<S> jet(const Vector<S>& x, int order) const;

 private:
  struct Step {
    Formula::Kind kind;
    int left;  // -1 for a leaf
    int right;
    Formula source;
    double rounded;  // of a number
  };

  // The outputs are the value, the gradient, and the Hessian's lower triangle row by row.
  int hessian_output(int i, int j) const {
    return 1 + dimension_ + std::max(i, j) * (std::max(i, j) + 1) / 2 + std::min(i, j);
  }
  int outputs_up_to(int order) const { return order == 0 ? 1 : hessian_output(order == 1 ? 0 : dimension_, 0); }
  void compile(int order);
  template <class S>
  std::vector<S> run(const Vector<S>& x, int count, Jet<S>& jet) const;

  int dimension_;
  std::vector<Formula> outputs_;
  std::vector<Step> steps_;
  std::vector<int> output_steps_;
  std::vector<int> steps_up_to_;
};

// The value of a formula without variables, at the working precision. Throws `Undefined` or `Undecided`.
Real value_of(const Formula& constant);

}  // namespace saddlecheck
