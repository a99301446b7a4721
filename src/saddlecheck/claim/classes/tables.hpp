// Classes of hypothesis classes, and of matrices with bounded entries.
#pragma once

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"
#include "saddlecheck/problem/hypothesis_class.hpp"

namespace saddlecheck {

struct TableShape {
  int rows;
  int columns;
};

// Matrices of +1 and -1 with distinct rows: random ones of several densities, thresholds, cubes, bands and intervals.
// Their dimensions take exponential time, so a class admits no shape past `largest`.
template <class S>
struct HypothesisClasses {
  using Object = HypothesisClass;
  TableShape largest;
  TableShape largest_drawn;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& h) { return h.matrix(); }
  static bool contains(const Object& h) { return h.without_repeated_rows().rows() == h.rows(); }
  static std::string describe() { return "a matrix of signs with distinct rows"; }
};

template <class S>
HypothesisClasses<S> hypothesis_classes(TableShape largest, TableShape largest_drawn) {
  return {largest, largest_drawn};
}

// Matrices with entries in [low, high]. They are drawn on a grid of this many steps, so that ties are common.
template <class S>
struct BoundedMatrices {
  using Object = Matrix<S>;
  TableShape shape;
  int low;
  int high;
  int steps;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const { return datum.matrix<S>(shape.rows, shape.columns); }
  static Datum write(const Object& m) { return Datum::of(m); }
  bool contains(const Object& m) const { return min(m.entries()) >= low && max(m.entries()) <= high; }
  std::string describe() const;
};

template <class S>
BoundedMatrices<S> bounded_matrices(TableShape shape, int low, int high, int steps) {
  return {shape, low, high, steps};
}

}  // namespace saddlecheck
