// The trajectory of a counterexample, as its pictures need it. Everything is rounded to `double`, and decides nothing.
#pragma once

#include <functional>

#include "saddlecheck/claim/verifier.hpp"

namespace saddlecheck {

struct Trajectory {
  struct Round {
    double number;
    double left;
    double right;
  };
  // A vector's value in each of `round_numbers`; empty where it has none.
  struct Path {
    std::string name;
    std::vector<Vector<double>> points;
  };
  // A function, game or operator of one or two variables. Each answer is NaN where only a table is known, and has
  // no row.
  struct Landscape {
    std::string name;
    int dimension;
    bool is_operator;
    bool is_game;
    bool is_table;
    std::function<double(const Vector<double>&)> value;
    std::function<Vector<double>(const Vector<double>&)> gradient;
  };

  // The sides of the check that fails: each time that it is made or, if it is made once after a loop, as they would
  // be if the loop stopped early.
  std::vector<Round> sides = {};
  bool stops_early = false;
  // The rest is for claim files alone.
  std::vector<double> round_numbers = {};
  std::vector<Path> moving = {};
  std::vector<Path> fixed = {};  // one point each
  std::optional<Landscape> landscape = {};
};

// The trajectory is valid only within `use`. The evidence must be a counterexample to this claim.
void follow(const Claim& claim, const Evidence& evidence, const std::function<void(const Trajectory&)>& use);

}  // namespace saddlecheck
