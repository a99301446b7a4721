// A function, operator, game or set of a formal run: the table of what it has been asked, and the facts that follow.
#pragma once

#include "saddlecheck/claim/formal/program.hpp"
#include "saddlecheck/claim/oracle/laws.hpp"
#include "saddlecheck/claim/oracle/oracle_class.hpp"

namespace saddlecheck {

using FormalClass = OracleClass<Coefficient>;
using FormalObservation = Observation<FormalPoint, FormalNumber>;

struct FormalOracle {
  struct Row {
    FormalObservation actual;
    // Less the tangent at the first row. Terms that must cancel in the laws are then absent, even beside intervals.
    FormalObservation tilted = {};
    std::string point = {};  // its name
    std::string second_point = {};
    std::string gradient = {};
    // Its gradient is the one that the claim gets by asking. At a kink, that of an optimality condition need not be.
    bool is_answer = true;
    // It is a point that was drawn in a set.
    bool is_drawn = false;
    // Most proofs compare every row with it, as with a minimiser.
    bool is_anchor = false;
    // It is a global optimum in x, or in y.
    bool is_least = false;
    bool is_greatest = false;
  };

  std::string name;
  FormalClass of;
  int space;
  int second_space = 0;
  // It is the ball of this radius about the origin.
  std::optional<Coefficient> radius = {};
  std::vector<Row> rows = {};
};

void add_facts(const std::shared_ptr<const FormalOracle>& oracle, std::vector<Fact>& facts);

}  // namespace saddlecheck
