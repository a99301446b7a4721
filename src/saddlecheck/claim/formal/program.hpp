// What running a claim on formal points yields: facts that hold on every instance, and goals that should follow from
// them. This is a performance estimation problem (Drori and Teboulle, 2014; Taylor, Hendrickx and Glineur, 2017).
#pragma once

#include <functional>
#include <stdexcept>
#include <variant>

#include "saddlecheck/claim/formal/algebra.hpp"

namespace saddlecheck {

// The claim is not linear in its points; the message says where and why.
struct OutOfReach : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Each leaf comes with one vector of the claim, which is that leaf plus a combination of earlier ones.
struct NamedPoint {
  std::string name;
  FormalPoint point;
};

// Which law of which oracle a fact is, and the labels of the one or two answers that it is about.
struct LawInstance {
  std::string oracle;
  std::string law;
  std::vector<std::string> rows;

  // "f: interpolation (x_1; xs)"
  std::string name() const;
};

// slack >= 0, or slack == 0.
struct Fact {
  std::string name;
  FormalNumber slack;
  bool is_equality = false;
  // Proofs usually need it, so the solver starts with it.
  bool is_likely = true;
  // In the claim language.
  std::function<std::string()> statement = {};
  // Absent for a fact that is no law of an oracle.
  std::optional<LawInstance> source = {};
};

// left <= right
struct Goal {
  std::string name;
  FormalNumber left;
  FormalNumber right;
  // The check compares the square roots of these sides.
  bool is_squared = false;
  // It is one half of an identity, which has no ratio.
  bool is_identity = false;
};

// A `forall` over numbers.
struct Parameter {
  Span range;
  bool is_integer;
  Span taken;
};

struct FormalOracle;

// An object of the claim, under its name in an instance.
struct FormalDraw {
  std::string name;
  bool repeats;
  std::variant<Real, FormalPoint, std::shared_ptr<const FormalOracle>> object;
};

struct FormalProgram {
  std::vector<NamedPoint> leaves = {{"1", FormalPoint::unit(unit_leaf)}};
  // A guess at each leaf's length, for scaling.
  std::vector<double> lengths = {1};
  int values = 0;
  std::vector<Fact> facts;
  std::vector<Goal> goals;
  std::vector<Parameter> parameters;
  std::vector<FormalDraw> draws;
  // The names under which an instance gives its dimensions, and the dimension if the claim fixes one.
  std::vector<std::string> dimensions;
  std::optional<int> fixed_dimension;
  // The points at which oracles were asked, other than those that name a leaf.
  std::vector<NamedPoint> queries;
  // The facts are necessary but may not be sufficient, so the program's worst case may exceed the claim's.
  bool is_relaxed = false;

  int size() const { return static_cast<int>(leaves.size()); }
};

}  // namespace saddlecheck
