// Assumptions for all points. A world keeps each with the registers of the line that states it, and tests or uses it
// once the run is over.
#pragma once

#include "saddlecheck/claim/oracle/oracle.hpp"
#include "saddlecheck/language/machine.hpp"

namespace saddlecheck {

// The most choices of points at which one is tested or used.
inline constexpr std::size_t max_instances = 400;

template <class S>
struct StatedHypothesis {
  const Program::Hypothesis* code;
  int set;  // the register, which may be absent
  Registers<S> registers;
};

// Each way to take one index below each size, up to `max_instances` of them.
std::vector<std::vector<std::size_t>> tuples_below(const std::vector<std::size_t>& sizes);

// The test of one against the members that a run with numbers has drawn.
template <class S>
struct HypothesisTest {
  const Program& program;
  World<S>& world;
  StatedHypothesis<S>& stated;
  std::vector<int> dimensions;
  Oracle<S>* set;
  // The world clears it when it asks an oracle whose field is not affine.
  bool& asks_affine_fields;

  // Whether it is shown to hold everywhere. If not, it is tried at the points asked.
  // Throws `Rejected` where it fails.
  bool run(const std::vector<Vector<S>>& asked);

 private:
  const Program::Comparison& comparison() const { return program.relations[program.code[stated.code->end].extra]; }
  Vector<S> slacks_at(const Vector<S>& joint);
  Truth holds_as_quadratic();
  void try_at(const std::vector<Vector<S>>& asked);
};

}  // namespace saddlecheck
