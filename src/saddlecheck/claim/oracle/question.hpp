// What makes two steps the same question: their exact contents. A drawn oracle counts by its place among the draws, and
// a fixed set by its points.
#pragma once

#include "saddlecheck/claim/oracle/inclusion.hpp"

namespace saddlecheck {

// However a sum is written, it is the same: its terms go in the order of their draws, less those of weight 0.
// Throws `Undecided` if a weight may or may not be 0.
template <class S>
Sum<S> in_normal_form(const Sum<S>& terms);

// It owns what it holds, so it may outlive the oracles that it is about.
template <class S>
class StepQuestion {
 public:
  explicit StepQuestion(const Inclusion<S>& inclusion);

  // Throws `Undecided` if neither equality nor difference is known.
  bool is_same(const StepQuestion& other) const;

 private:
  std::string_view name_;
  std::vector<int> layout_;
  Vector<S> weights_;
  Vector<S> start_;
  Vector<S> linear_;
  std::vector<SharedSet<S>> fixed_sets_;
};

}  // namespace saddlecheck
