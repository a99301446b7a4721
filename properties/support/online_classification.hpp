// Online classification. In each round the adversary shows a point x, the learner predicts a sign, and the label is
// revealed. `true` stands for +1, and V for the rows that agree with the labels so far.
//
//   SOA       predicts +1 iff Ldim(V+) >= Ldim(V-)
//   halving   predicts +1 iff |V+| >= |V-|
//   experts   run SOA on their own outputs, reversed in at most Ldim rounds
//   minimax   predicts +1 with chance 1/2 + (W(z + M_x) - W(z - M_x)) / 4
//
// Sources: Littlestone (1988); Ben-David, Pal and Shalev-Shwartz (2009); Rakhlin, Sridharan and Tewari (2015).
#pragma once

#include <functional>
#include <optional>

#include "saddlecheck/problem/hypothesis_class.hpp"

namespace saddlecheck {

// Ldim of a set of rows, as problem/dimension.hpp computes it.
using Dimension = std::function<int(const IndexSet&)>;
// The chance of predicting +1 at x, given V.
using Predictor = std::function<Real(const IndexSet&, int x)>;

// The class must outlive a predictor.
Predictor standard_optimal_algorithm(const HypothesisClass& h, Dimension ldim);
Predictor halving(const HypothesisClass& h);

// The expected number of mistakes on these points when this row gives the labels.
Real mistakes_on(const HypothesisClass& h, const Predictor& learner, const std::vector<int>& points, int row);

// Plays Ldim rounds. With k left it shows a point that leaves dimension k - 1 on both sides, and gives the less likely
// label. The expected number of mistakes, or nothing if it finds no such point.
std::optional<Real> mistakes_against_adversary(const HypothesisClass& h, const Dimension& ldim,
                                               const Predictor& learner);

// The outputs of every expert on these points. An output depends on no later point.
std::vector<std::vector<bool>> expert_outputs(const HypothesisClass& h, const Dimension& ldim,
                                              const std::vector<int>& points);

// `potential` is W, with one round fewer to come; z is the sum of label times column so far.
Real minimax_prediction(const std::function<Real(const Vector<Real>&)>& potential, const Vector<Real>& z,
                        const Vector<Real>& column);

}  // namespace saddlecheck
