// The claim language's classes of numbers, vectors and matrices.
#pragma once

#include "saddlecheck/claim/classes/numbers.hpp"
#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

// Integers from `low`, up to `high` if there is one. If the range is far longer than `reach`, draws stay within that of
// `low`.
template <class S>
struct WholeNumbers {
  using Object = S;
  S low;
  std::optional<S> high;
  int reach;

  S generate(Choices<S>& choices) const {
    constexpr int usual_span = 32;
    const double span = high ? to_double(*high - low) : HUGE_VAL;
    return low + choices.size(0, span <= 8.0 * reach && span < 0x1p31 ? static_cast<int>(span) : reach, usual_span);
  }
  static S read(const Datum& datum) { return datum.number<S>(); }
  static Datum write(const S& n) { return Datum::of(n); }
  bool contains(const S& n) const { return floor(n) == n && n >= low && (!high || n <= *high); }
  std::string describe() const {
    return "an integer from " + to_string(to_real(low)) + (high ? " to " + to_string(to_real(*high)) : "");
  }
};

// A vector, or with `columns` > 0 a matrix by rows, whose entries lie in [low, high].
template <class S>
struct BoundedArrays {
  using Object = Vector<S>;
  int rows;
  int columns;
  S low;
  S high;

  Object generate(Choices<S>& choices) const {
    const S from = exact_above(low, 60);
    const S to = exact_below(high, 60);
    // Measured from the middle where that is 0, so that the simplest entry is 0.
    const bool is_centred = is_exact_zero(from + to);
    Vector<S> entries = columns == 0 ? choices.reals(rows, is_centred ? -1 : 0, 1)
                                     : choices.matrix(rows, columns, is_centred ? -1 : 0, 1).entries();
    for (S& entry : entries) entry = is_centred ? entry * to : from + entry * (to - from);
    return entries;
  }
  Object read(const Datum& datum) const {
    return columns == 0 ? datum.vector<S>(rows) : datum.matrix<S>(rows, columns).entries();
  }
  Datum write(const Object& entries) const {
    return columns == 0 ? Datum::of(entries) : Datum::of(Matrix<S>(rows, columns, entries));
  }
  bool contains(const Object& entries) const { return min(entries) >= low && max(entries) <= high; }
  std::string describe() const { return "entry by entry " + reals<S>(low, high).describe(); }
};

}  // namespace saddlecheck
