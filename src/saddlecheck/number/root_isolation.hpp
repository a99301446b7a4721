// The real roots of an exact polynomial, each in a bracket that can be narrowed.
#pragma once

#include <memory>
#include <vector>

#include "saddlecheck/number/polynomial.hpp"

namespace saddlecheck {

// One root: low() itself if that equals high(), and otherwise the only root in [low(), high()], strictly inside.
class RealRoot {
 public:
  struct Equation;
  RealRoot(std::shared_ptr<const Equation> equation, Real low, Real high);

  const Real& low() const { return low_; }
  const Real& high() const { return high_; }
  bool is_exact() const { return low_ == high_; }
  // The root if it is known exactly, else an interval around it.
  Real value() const { return hull(low_, high_); }

  // Narrows the bracket to 2^-bits of the root. A fraction of fewer than about bits/2 bits is found exactly.
  void refine(int bits);
  // The exact sign of another exact polynomial at this root.
  int sign_of(const Polynomial& other) const;
  // Keeps the side of an exact point of the bracket that holds the root.
  void split_at(const Real& point);

 private:
  std::shared_ptr<const Equation> equation_;
  Real low_;
  Real high_;
  int sign_at_low_ = 0;
};

// The distinct real roots in increasing order, with disjoint brackets. The zero polynomial is `Undefined`.
std::vector<RealRoot> real_roots(const Polynomial& p);
// Only those above 0; their brackets lie above 0 too.
std::vector<RealRoot> positive_roots(const Polynomial& p);
// Only those in the closed interval, whose ends are exact; their brackets lie in it too.
std::vector<RealRoot> real_roots(const Polynomial& p, const Real& low, const Real& high);

// Which signs a polynomial takes.
struct Signs {
  bool negative = false;
  bool zero = false;
  bool positive = false;
  bool operator==(const Signs&) const = default;
};
// On the closed interval, whose ends are exact.
Signs signs_on(const Polynomial& p, const Real& low, const Real& high);

}  // namespace saddlecheck
