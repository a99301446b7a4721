// How values flow through the code of a loop with invariants: which of its names are needed after a pass, and what
// is known of them without an invariant.
#pragma once

#include <functional>
#include <set>

#include "saddlecheck/language/program.hpp"

namespace saddlecheck {

// For each register, whether a value may flow into it from a source, other than through a barrier.
using InstructionTest = std::function<bool(const Instruction&)>;
std::vector<bool> registers_that_depend_on(const Program& program, const InstructionTest& is_source,
                                           const InstructionTest& is_barrier);

class LoopFlow {
 public:
  // The set in which a name's value lies. It is in a register, once the code that makes it, if any, has run again.
  struct Home {
    int set;
    std::optional<Program::Stretch> maker = {};
  };

  // Both must outlive this.
  LoopFlow(const Program& program, const Program::Loop& loop);

  // The registers that a pass may change.
  const std::set<int>& written() const { return written_; }
  // Null if the register is no name's.
  const Program::Carried* carried(int place) const;
  // Whether a run from this instruction may read the register before it writes it.
  bool is_live(int place, int from) const;
  // The registers that this code may read before it writes them.
  std::set<int> inputs_of(Program::Stretch part) const;

  // The last assignment of a name, if running it again after the pass gives the same value.
  std::optional<Program::Stretch> repeatable_assignment(int place) const;
  // If its last assignment is of a point of a set that has not changed since.
  std::optional<Home> home_of(int place) const;
  bool depends_on_points(int place) const { return depends_on_points_[place]; }

 private:
  bool is_live_within(int place, int from, int end) const;
  std::optional<int> last_write(int place, int before) const;
  std::optional<Program::Stretch> last_assignment(int place) const;
  bool is_in_every_pass(int instruction) const;
  bool is_unchanged_from(int place, int instruction) const;
  bool is_repeatable(Program::Stretch part) const;

  const std::vector<Instruction>& code_;
  const Program::Loop& loop_;
  std::set<int> written_;
  std::vector<bool> depends_on_points_;
};

}  // namespace saddlecheck
