#include "saddlecheck/language/formal_lists.hpp"

#include "saddlecheck/language/containers.hpp"

namespace saddlecheck {
namespace {

using Held = Value<Real>;

bool has_entries(const Held& value) {
  return value.shape == Shape::vector || (value.shape == Shape::list && !value.items.empty() &&
                                          std::ranges::all_of(value.items, FormalValues::is_number));
}

// A number spreads over any index.
Held entry_of(const Held& value, int i) {
  if (value.shape == Shape::vector) return value.entries[i];
  return value.shape == Shape::list ? value.items[i] : value;
}

int count_of(const Held& value) {
  return value.shape == Shape::list ? static_cast<int>(value.items.size()) : value.entries.size();
}

template <class Function>
Held entrywise(const Held& a, const Held& b, Function function) {
  if (has_entries(a) && has_entries(b) && count_of(a) != count_of(b)) throw ShapeError("the sizes differ");
  Held list(Shape::list, nullptr);
  for (int i = 0; i < count_of(has_entries(a) ? a : b); ++i)
    list.items.push_back(function(entry_of(a, i), entry_of(b, i)));
  Held packed;
  pack(packed, list, false);
  return packed;
}

Held joined(FormalValues& values, Op op, const Held& list) {
  Held total = entry_of(list, 0);
  for (int i = 1; i < count_of(list); ++i) total = values.operate(op, total, entry_of(list, i));
  return total;
}

// u log(u / p), which is 0 where u is.
Held relative_entropy_term(FormalValues& values, const Held& u, const Held& p) {
  if (values.compare(Op::equal, u, Real(0)) && values.compare(Op::less_equal, Real(0), p)) return Real(0);
  const Held own = values.operate(Op::log, u, u);
  return values.operate(Op::multiply, u, values.operate(Op::subtract, own, values.operate(Op::log, p, p)));
}

}  // namespace

bool works_on_entries(const Held& a, const Held& b) {
  const auto fits = [](const Held& value) { return has_entries(value) || FormalValues::is_number(value); };
  return (has_entries(a) || has_entries(b)) && fits(a) && fits(b);
}

Held operate_on_entries(FormalValues& values, Op op, const Held& a, const Held& b) {
  const auto each = [&](Op inner, const Held& first, const Held& second) {
    return entrywise(first, second, [&](const Held& x, const Held& y) { return values.operate(inner, x, y); });
  };
  if (family_of(op) != Family::array) return each(op, a, b);
  switch (ArrayOp(op)) {
    case ArrayOp::sum:
    case ArrayOp::least:
    case ArrayOp::greatest:
      return joined(values, *joined_by(op), a);
    case ArrayOp::matrix_product:
      if (!has_entries(a) || !has_entries(b)) break;
      [[fallthrough]];
    case ArrayOp::dot:
    case ArrayOp::sqnorm:
      return joined(values, Op::add, each(Op::multiply, a, b));
    case ArrayOp::norm: {
      const Held squared = joined(values, Op::add, each(Op::multiply, a, a));
      return values.operate(Op::sqrt, squared, squared);
    }
    case ArrayOp::transpose:
      return a;
    case ArrayOp::softmax: {
      const Held weights = each(Op::exp, a, a);
      return each(Op::divide, weights, joined(values, Op::add, weights));
    }
    case ArrayOp::kl:
      return joined(values, Op::add,
                    entrywise(a, b, [&](const Held& u, const Held& p) { return relative_entropy_term(values, u, p); }));
  }
  throw ShapeError("@ cannot multiply a number by a vector");
}

}  // namespace saddlecheck
