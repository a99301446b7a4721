#include "saddlecheck/claim/classes/formula_text.hpp"

#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

FormulaText& FormulaText::add(const Real& coefficient, const std::string& factor) {
  if (coefficient.is_exact_zero()) return *this;
  const bool negative = is_less(coefficient, 0) == Truth::yes;
  text_ += text_.empty() ? (negative ? "-" : "") : (negative ? " - " : " + ");
  const std::string size = to_string(abs(coefficient));
  if (factor.empty()) {
    text_ += size;
  } else if (size == "1" || size.starts_with("1/")) {
    text_ += factor + size.substr(1);
  } else {
    text_ += size + "*" + factor;
  }
  return *this;
}

FormulaText& FormulaText::add_linear(const Vector<Real>& slope, const std::string& variable) {
  for (int i = 0; i < slope.size(); ++i) add(slope[i], coordinate(variable, i, slope.size()));
  return *this;
}

std::string FormulaText::coordinate(const std::string& variable, int index, int dimension) {
  return dimension == 1 ? variable : variable + std::to_string(index + 1);
}

}  // namespace saddlecheck
