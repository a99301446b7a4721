// A list of formal numbers as a vector: in a numeric run, [p, 1 - p] would have been packed into one.
#pragma once

#include "saddlecheck/language/formal_values.hpp"

namespace saddlecheck {

// Whether the operation is one on vectors with entries, at least one of which is formal.
bool works_on_entries(const Value<Real>& a, const Value<Real>& b);

// Operations on one value get it twice.
Value<Real> operate_on_entries(FormalValues& values, Op op, const Value<Real>& a, const Value<Real>& b);

}  // namespace saddlecheck
