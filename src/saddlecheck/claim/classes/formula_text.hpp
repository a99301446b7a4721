// Builds formulas for people, such as "x^2/2 - 3*|x|", leaving out terms that are zero.
#pragma once

#include <string>

#include "saddlecheck/number/vector.hpp"

namespace saddlecheck {

class FormulaText {
 public:
  // coefficient * factor; an empty factor gives a constant.
  FormulaText& add(const Real& coefficient, const std::string& factor = "");
  // <slope, variable>, coordinate by coordinate.
  FormulaText& add_linear(const Vector<Real>& slope, const std::string& variable);
  std::string str() const { return text_.empty() ? "0" : text_; }

  // "x" in one dimension, else "x1", "x2", ...
  static std::string coordinate(const std::string& variable, int index, int dimension);

 private:
  std::string text_;
};

}  // namespace saddlecheck
