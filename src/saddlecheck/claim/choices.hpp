// The parameters from which a generator builds an object. Sampling picks them at random, search moves them, and
// shrinking simplifies them. A generator must build a member of its class from any values within the ranges.
#pragma once

#include <span>
#include <string_view>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

struct Range {
  enum class Kind {
    size,         // an integer; small ones are likelier, and simpler
    dimension,    // a size that is mostly very small, and that trace search may raise
    option,       // one of several cases; 0 is the simplest
    linear,       // a real; the nearest to 0 is the simplest
    logarithmic,  // a positive real; the nearest to 1 is the simplest
  };

  Kind kind;
  double low;
  double high;
  double chance = 0;  // of an option other than 0, or of a size that may pass `usual`
  // An entry of a table of answers. It is never sampled; it arrives holding a suggestion, and only search moves it.
  bool is_answer = false;
  double usual = HUGE_VAL;

  bool is_size() const { return kind == Kind::size || kind == Kind::dimension; }
  bool is_continuous() const { return kind == Kind::linear || kind == Kind::logarithmic; }
  double clamp(double value) const { return value < low ? low : value > high ? high : value; }
  double simplest() const { return clamp(kind == Kind::logarithmic ? 1 : 0); }
};

// What stands behind a case's oracles. With `both`, formulas suggest the answers of tables.
enum class Backing { formulas, both, tables };

class Samplers;

class ChoiceSource {
 public:
  virtual ~ChoiceSource() = default;

  virtual const Samplers& samplers() const = 0;
  virtual Backing backing() const { return Backing::formulas; }
  // Starts the case again, so that it makes the same choices.
  virtual void rewind() = 0;
  // Announces a draw. `series` counts the distinct names before this one; it is a shortcut, and the name is the key.
  virtual void begin(std::string_view name, int series, int occurrence) = 0;
  virtual void choose(const Range& range, std::span<double> values) = 0;
};

// Every value is a double, taken exactly: an object built from them in `Real` is exact.
template <class S>
class Choices {
 public:
  explicit Choices(ChoiceSource& source) : source_(&source) {}

  int size(int low, int high) { return static_cast<int>(one({Range::Kind::size, 1.0 * low, 1.0 * high})); }
  // Mostly up to `usual`, and now and then anywhere up to `high`, or `high` itself.
  int size(int low, int high, int usual) {
    return static_cast<int>(one({Range::Kind::size, 1.0 * low, 1.0 * high, 0.25, false, 1.0 * usual}));
  }
  int dimension(int high) { return static_cast<int>(one({Range::Kind::dimension, 1, 1.0 * high, 0.03, false, 4})); }
  int option(int count) { return option(count, 1 - 1.0 / count); }
  int option(int count, double chance_of_other) {
    return static_cast<int>(one({Range::Kind::option, 0, count - 1.0, chance_of_other}));
  }
  // False is the simpler answer.
  bool chance(double probability) { return one({Range::Kind::option, 0, 1, probability}) != 0; }

  S real(double low, double high) { return convert<S>(one({Range::Kind::linear, low, high})); }
  S scale(double low, double high) { return convert<S>(one({Range::Kind::logarithmic, low, high})); }
  Vector<S> reals(int count, double low, double high) { return many(count, {Range::Kind::linear, low, high}); }
  Vector<S> scales(int count, double low, double high) { return many(count, {Range::Kind::logarithmic, low, high}); }

  // Row by row, so that a smaller matrix is a corner of a larger one.
  Matrix<S> matrix(int rows, int columns, double low, double high) {
    Matrix<S> result(rows, columns);
    for (int i = 0; i < rows; ++i) {
      Vector<S> row = reals(columns, low, high);
      for (int j = 0; j < columns; ++j) result(i, j) = std::move(row[j]);
    }
    return result;
  }

  // The free part of an oracle's answer, in multiples of `unit`; and whether an answer has such a part at all.
  Vector<S> answer(const Vector<S>& suggestion, const S& unit) {
    constexpr double far = 0x1p14;
    Vector<double> values = convert<double>(suggestion / unit);
    source_->choose({Range::Kind::linear, -far, far, 0, true}, {values.begin(), values.end()});
    return unit * convert<S>(values);
  }
  bool keeps(bool suggestion) { return one({Range::Kind::option, 0, 1, 0, true}, suggestion ? 1 : 0) != 0; }

 private:
  double one(const Range& range, double value = 0) {
    source_->choose(range, {&value, 1});
    return value;
  }

  Vector<S> many(int count, const Range& range) {
    Vector<double> values(count);
    source_->choose(range, {values.begin(), values.end()});
    if constexpr (is_rigorous<S>) {
      return convert<S>(values);
    } else {
      return values;
    }
  }

  ChoiceSource* source_;
};

}  // namespace saddlecheck
