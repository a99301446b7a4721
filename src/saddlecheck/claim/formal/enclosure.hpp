// Shows a function to be positive on a box by interval arithmetic: bisection, with the mean value form on each part
// (Moore, Kearfott and Cloud, 2009, chapter 6).
#pragma once

#include "saddlecheck/claim/formal/lemma.hpp"

namespace saddlecheck {

// The box has a closed span for each free parameter under f, a function of the lemma's parameters. Parts of it on which
// a hypothesis fails are passed over. False may only mean that a fixed number of parts did not suffice.
bool is_positive_on(const std::map<int, Span>& box, const Lemma& lemma, const RationalFunction& f);

}  // namespace saddlecheck
