// A family of claims, one for each value of a parameter.
#pragma once

#include <functional>
#include <memory>

#include "saddlecheck/engine/run/options.hpp"

namespace saddlecheck {

struct Sweep {
  struct Member {
    std::shared_ptr<const Claim> claim;
    RunOptions options;  // with the parameter set
  };

  std::string name;
  Real low;  // both are exact
  Real high;
  bool is_integer;
  // Throws `InputError` at a value that the claim does not allow. May be called from several threads at once.
  std::function<Member(const Real& value)> member;
  int jobs = 1;
};

// At most `count` values from one end to the other: evenly spaced, or by equal ratios if there are orders of magnitude
// between the ends. They are short decimals if the ends are.
std::vector<Real> spread(const Sweep& sweep, int count);

}  // namespace saddlecheck
