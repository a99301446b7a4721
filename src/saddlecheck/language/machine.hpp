// Runs a compiled claim. The machine does control flow, containers and the arithmetic of known numbers; a `World`
// does the rest, so the same program runs on numbers and on formal points.
//
// `random` splits the run into one branch for each outcome of positive probability. The branches share the work before
// the split, and meet at each `expect`, which is their weighted sum, and at each check, which must be the same for all.
#pragma once

#include <functional>
#include <span>

#include "saddlecheck/language/program.hpp"
#include "saddlecheck/language/value.hpp"

namespace saddlecheck {

template <class S>
using Registers = std::vector<Value<S>>;

// Runs a part of the code, in which there may be no `random`.
using RunStretch = std::function<void(Program::Stretch)>;

template <class S>
class World {
 public:
  virtual ~World() = default;

  // A `WorldOp`. Its result register may be one of its operands.
  virtual void perform(const Instruction& instruction, Registers<S>& registers) = 0;

  // An `ArithmeticOp` where an operand is formal, and the other may be an oracle or a sum of them. Operations on one
  // value get it twice. This and the following may throw `NotFormal`.
  virtual Value<S> formal_operation(Op /*op*/, const Value<S>& /*a*/, const Value<S>& /*b*/) {
    throw std::logic_error("a formal value in a numeric run");
  }
  // A `ComparisonOp` where an operand is formal. It decides an `if`, and the signs and the sum of probabilities.
  virtual bool formal_comparison(Op /*op*/, const Value<S>& a, const Value<S>& b) {
    fail_expecting("a number", a.shape == Shape::formal ? a : b);
  }
  // The number that a formal value stands for, where an integer is needed: a loop's end, an index or a size.
  virtual S known_integer(const Value<S>& formal) { fail_expecting("a number", formal); }
  // If so, a binary or unary operation on exact numbers whose result is not exact is a `formal_operation` too, and
  // numbers whose intervals only overlap are never taken to agree.
  virtual bool keeps_constants_exact() const { return false; }
  // Such a world is offered each loop that is reached before any `random`. If it returns true, it has left the
  // registers as they are after the loop.
  virtual bool takes_over(const Instruction& /*loop_start*/, Registers<S>& /*registers*/, const RunStretch& /*run*/) {
    return false;
  }
  // If so, noise does not split the run, and an `expect` of it is left to `expectation`.
  virtual bool follows_one_outcome_of_noise() const { return false; }
  virtual Value<S> expectation(const Value<S>& value) { return value; }
  // Where it is unknown, a check is made in each outcome.
  virtual Truth formally_equal(const Value<S>& a, const Value<S>& b) {
    return a.handle == b.handle ? Truth::yes : Truth::no;
  }
};

// The program's registers, with its constants in place.
template <class S>
Registers<S> load_registers(const Program& program);

// The registers may be left over from an earlier run of the same program. Returns the steps taken.
// Throws `InputError` with a position where the claim is ill-formed, `NotFormal` with one, and whatever the world does.
template <class S>
std::int64_t execute(const Program& program, Registers<S>& registers, World<S>& world);

// Runs the instructions from `begin` up to `end`, among which is no chance, on registers that a run has filled.
template <class S>
void execute_part(const Program& program, Registers<S>& registers, World<S>& world, int begin, int end);

}  // namespace saddlecheck
