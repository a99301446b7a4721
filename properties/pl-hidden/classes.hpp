// The classes of numbers and matrices that only this suite draws from.
#pragma once

#include "saddlecheck/claim/classes/numbers.hpp"
#include "saddlecheck/number/text.hpp"

namespace saddlecheck::pl_hidden {

// Exact spectra and long runs are costly, so these limits keep a certificate quick to verify.
template <class S>
Integers<S> sizes(int highest_drawn = 3, int low = 1) {
  return {low, 16, std::max(low, highest_drawn)};
}

template <class S>
Integers<S> steps(int highest_drawn) {
  return {1, 1000, highest_drawn};
}

// 0 < x < high. The simplest is the middle, and draws come near both ends.
template <class S>
struct Inside : Reals<S> {
  S generate(Choices<S>& choices) const {
    const S odds = choices.scale(0x1p-8, 0x1p8);
    return exact_below(this->high) * odds / (1 + odds);
  }
  bool contains(const S& x) const { return x > 0 && x < this->high; }
  std::string describe() const { return "in (0, " + to_string(to_real(this->high)) + ")"; }
};

template <class S>
Inside<S> inside(const Like<S>& high) {
  return {reals<S>(0, high)};
}

// 0 <= a < 1
template <class S>
struct Amplitudes : Reals<S> {
  static S generate(Choices<S>& choices) { return choices.real(0, 15.0 / 16); }
  static bool contains(const S& a) { return a >= 0 && a < 1; }
  static std::string describe() { return "in [0, 1)"; }
};

template <class S>
Amplitudes<S> amplitudes() {
  return {reals<S>(0, 1)};
}

// Positive entries; with `may_vanish`, those after the first may be 0.
template <class S>
struct Weights : Vectors<S> {
  bool may_vanish;

  Vector<S> generate(Choices<S>& choices) const {
    return Vector<S>::from(this->size, [&](int i) {
      const bool vanishes = may_vanish && i > 0 && choices.chance(0.25);
      const S weight = choices.scale(1 / this->largest_drawn, this->largest_drawn);
      return vanishes ? S(0) : weight;
    });
  }
  bool contains(const Vector<S>& w) const { return w[0] > 0 && (may_vanish ? min(w) >= 0 : min(w) > 0); }
  std::string describe() const { return may_vanish ? "at least 0, with a positive first entry" : "positive"; }
};

template <class S>
Weights<S> weights(int size, bool may_vanish = false) {
  return {vectors<S>(size, 8), may_vanish};
}

// Any vector, drawn at many scales.
template <class S>
struct ScaledVectors : Vectors<S> {
  Vector<S> generate(Choices<S>& choices) const {
    const S scale = choices.scale(0x1p-4, this->largest_drawn);
    return scale * choices.reals(this->size, -2, 2);
  }
};

template <class S>
ScaledVectors<S> scaled_vectors(int size, double largest_scale) {
  return {vectors<S>(size, largest_scale)};
}

// Any matrix, drawn with entries of moderate size.
template <class S>
struct ModerateMatrices : Matrices<S> {
  Matrix<S> generate(Choices<S>& choices) const { return choices.matrix(this->rows, this->columns, -2, 2); }
};

template <class S>
ModerateMatrices<S> moderate_matrices(int rows, int columns) {
  return {matrices<S>(rows, columns)};
}

// Stereographic projection gives rational points of the sphere. The simplest has the axes as its columns.
template <class S>
struct UnitColumns : Matrices<S> {
  Matrix<S> generate(Choices<S>& choices) const {
    Matrix<S> result(this->rows, this->columns);
    for (int j = 0; j < this->columns; ++j) {
      const int sign = choices.chance(0.25) ? -1 : 1;
      const Vector<S> t = choices.reals(this->rows - 1, -1, 1);
      const Vector<S> point = concatenate({sign * (1 - sqnorm(t))}, S(2) * t) / (1 + sqnorm(t));
      for (int i = 0; i < this->rows; ++i) result((i + j) % this->rows, j) = point[i];
    }
    return result;
  }
  static bool contains(const Matrix<S>& m) {
    for (int j = 0; j < m.columns(); ++j) {
      if (sqnorm(m.column(j)) != 1) return false;
    }
    return true;
  }
  static std::string describe() { return "a matrix with unit columns"; }
};

template <class S>
UnitColumns<S> unit_columns(int rows, int columns) {
  return {matrices<S>(rows, columns)};
}

}  // namespace saddlecheck::pl_hidden
