// How GoogleTest shows our values.
#pragma once

#include <gmock/gmock.h>

#include "saddlecheck/claim/result.hpp"
#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

inline void PrintTo(const Real& x, std::ostream* out) { *out << to_string(x); }
inline void PrintTo(const Datum& datum, std::ostream* out) { *out << to_string(datum); }
inline void PrintTo(Verdict verdict, std::ostream* out) { *out << to_string(verdict); }
inline void PrintTo(const Vector<Real>& x, std::ostream* out) {
  for (const Real& entry : x) *out << to_string(entry) << ' ';
}

// "3/4"_q
inline Real operator""_q(const char* text, std::size_t length) { return parse_real({text, length}); }

}  // namespace saddlecheck
