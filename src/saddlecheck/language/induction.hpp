// A symbolic run through a loop with invariants, for every length of the loop. docs/induction.md explains it.
//
// The run goes into one of four obligations. Which one is a parameter that takes the values 0 to 3, so a proof whose
// cases cover the parameters has met them all.
//
//   no pass      the range is empty, and the run goes on after the loop
//   first pass   the body runs once; its checks and invariants are the goals
//   step         the same at t + 1, from an arbitrary state that meets the invariants at t
//   conclusion   the run goes on after the loop, from an arbitrary state that meets the invariants at the last t
#pragma once

#include "saddlecheck/claim/formal/whole_powers.hpp"
#include "saddlecheck/language/formal_values.hpp"
#include "saddlecheck/language/machine.hpp"

namespace saddlecheck {

// A loop of known length is written out if it is no longer than this.
inline constexpr int most_passes_written_out = 16;

// Unwinds a run at the end of a first pass or a step, and is no error.
struct PassEnds {};

// The parts of a formal run that an induction works with.
struct FormalRun {
  const Program& program;
  Registers<Real>& registers;
  FormalCase& formal_case;
  Parameters& parameters;
  FormalValues& values;
  WholePowers& powers;
  RunStretch run;
  // Takes the comparison of a `check` for a fact.
  std::function<void(const Instruction&)> assume;
};

// As `World::takes_over`. May throw `PassEnds`.
bool induct(const FormalRun& run, const Instruction& loop_start);

// The class that a `check_class` names.
FormalClass class_of_invariant(const Program& program, const Instruction& check, const Registers<Real>& registers,
                               FormalValues& values);

}  // namespace saddlecheck
