// The reals between two ends, as a class to draw from. An end is closed, open, or absent, which means infinite.
#pragma once

#include <optional>

#include "saddlecheck/claim/datum.hpp"

namespace saddlecheck {

template <class S>
struct RealRange {
  using Object = S;
  std::optional<S> low;
  std::optional<S> high;
  bool low_is_open = false;
  bool high_is_open = false;

  bool is_empty() const;

  static S read(const Datum& datum) { return datum.number<S>(); }
  static Datum write(const S& x) { return Datum::of(x); }
  bool contains(const S& x) const;
  std::string describe() const;
};

}  // namespace saddlecheck
