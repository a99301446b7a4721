// The largest left / right of one goal, over the solutions of its program with a positive right side.
#pragma once

#include "saddlecheck/engine/prove/one_goal.hpp"

namespace saddlecheck::sdp {

struct RatioBound {
  Question question;
  Solution solution = {};
  // Checked exactly: upper * right - left is a weighted sum of the facts plus a sum of squares.
  std::optional<Real> upper = {};
  // A bracket of this relative width is as good as the solver gets.
  double width = 9e-7;
  bool seems_unbounded = false;
  // Checked exactly: the right side is never positive.
  bool has_no_ratio = false;
};

RatioBound bound_ratio(const FormalProgram& program, const Goal& goal, Effort& effort);

}  // namespace saddlecheck::sdp
