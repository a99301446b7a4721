// A compiled claim: instructions over registers. Definitions are inlined and exact constants are folded.
#pragma once

#include <cstdint>
#include <vector>

#include "saddlecheck/claim/case.hpp"
#include "saddlecheck/claim/oracle/oracle_class.hpp"
#include "saddlecheck/language/operations.hpp"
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

// Each noise doubles the outcomes, so in a run with numbers those after the first few take their third outcome, which
// is 0. Certificates depend on this count.
inline constexpr int max_noises = 8;
inline constexpr int silent_noise = 3;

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

  bool jumps() const { return family_of(op) == Family::jump; }
  // It picks an outcome of noise, and not an index that the claim names.
  bool is_noise() const { return op == Op::random && extra != 0; }
  bool checks() const { return op == Op::check || op == Op::check_in || op == Op::check_class; }
};

struct Program {
  struct Constant {
    int place;
    Real value;
  };
  // The dimension that a space needs in those runs that combine it with others.
  struct Proposal {
    int size = no_register;        // holds it, if it is fixed
    int like = 0;                  // or else, the space that has it
    std::vector<int> rivals = {};  // sizes that different runs need
  };
  // The points that meet each other in every run, and so share a dimension.
  struct Space {
    int size = no_register;  // holds the dimension if the claim fixes it; otherwise it is drawn
    std::string name = {};   // of that draw
    std::optional<Proposal> proposal = {};
  };
  struct Draw {
    std::string name;
    bool repeats = false;
    ClassId oracle_class = ClassId::convex;
    int space = 0;
    int second_space = 0;  // a game's y
    // Of a real. An infinite end is open, and has no register.
    bool low_is_open = false;
    bool high_is_open = false;
    // It is the direction or the skew of some noise.
    bool is_noise = false;
  };
  struct Comparison {
    std::string name;  // its label, or "line 12"
    std::string text;  // "line 12: a <= b"
    Relation relation;
    bool is_invariant = false;
    ClassId oracle_class = ClassId::convex;  // for `check_class`
  };
  // The instructions from `begin` up to, but without, `end`.
  struct Stretch {
    int begin;
    int end;
  };
  // A name that a loop's body assigns or draws.
  struct Carried {
    enum class Kind { number, point, function, vector_field, set, other };

    std::string name;
    int place;
    Kind kind;
    int space;
  };
  // A loop that has invariants.
  struct Loop {
    int start;  // its `loop_start`
    std::string counter;
    int next = 0;                           // its `loop_next`
    std::vector<Stretch> assignments = {};  // those outside any `if` or inner loop
    std::vector<Stretch> invariants = {};   // each ends with its check
    std::vector<Carried> carried = {};
  };
  // An assumption for all points. The run jumps over its code, which reads the points from `places`. A world runs it
  // later, at points of its choice. The `assume` itself is at `end`.
  struct Hypothesis {
    std::vector<int> places;
    std::vector<int> spaces;
    int begin = 0;
    int end = 0;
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
  std::vector<Hypothesis> hypotheses = {};
  std::vector<Loop> loops = {};
  std::vector<std::string> calls = {};
  std::vector<Variable> variables = {};  // those outside definitions
  std::vector<std::string> settable = {};
  bool expected_false = false;
};

}  // namespace saddlecheck
