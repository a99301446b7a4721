// The values of a formal run, and the arithmetic that keeps a claim linear in its points. All else is `NotFormal`.
#pragma once

#include "saddlecheck/claim/formal/formal_case.hpp"
#include "saddlecheck/language/program.hpp"
#include "saddlecheck/language/value.hpp"

namespace saddlecheck {

class FormalValues {
 public:
  using Held = Value<Real>;

  // The min or max of its entries, or its only entry; with `is_root`, the square root of that.
  struct Number {
    std::vector<FormalNumber> entries;
    bool is_max = false;
    bool is_root = false;
    std::optional<FormalNumber> merged = {};
  };

  explicit FormalValues(FormalCase& formal_case) : case_(formal_case) {}

  static Held hold(FormalPoint point);
  static Held hold(FormalNumber number);
  static bool is_point(const Held& value);
  static bool is_root(const Held& value);

  // A known zero counts as the origin.
  static FormalPoint point(const Held& value);
  static Coefficient coefficient(const Held& value);
  FormalNumber number(const Held& value);
  // The square of a root, or of a known number that is not negative.
  FormalNumber radicand(const Held& value);

  Held operate(Op op, const Held& a, const Held& b);
  static bool are_alike(const Held& a, const Held& b);

 private:
  Held scaled(const Coefficient& factor, const Held& value);
  Held extreme(bool is_max, const Held& a, const Held& b);
  Held power(const Held& base, const Held& exponent);
  FormalNumber merged(const Held& value);

  FormalCase& case_;
};

}  // namespace saddlecheck
