// Finds an argument by calculus for a goal with exp or log: a best-first search of the tree of moves and their
// premises (AO*; Nilsson, 1980, chapter 3), which drops every premise that fails at a sample.
#pragma once

#include "saddlecheck/claim/formal/proof.hpp"
#include "saddlecheck/engine/prove/solution.hpp"

namespace saddlecheck::sdp {

struct LemmaAttempt {
  std::optional<GoalProof> proof = {};
  // Why there is none, if the goal is one for calculus: it has no points, and an exp or a log of something that varies.
  std::string obstacle = {};
  // It fails at a sample, in which integers are taken as reals.
  bool seems_false = false;
};

// Polynomials that are never negative, though the region does not show it: the gaps between each exp or log and a
// tangent. A claim with points may follow from one of these lists, once a case for each has been ruled out by calculus.
std::vector<std::vector<Multivariate>> tangent_bounds(const FormalProgram& program);

// Does nothing unless the program has an exp or a log. A goal with points is only proved where the region is empty.
LemmaAttempt prove_by_calculus(const FormalProgram& program, const Goal& goal, const std::optional<Real>& ratio,
                               Effort& effort);

}  // namespace saddlecheck::sdp
