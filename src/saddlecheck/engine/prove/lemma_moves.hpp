// The moves that a person might try on a lemma, less those that its samples rule out.
#pragma once

#include "saddlecheck/claim/formal/argument.hpp"
#include "saddlecheck/engine/prove/lemma_samples.hpp"

namespace saddlecheck::sdp {

struct Proposal {
  Move move;
  // A guess at the difficulty of what the move leaves, and what the move costs beyond any other.
  double left = 0;
  double toll = 0;
};

std::vector<Proposal> proposals_for(const Lemma& lemma, const LemmaSamples& samples);

// A split that sets apart the values at which a premise of the lemma holds, if that has one parameter.
std::optional<Proposal> split_for(const Lemma& lemma, const Lemma& premise);

// Intervals, if the parameters are few and bounded and the samples show slack.
std::optional<Move> enclosure_for(const Lemma& lemma, const LemmaSamples& samples);

// About the number of moves that it takes to settle the sign of f.
double difficulty_of(const Lemma& lemma, const RationalFunction& f);

}  // namespace saddlecheck::sdp
