// Classes of numbers and vectors for statements that change at a threshold, or that exclude an end.
#pragma once

#include "saddlecheck/claim/classes/numbers.hpp"

namespace saddlecheck {

// Any real, drawn from this interval.
template <class S>
Reals<S> any_real(double lowest_drawn, double highest_drawn) {
  return {Reals<S>::Shape::any, 0, 0, lowest_drawn, highest_drawn};
}

// The members of `base`. Most draws are on one of the thresholds, or just to either side of it.
template <class S>
struct Probes {
  using Object = S;
  Reals<S> base;
  Vector<S> thresholds;

  S generate(Choices<S>& choices) const;
  static S read(const Datum& datum) { return datum.number<S>(); }
  static Datum write(const S& x) { return Datum::of(x); }
  bool contains(const S& x) const { return base.contains(x); }
  std::string describe() const { return base.describe(); }
};

template <class S>
Probes<S> probing(Reals<S> base, Like<Vector<S>> thresholds) {
  return {std::move(base), std::move(thresholds)};
}

// low < x < high
template <class S>
struct OpenInterval {
  using Object = S;
  S low;
  S high;

  S generate(Choices<S>& choices) const;
  static S read(const Datum& datum) { return datum.number<S>(); }
  static Datum write(const S& x) { return Datum::of(x); }
  bool contains(const S& x) const { return low < x && x < high; }
  std::string describe() const;
};

template <class S>
OpenInterval<S> strictly_between(const Like<S>& low, const Like<S>& high) {
  return {low, high};
}

// x >= 0: often 0, and otherwise drawn on a logarithmic scale.
template <class S>
struct NonNegative : Reals<S> {
  S generate(Choices<S>& choices) const;
};

template <class S>
NonNegative<S> non_negative(double highest_drawn = 4) {
  return {{Reals<S>::Shape::at_least, 0, 0, 0x1p-8, highest_drawn}};
}

// Any vector but 0.
template <class S>
struct NonZeroVectors : Vectors<S> {
  Vector<S> generate(Choices<S>& choices) const;
  bool contains(const Vector<S>& x) const { return x.size() == this->size && max(abs(x)) > 0; }
  std::string describe() const { return "a non-zero vector of size " + std::to_string(this->size); }
};

template <class S>
NonZeroVectors<S> non_zero_vectors(int size, double largest_drawn = 2) {
  return {{size, largest_drawn}};
}

}  // namespace saddlecheck
