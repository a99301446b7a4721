// The arithmetic of the claim language on numbers, vectors and matrices. The result may be one of the operands.
#pragma once

#include "saddlecheck/language/program.hpp"
#include "saddlecheck/language/value.hpp"

namespace saddlecheck {

// Calls use(function) with what a binary operation does to two entries.
template <class S, class Use>
[[gnu::always_inline]] inline auto with_binary(Op op, Use use) {
  switch (BinaryOp(op)) {
    case BinaryOp::add:
      return use([](const S& x, const S& y) -> S { return x + y; });
    case BinaryOp::subtract:
      return use([](const S& x, const S& y) -> S { return x - y; });
    case BinaryOp::multiply:
      return use([](const S& x, const S& y) -> S { return x * y; });
    case BinaryOp::divide:
      return use([](const S& x, const S& y) -> S { return x / y; });
    case BinaryOp::power:
      return use([](const S& x, const S& y) -> S { return pow(x, y); });
    case BinaryOp::minimum:
      return use([](const S& x, const S& y) -> S { return min(x, y); });
    case BinaryOp::maximum:
      return use([](const S& x, const S& y) -> S { return max(x, y); });
  }
  fail_family(op);
}

// The same for a unary operation.
template <class S, class Use>
[[gnu::always_inline]] inline auto with_unary(Op op, Use use) {
  switch (UnaryOp(op)) {
    case UnaryOp::negate:
      return use([](const S& x) -> S { return -x; });
    case UnaryOp::square:
      return use([](const S& x) -> S { return square(x); });
    case UnaryOp::times_pi:
      return use([](const S& x) -> S { return x * pi<S>(); });
    case UnaryOp::sqrt:
      return use([](const S& x) -> S { return sqrt(x); });
    case UnaryOp::exp:
      return use([](const S& x) -> S { return exp(x); });
    case UnaryOp::log:
      return use([](const S& x) -> S { return log(x); });
    case UnaryOp::sin:
      return use([](const S& x) -> S { return sin(x); });
    case UnaryOp::cos:
      return use([](const S& x) -> S { return cos(x); });
    case UnaryOp::tanh:
      return use([](const S& x) -> S { return tanh(x); });
    case UnaryOp::abs:
      return use([](const S& x) -> S { return abs(x); });
    case UnaryOp::sign:
      return use([](const S& x) -> S { return sign(x); });
  }
  fail_family(op);
}

// A binary or unary operation on numbers; a unary one ignores b.
template <class S>
S of_numbers(Op op, const S& a, const S& b) {
  if (family_of(op) == Family::unary) return with_unary<S>(op, [&](auto function) { return function(a); });
  return with_binary<S>(op, [&](auto function) { return function(a, b); });
}

template <class S>
[[noreturn, gnu::noinline]] void fail_shapes(const Value<S>& a, const Value<S>& b) {
  throw ShapeError("the shapes differ: " + describe(a) + " and " + describe(b));
}

// Of two numeric values, the one whose shape their entrywise result has.
template <class S>
[[gnu::always_inline]] inline const Value<S>& wider_of(const Value<S>& a, const Value<S>& b) {
  if (a.shape == Shape::number) return b;
  if (b.shape == Shape::number) return a;
  if (a.shape != b.shape || a.entries.size() != b.entries.size() ||
      (a.shape == Shape::matrix && a.columns != b.columns)) {
    fail_shapes(a, b);
  }
  return a;
}

// Gives `to` the shape of `like`, with entry(i) as its i-th entry.
template <class S, class Entry>
[[gnu::always_inline]] inline void set_entries(Value<S>& to, const Value<S>& like, Entry entry) {
  if (like.shape == Shape::number) return to.set(entry(0));
  const int size = like.entries.size();
  if (to.entries.size() != size) to.entries = Vector<S>(size);
  S* const entries = to.entries.begin();
  for (int i = 0; i < size; ++i) entries[i] = entry(i);
  to.columns = like.columns;
  to.shape = like.shape;
}

template <class S, class Function>
[[gnu::always_inline]] inline void entrywise(Value<S>& to, const Value<S>& a, const Value<S>& b, Function function) {
  const S* const x = a.entries.begin();
  const S* const y = b.entries.begin();
  if (a.shape == Shape::number) {
    if (b.shape == Shape::number) return to.set(function(a.number, b.number));
    set_entries(to, b, [&](int i) { return function(a.number, y[i]); });
  } else if (b.shape == Shape::number) {
    set_entries(to, a, [&](int i) { return function(x[i], b.number); });
  } else {
    set_entries(to, wider_of(a, b), [&](int i) { return function(x[i], y[i]); });
  }
}

// Operations on one value ignore b.
template <class S>
void whole_array_operation(Op op, Value<S>& to, const Value<S>& a, const Value<S>& b);

template <class S>
void derivative_operation(Op op, Value<S>& to, const Value<S>& a, const Value<S>& b, const Value<S>& c);

// Sums and multiples of functions, operators and games.
template <class S>
Value<S> combine_oracles(Op op, const Value<S>& a, const Value<S>& b);

}  // namespace saddlecheck
