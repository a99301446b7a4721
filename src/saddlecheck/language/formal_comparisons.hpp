// The comparisons of a formal run. One that is assumed becomes facts, and one that is checked becomes goals.
#pragma once

#include "saddlecheck/language/formal_values.hpp"

namespace saddlecheck {

class FormalComparisons {
 public:
  using Held = FormalValues::Held;

  // `scale` is that of --scale-bound. The other arguments must outlive this.
  FormalComparisons(const Program& program, std::optional<Real> scale, FormalCase& formal_case, Parameters& parameters,
                    FormalValues& values)
      : program_(program), scale_(std::move(scale)), case_(formal_case), parameters_(parameters), values_(values) {}

  // In each, a and b are the values of the instruction's two sides.
  // `instance` names the points at which a hypothesis is being used, and is otherwise empty.
  void assume(const Instruction& in, const Held& a, const Held& b, const std::string& instance);
  void check(const Instruction& in, const Held& a, const Held& b);

 private:
  std::optional<std::vector<SignCondition>> restated(Relation relation, const Held& a, const Held& b);
  std::vector<Goal> entry_by_entry(const Instruction& in, const Held& a, const Held& b);
  std::vector<Goal> sides(const Instruction& in, const Held& a, const Held& b);
  void scale(Goal& goal);
  FormalNumber scaled_bound(const Goal& goal, const Real& scale);

  const Program& program_;
  std::optional<Real> scale_;
  FormalCase& case_;
  Parameters& parameters_;
  FormalValues& values_;
};

}  // namespace saddlecheck
