// An exact `Real` as Boost's rational, for algorithms that work on numerators and denominators.
// This header is slow to compile: include it in source files only.
#pragma once

#include <boost/multiprecision/gmp.hpp>

#include "saddlecheck/number/real.hpp"

namespace saddlecheck {

using Integer = boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;
// Build one by dividing: in Boost 1.74 the two-argument constructor misreads a negative denominator.
using Rational = boost::multiprecision::number<boost::multiprecision::gmp_rational, boost::multiprecision::et_off>;

// The least b with |x| < 2^b.
inline int bit_length(const Integer& x) { return x == 0 ? 0 : static_cast<int>(mpz_sizeinbase(x.backend().data(), 2)); }

Rational to_rational(const Real& exact);
Real to_real(const Rational& value);

}  // namespace saddlecheck
