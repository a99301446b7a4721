// One instance on which a whole family of claims is measured, so that their right sides can be compared.
#pragma once

#include "saddlecheck/engine/search/tape.hpp"
#include "saddlecheck/engine/sweep/sweep.hpp"

namespace saddlecheck {

class ReferenceInstance {
 public:
  // The simplest instance found on which the last inequality of both claims has a positive right side: typically a
  // start at distance 1 from the solution. Throws `InputError` if there is none. `last` must outlive it.
  ReferenceInstance(const Sweep::Member& first, const Sweep::Member& last);

  // The name of that inequality.
  const std::string& check() const { return check_; }
  // Its right side, the last time that it is checked.
  std::optional<Real> bound_in(const Sweep::Member& member) const;
  // Empty if the instance does not meet the assumptions.
  std::vector<ShownObject> objects_in(const Sweep::Member& member) const;

 private:
  Tape tape_;
  std::string check_;
};

}  // namespace saddlecheck
