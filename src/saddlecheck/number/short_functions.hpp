// exp and log of a narrow interval at a few hundred bits, for the files of this folder only. MPFR's own are made for
// far more bits, and take five to ten times as long here.
#pragma once

#include "saddlecheck/number/real_storage.hpp"

namespace saddlecheck::detail {

// Each encloses the function over `x` to within a few units of the last place more than it must. False, and `out` is
// junk, if the precision is too high, or the interval too wide or too extreme.
bool short_exp(mpfi_ptr out, mpfi_srcptr x);
bool short_log(mpfi_ptr out, mpfi_srcptr x);

}  // namespace saddlecheck::detail
