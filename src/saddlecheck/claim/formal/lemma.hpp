// A lemma says that a function of some real parameters is not negative, or is positive, wherever its hypotheses hold.
// The function is defined at all of those values: building a lemma checks that.
#pragma once

#include "saddlecheck/claim/formal/calculus.hpp"
#include "saddlecheck/claim/formal/parameters.hpp"

namespace saddlecheck {

struct Lemma {
  // Its signs are >= 0, > 0, == 0 or != 0.
  using Hypothesis = Region::Condition;

  std::vector<Parameter> parameters;
  // What follows from the hypotheses, and from the definitions of the parameters.
  std::shared_ptr<const Region> region;
  std::vector<Hypothesis> hypotheses;
  RationalFunction function;
  bool is_strict = false;
};

// What proves a goal: that the target, if it has no points, has its sign, and otherwise that the region is empty.
// Integers count as reals.
Lemma lemma_for(const FormalProgram& program, const FormalNumber& target, bool is_strict);

// Makes a lemma out of parts of another, which must outlive this. Roots, exps, logs and quotients are worked out
// afresh, so whatever may be undefined under the hypotheses given so far throws `Split` or `Undefined`. Hypotheses
// that nothing meets may throw `EmptyRegion`.
class LemmaBuilder {
 public:
  // The parameter `last` is bounded in terms of the others, and may be given another name.
  explicit LemmaBuilder(const Lemma& from, int last = -1, const std::string& name = {});
  LemmaBuilder(const LemmaBuilder&) = delete;
  LemmaBuilder& operator=(const LemmaBuilder&) = delete;

  // A function of the other lemma's parameters, in those of this one.
  Coefficient carry(const RationalFunction& f);
  // To be called before anything that depends on x is carried.
  void replace(int x, const Coefficient& value) { images_[x] = value; }
  // The only x at which q has this value. q must be a quotient of linear functions of x, or of a root, exp or log of
  // such a function, at any depth.
  Coefficient solve(const RationalFunction& q, int x, const Coefficient& value);
  // In the parameter `last`. Throws `Undefined` unless it exists throughout.
  Coefficient slope(const Coefficient& c) const;

  void assume(const Coefficient& c, Signs allowed);
  // Leaves out those that may be undefined, which only makes the lemma stronger.
  void assume(std::vector<Lemma::Hypothesis> hypotheses);

  Signs signs(const Coefficient& c) const { return program_.region->signs(c.function()); }
  Parameters& parameters() { return parameters_; }
  Lemma finish(const Coefficient& function, bool is_strict) const;

 private:
  Coefficient image_of(int v);
  Coefficient argument_at(const Parameter& function, const Coefficient& value);
  RationalFunction plain(const Coefficient& c) const;
  bool assume_of_argument(const Multivariate& p, Signs allowed);

  const Lemma& from_;
  const Path path_{.run = Path::Run::symbolic};
  FormalProgram program_;
  Parameters parameters_{path_, program_, {}};
  std::map<int, Coefficient> images_;
  std::vector<Lemma::Hypothesis> hypotheses_;
  int last_ = -1;
};

}  // namespace saddlecheck
