// Gives a step a solution that has no closed form, by moving one of its formulas.
#pragma once

#include "saddlecheck/claim/oracle/inclusion.hpp"

namespace saddlecheck {

// Draws a point and a normal there, and gives the term's formula that centre and the tilt that balances the rest.
template <class S>
void plant_solution(const Inclusion<S>& inclusion, const Term<S>& term, Choices<S> choices);

}  // namespace saddlecheck
