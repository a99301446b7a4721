#include "saddlecheck/language/compile/emitter.hpp"

namespace saddlecheck {

int Emitter::constant(const Real& exact) {
  const auto [entry, is_new] = constants_.try_emplace(exact, program.registers);
  if (is_new) program.constants.push_back({new_register(), exact});
  return entry->second;
}

int Emitter::add(const Instruction& instruction) {
  if (next() >= max_instructions) {
    program.source.fail(instruction.at, "with its definitions written out, the claim has more than the limit of " +
                                            std::to_string(max_instructions) + " operations");
  }
  program.code.push_back(instruction);
  return next() - 1;
}

int Emitter::compute(Op op, std::size_t at, int a, int b, int c, int d) {
  const int to = new_register();
  add({op, to, a, b, c, d, 0, at});
  return to;
}

int Emitter::open_loop(int variable, int from, int to, std::size_t at) {
  return add({.op = Op::loop_start, .to = variable, .a = from, .b = to, .c = new_register(), .at = at});
}

void Emitter::close_loop(int start) {
  const Instruction opening = program.code[start];
  add({.op = Op::loop_next, .to = opening.to, .c = opening.c, .extra = start + 1, .at = opening.at});
  land(start);
}

}  // namespace saddlecheck
