// What the ranges of a claim's parameters say about the sign of a formula in them, before the claim runs.
// It may fail to see a sign, but one that it reports holds wherever the formula is defined.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "saddlecheck/language/operations.hpp"
#include "saddlecheck/number/real.hpp"

namespace saddlecheck::compiler {

// The exponent of each parameter that occurs; it may be negative.
using Powers = std::map<int, int>;
// A sum of such products, each with an exact factor other than 0.
using Terms = std::map<Powers, Real>;

Terms constant_terms(const Real& exact);
// Nothing if the result is not a short sum of this form.
std::optional<Terms> combine_terms(Op op, const Terms& a, const Terms& b);

class ParameterSigns {
 public:
  // Without a value it is infinite, or not a formula in the parameters.
  struct End {
    std::optional<Terms> value;
    bool is_open;
  };

  // Returns the new parameter.
  Terms add(End low, End high);

  bool is_positive(const Terms& terms) const { return sign_of(terms, most_eliminated) == Sign::positive; }
  bool is_never_negative(const Terms& terms) const { return sign_of(terms, most_eliminated) != Sign::unknown; }

 private:
  static constexpr int most_eliminated = 4;

  // From the weakest to the strongest.
  enum class Sign { unknown, never_negative, positive };
  struct Parameter {
    End low;
    End high;
    Sign sign;
  };

  Sign sign_of(const Terms& terms, int depth) const;
  Sign term_by_term(const Terms& terms) const;
  Sign from_an_end(const Terms& terms, int depth) const;

  std::vector<Parameter> parameters_;
};

}  // namespace saddlecheck::compiler
