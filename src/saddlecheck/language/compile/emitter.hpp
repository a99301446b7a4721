// Appends instructions to a program, and hands out its registers.
#pragma once

#include <map>

#include "saddlecheck/language/program.hpp"

namespace saddlecheck {

class Emitter {
 public:
  explicit Emitter(Source source) : program{std::move(source)} {}

  int new_register() { return program.registers++; }
  int constant(const Real& exact);
  int next() const { return static_cast<int>(program.code.size()); }

  // Returns the instruction's place in the code.
  int add(const Instruction& instruction);
  // Into a new register, which it returns.
  int compute(Op op, std::size_t at, int a = no_register, int b = no_register, int c = no_register,
              int d = no_register);
  // Makes the jump at `from` lead to the next instruction.
  void land(int from) { program.code[from].extra = next(); }

  // A loop that counts in the register `variable`; `close_loop` takes what `open_loop` returns.
  int open_loop(int variable, int from, int to, std::size_t at);
  void close_loop(int start);

  Program program;

 private:
  std::map<Real, int> constants_;
};

// Rewrites the code from `begin` on, which computes `result` from `argument`, so that it computes the gradient instead.
// Forward differentiation, one pass for each entry of the argument. Returns the gradient's register.
int differentiate(Emitter& emitter, int begin, int argument, int result, std::size_t at);

}  // namespace saddlecheck
