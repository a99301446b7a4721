// Noise in a formal run. The run follows one outcome, and its proof is an identity whose expectation is then taken.
//
// So the weights must be the same in every outcome: once the run is random, it gets no parameter that a `forall` draws
// or that stands for a value. Facts that hold in every outcome then hold in expectation, where these join them:
//
//   sqnorm(e) <= sigma^2    for each noise e
//   dot(e, v) == 0          for each vector v that is settled before e is drawn
//   m == X                  for the number m that stands for expect(X)
//
// The sides of a check are the same in every outcome, so what holds of their expectations holds of them.
#pragma once

#include "saddlecheck/language/formal_values.hpp"
#include "saddlecheck/language/program.hpp"

namespace saddlecheck {

class FormalNoise {
 public:
  using Held = FormalValues::Held;

  // Both must outlive this.
  FormalNoise(const Program& program, FormalCase& formal_case);

  FormalPoint draw(const std::string& name, const Coefficient& sigma);
  // An induction starts from a state that earlier passes have made random.
  void start_induction();
  void note_drawn(const FormalOracle& oracle) { oracle_times_[&oracle] = now(); }
  // An answer is settled as soon as its question is, even if it is asked for after some noise. Its leaves are those
  // from `first_leaf` on.
  void note_answer(const Instruction& question, const std::vector<Held>& registers, int first_leaf);
  FormalNumber expectation_of(const FormalNumber& number);
  // Throws `NotFormal` if a side may differ between outcomes.
  void require_settled(const Instruction& check) const;
  void add_facts();

 private:
  // Time counts the noises that have been drawn.
  int now() const { return static_cast<int>(noises_.size()); }
  void date_new_leaves() { leaf_times_.resize(case_.program().size(), now()); }
  int time_of(const FormalPoint& point) const;
  int time_of(const Held& operand) const;

  const Program& program_;
  FormalCase& case_;
  std::vector<bool> may_vary_;  // between outcomes, for each register; empty if the claim has no noise
  std::vector<NamedPoint> noises_;
  std::vector<int> leaf_times_;
  std::map<const FormalOracle*, int> oracle_times_;
};

}  // namespace saddlecheck
