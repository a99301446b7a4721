// Classes of numbers, vectors and matrices. Where a class is unbounded, its arguments say only where to look:
// the claim is still about the whole class, and --set or a certificate may use any member.
#pragma once

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"

namespace saddlecheck {

inline constexpr int max_rounds = 1'000'000;
inline constexpr int max_dimension = 1'000;

template <class S>
struct Integers {
  using Object = int;
  int low;
  int high;
  int highest_drawn;

  int generate(Choices<S>& choices) const { return choices.size(low, highest_drawn); }
  static int read(const Datum& datum) { return datum.integer(); }
  static Datum write(int n) { return n; }
  bool contains(int n) const { return low <= n && n <= high; }
  std::string describe() const { return "an integer from " + std::to_string(low) + " to " + std::to_string(high); }
};

template <class S>
Integers<S> integers(int low, int high) {
  return {low, high, high};
}

// Any number of rounds from 1.
template <class S>
Integers<S> rounds(int highest_drawn = 10) {
  return {1, max_rounds, highest_drawn};
}

// Any dimension from 1.
template <class S>
Integers<S> dimensions(int highest_drawn = 4) {
  return {1, max_dimension, highest_drawn};
}

// One of a few named cases; the first is the simplest.
template <class S>
struct Words {
  using Object = std::string_view;
  ShortList<std::string_view, 4> words;

  std::string_view generate(Choices<S>& choices) const { return words[choices.option(static_cast<int>(words.size()))]; }
  std::string_view read(const Datum& datum) const;
  static Datum write(std::string_view word) { return std::string(word); }
  // `read` has already refused any other word.
  static bool contains(std::string_view /*word*/) { return true; }
  std::string describe() const;
};

template <class S>
Words<S> one_of(std::initializer_list<std::string_view> words) {
  return {words};
}

// The reals between two bounds, either of which may be absent; see the functions below.
template <class S>
struct Reals {
  using Object = S;
  enum class Shape { any, between, positive, up_to, at_least };
  Shape shape;
  S low = 0;
  S high = 0;
  double lowest_drawn = 0;
  double highest_drawn = 0;

  S generate(Choices<S>& choices) const;
  static S read(const Datum& datum) { return datum.number<S>(); }
  static Datum write(const S& x) { return Datum::of(x); }
  bool contains(const S& x) const;
  std::string describe() const;
};

template <class S>
Reals<S> any_real(double largest_drawn = 4) {
  return {Reals<S>::Shape::any, 0, 0, -largest_drawn, largest_drawn};
}

// low <= x <= high
template <class S>
Reals<S> reals(const Like<S>& low, const Like<S>& high) {
  return {Reals<S>::Shape::between, low, high};
}

// x > 0, drawn on a logarithmic scale.
template <class S>
Reals<S> positive(double lowest_drawn = 0x1p-6, double highest_drawn = 0x1p6) {
  return {Reals<S>::Shape::positive, 0, 0, lowest_drawn, highest_drawn};
}

// 0 < x <= high, drawn on a logarithmic scale down to this share of `high`.
template <class S>
Reals<S> positive_up_to(const Like<S>& high, double least_share = 0x1p-6) {
  return {Reals<S>::Shape::up_to, 0, high, least_share, 1};
}

// x >= low, such as any valid smoothness constant; often `low` itself.
template <class S>
Reals<S> at_least(const Like<S>& low) {
  return {Reals<S>::Shape::at_least, low};
}

// Any vector of this size, drawn with entries up to `largest_drawn`.
template <class S>
struct Vectors {
  using Object = Vector<S>;
  int size;
  double largest_drawn;

  Object generate(Choices<S>& choices) const { return choices.reals(size, -largest_drawn, largest_drawn); }
  Object read(const Datum& datum) const { return datum.vector<S>(size); }
  static Datum write(const Object& x) { return Datum::of(x); }
  bool contains(const Object& x) const { return x.size() == size; }
  std::string describe() const { return "a vector of size " + std::to_string(size); }
};

template <class S>
Vectors<S> vectors(int size, double largest_drawn = 4) {
  return {size, largest_drawn};
}

// Any matrix of this shape. Draws include shifted and scaled ones, and repeated rows.
template <class S>
struct Matrices {
  using Object = Matrix<S>;
  int rows;
  int columns;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const { return datum.matrix<S>(rows, columns); }
  static Datum write(const Object& m) { return Datum::of(m); }
  bool contains(const Object& m) const { return m.rows() == rows && m.columns() == columns; }
  std::string describe() const { return "a " + std::to_string(rows) + " x " + std::to_string(columns) + " matrix"; }
};

template <class S>
Matrices<S> matrices(int rows, int columns) {
  return {rows, columns};
}

}  // namespace saddlecheck
