// Powers such as q^t, whose exponent is an integer that varies.
//
// Each is a parameter that has the sign of its base, if that is not negative. Two whose exponents differ by a known
// number differ by that power of the base. Nothing else is known of them.
#pragma once

#include "saddlecheck/claim/formal/formal_case.hpp"
#include "saddlecheck/claim/formal/parameters.hpp"

namespace saddlecheck {

class WholePowers {
 public:
  WholePowers(FormalCase& formal_case, Parameters& parameters) : case_(formal_case), parameters_(parameters) {}

  // Whether it is plainly an integer: a polynomial in integers, with integer coefficients.
  bool is_whole(const Coefficient& c) const;
  // The exponent must be whole. May throw `Split` or `Undefined`.
  Coefficient power(const Coefficient& base, const Coefficient& exponent);

 private:
  struct Power {
    Coefficient base;
    Coefficient exponent;
    Coefficient value;
  };

  FormalCase& case_;
  Parameters& parameters_;
  std::vector<Power> known_;
};

}  // namespace saddlecheck
