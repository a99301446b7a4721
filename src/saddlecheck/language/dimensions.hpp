// The dimension of each space in one numeric run.
//
// A space that only some runs combine with others mostly takes the dimension that this would need, and otherwise one
// of its own, which the instance then records. If such a run does combine them, it is outside the claim.
#pragma once

#include "saddlecheck/claim/oracle/oracles.hpp"
#include "saddlecheck/language/machine.hpp"

namespace saddlecheck {

template <class S>
class SpaceDimensions {
 public:
  SpaceDimensions(const Program& program, Case<S>& c, Oracles<S>& oracles)
      : program_(program), case_(c), oracles_(oracles), drawn_(program.spaces.size()) {}

  int of(int space, const Value<S>* registers);

  // Whether sizes that do not fit may be due to this run's choice of dimensions, and not to a mistake in the claim.
  bool may_not_fit() const { return may_not_fit_; }

 private:
  bool departs(const Program::Space& space, const Value<S>* registers);
  int own_dimension(const Program::Space& space, const Value<S>* registers);

  const Program& program_;
  Case<S>& case_;
  Oracles<S>& oracles_;
  // 0 until the space is first needed.
  ShortList<int, 4> drawn_;
  bool may_not_fit_ = false;
};

}  // namespace saddlecheck
