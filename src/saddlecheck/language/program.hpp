// A compiled claim: instructions over registers. Definitions are inlined and exact constants are folded.
#pragma once

#include <cstdint>
#include <vector>

#include "saddlecheck/claim/case.hpp"
#include "saddlecheck/claim/oracle/oracle_class.hpp"
#include "saddlecheck/language/source.hpp"

namespace saddlecheck {

// Limits, far above real use. docs/language.md lists them.
inline constexpr std::size_t max_claim_bytes = std::size_t{1} << 20U;
inline constexpr int max_instructions = 100'000;
inline constexpr int max_loop_length = 1'000'000;
inline constexpr int max_vector_size = 1'000;
inline constexpr std::int64_t max_steps = 40'000'000;  // operations in one run; one on n entries counts 1 + n / 4
inline constexpr int max_outcomes = 16'384;
inline constexpr int max_constant_bits = 1 << 16;

// Each instruction writes the register `to` from the registers a, b, c, d.
enum class Op : std::uint8_t {
  // Entry by entry.
  add,
  subtract,
  multiply,
  divide,
  power,
  minimum,
  maximum,
  negate,
  square,
  sqrt,
  exp,
  log,
  sin,
  cos,
  tanh,
  abs,
  sign,
  // Over vectors and matrices; the first three also over lists.
  sum,
  least,
  greatest,
  norm,
  sqnorm,
  dot,
  matrix_product,
  transpose,
  softmax,
  kl,
  // Making and taking apart.
  move,
  pi,
  fill,          // a entries equal to b
  new_list,      //
  new_sequence,  //
  append,        // a, to the list `to`
  pack,          // a list of numbers as a vector, and with `extra` set a list of vectors as a matrix
  index,         // a[b] or a[b, c]
  set_index,     // to[b] = a or to[b, c] = a
  forget,        // `to` has no value
  // For derivatives.
  zero_like,       // the shape of a
  unit_like,       // the shape of a, with entry b set
  entry_count,     //
  put_entry,       // entry b of `to` = a
  choose,          // b where a > 0 and c where a < 0; where a = 0 they must agree
  choose_extreme,  // the entry of b at which a is greatest; at a tie they must agree
  // Control. `extra` is the instruction to go to.
  less,
  less_equal,
  equal,
  jump,
  jump_unless,  // a is 0
  loop_start,   // counts from a to b in register c, and sets `to`; jumps if the range is empty
  loop_next,    // jumps unless the count in c is over
  random,       // an index drawn from the probabilities a
  expect,
  // The rest are for the `World` to perform. Draws name their entry of `Program::draws` in `extra`.
  draw_real,      // in [a, b]
  draw_integer,   // from a to b, which may be absent
  draw_point,     // in the set a, which may be absent
  draw_array,     // a entries, or a x b, in [c, d]
  draw_oracle,    // of a class with parameters a, b, c
  make_ball,      // radius a, in the space `extra`
  make_box,       // a entries in [b, c]
  make_simplex,   // a entries
  evaluate,       // a(b), or a(b, c) for a game
  gradient,       // of a at b
  gradient_x,     // of a at (b, c)
  gradient_y,     //
  prox,           // of a function or operator a, at b, with step c
  solve,          // a minimiser or root of a, within the set b if present
  saddle_point,   // of a, within b and c if present, as a list of two
  argmin_x,       // of a against b, within c if present
  argmax_y,       //
  project,        // b onto the set a
  argmin_linear,  // of b over the set a
  assume,         // a against b; `extra` is the entry of `Program::relations`
  check,          //
  external,       // the call `Program::calls[extra]` with the list a
  snapshot,       // a row of the trace
};

inline constexpr int no_register = -1;

struct Instruction {
  Op op;
  int to = no_register;
  int a = no_register;
  int b = no_register;
  int c = no_register;
  int d = no_register;
  int extra = 0;
  std::size_t at = 0;  // in the source

  bool jumps() const { return op >= Op::jump && op <= Op::loop_next; }
};

struct Program {
  struct Constant {
    int place;
    Real value;
  };
  // The points that meet each other, and so share a dimension.
  struct Space {
    int size = no_register;  // holds the dimension if the claim fixes it; otherwise it is drawn
    std::string name;        // of that draw
  };
  struct Draw {
    std::string name;
    bool repeats = false;
    ClassId oracle_class = ClassId::convex;
    int space = 0;
    int second_space = 0;  // a game's y
  };
  struct Comparison {
    std::string name;  // its label, or "line 12"
    std::string text;  // "line 12: a <= b"
    Relation relation;
  };
  struct Variable {
    std::string name;
    int place;
    std::string type;
  };

  Source source;
  std::vector<Instruction> code = {};
  int registers = 0;
  std::vector<Constant> constants = {};
  // Registers that might be read before they are written, and so are cleared before each run.
  std::vector<int> cleared = {};
  std::vector<Space> spaces = {};
  std::vector<Draw> draws = {};
  std::vector<Comparison> relations = {};
  std::vector<std::string> calls = {};
  std::vector<Variable> variables = {};  // those outside definitions
  std::vector<std::string> settable = {};
  bool expected_false = false;
};

}  // namespace saddlecheck
