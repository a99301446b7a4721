// Every point of a box that meets the first-order condition, by interval branch and bound on each face.
// All local minimax and local Nash points at which f is smooth are among them.
#pragma once

#include "saddlecheck/tools/classify/face.hpp"

namespace saddlecheck {

// A part of the box that may hold candidates which are not listed.
struct SearchArea {
  enum class Kind {
    continuum,   // candidates that survive at every scale, far apart along one connected set
    singular,    // the Hessian is singular, or the gradient lost in rounding, so that no count is proved
    kink,        // f may not be twice differentiable
    undefined,   // f may not be defined
    unsearched,  // the limit of work was reached
  };

  Kind kind;
  Enclosure box;
  std::optional<Formula> culprit = {};
};

struct Candidates {
  // In increasing order. A continuum is represented by one exact point, if a simple one is found.
  std::vector<Point> points;
  std::vector<SearchArea> regions;

  bool is_complete() const { return regions.empty(); }
};

// `most_work` is in the units of `real_work`; the default is a few seconds.
Candidates find_candidates(const MinimaxProblem& problem, const std::vector<Bounds>& box,
                           std::int64_t most_work = 4'000'000'000);

}  // namespace saddlecheck
