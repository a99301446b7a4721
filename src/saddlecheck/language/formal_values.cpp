#include "saddlecheck/language/formal_values.hpp"

#include <algorithm>

#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

using Held = FormalValues::Held;
using Number = FormalValues::Number;
using Formal = std::variant<FormalPoint, Number>;

constexpr std::int64_t max_exponent = 200;
constexpr std::size_t max_products = 5000;

template <class Kind>
Kind* held(const Held& value) {
  return value.shape == Shape::formal ? std::get_if<Kind>(static_cast<Formal*>(value.handle.get())) : nullptr;
}

Held holding(Formal formal) { return {Shape::formal, std::make_shared<Formal>(std::move(formal))}; }

// It is a known number, or depends only on the parameter.
bool is_known(const Held& value) {
  const Number* number = held<Number>(value);
  return value.shape == Shape::number || (number != nullptr && !number->is_root && number->entries.size() == 1 &&
                                          number->entries.front().is_constant());
}

// Equal, or in the very same interval: a proof holds throughout its intervals, and so for both.
bool look_alike(const Coefficient& a, const Coefficient& b) {
  if (a.is_exact() || b.is_exact()) return a.is_same(b);
  const auto ends = [](const Real& x) {
    return std::pair(exact_below(x, 2 * Precision::bits()), exact_above(x, 2 * Precision::bits()));
  };
  return ends(a.constant()) == ends(b.constant());
}

bool look_alike(const Combination& a, const Combination& b) {
  return std::ranges::equal(a.terms(), b.terms(), [](const Combination::Term& p, const Combination::Term& q) {
    return p.index == q.index && look_alike(p.factor, q.factor);
  });
}

bool numbers_look_alike(const FormalNumber& a, const FormalNumber& b) {
  using Product = FormalNumber::Product;
  return look_alike(a.constant, b.constant) && look_alike(a.values, b.values) &&
         std::ranges::equal(a.products, b.products, [](const Product& p, const Product& q) {
           return look_alike(p.factor, q.factor) && look_alike(p.a, q.a) && look_alike(p.b, q.b);
         });
}

Coefficient reciprocal(const Coefficient& c) {
  if (!c.is_constant() && !c.is_never_zero()) throw NotFormal("this divisor may be 0");
  return 1 / c;
}

}  // namespace

Held FormalValues::hold(FormalPoint point) { return holding(std::move(point)); }

Held FormalValues::hold(FormalNumber number) {
  if (number.is_constant() && number.constant.is_constant()) return number.constant.constant();
  if (number.products.size() > max_products) throw NotFormal("this sum has too many terms");
  return holding(Number{{std::move(number)}});
}

bool FormalValues::is_point(const Held& value) { return held<FormalPoint>(value) != nullptr; }
bool FormalValues::is_root(const Held& value) { return held<Number>(value) != nullptr && held<Number>(value)->is_root; }

FormalPoint FormalValues::point(const Held& value) {
  if (const FormalPoint* point = held<FormalPoint>(value)) return *point;
  const bool is_zero = value.shape == Shape::number
                           ? value.number.is_exact_zero()
                           : value.shape == Shape::vector && std::ranges::all_of(value.entries, &Real::is_exact_zero);
  if (!is_zero) throw NotFormal("a point meets a number or a known vector, and so needs entries");
  return {};
}

Coefficient FormalValues::coefficient(const Held& value) {
  if (!is_known(value)) throw NotFormal("this needs a number that does not depend on the points");
  return value.shape == Shape::number ? value.number : held<Number>(value)->entries.front().constant;
}

FormalNumber FormalValues::merged(const Held& value) {
  Number& number = *held<Number>(value);
  if (number.entries.size() == 1) return number.entries.front();
  if (!number.merged) number.merged = case_.extreme(number.is_max, number.entries);
  return *number.merged;
}

FormalNumber FormalValues::number(const Held& value) {
  if (value.shape == Shape::number) return {value.number};
  if (held<Number>(value) == nullptr) throw NotFormal("this needs the entries of a point or a vector");
  if (is_root(value)) throw NotFormal("a norm can only be scaled, squared, or compared with a norm or a constant");
  return merged(value);
}

FormalNumber FormalValues::radicand(const Held& value) {
  if (is_root(value)) return merged(value);
  if (!is_known(value) || !coefficient(value).is_never_negative()) {
    throw NotFormal("a norm can only be compared with a norm or with a constant that is not negative");
  }
  return square(coefficient(value));
}

Held FormalValues::scaled(const Coefficient& factor, const Held& value) {
  if (is_point(value)) return hold(factor * point(value));
  if (is_root(value) && factor.is_never_negative())
    return holding(Number{{square(factor) * radicand(value)}, false, true});
  return hold(factor * number(value));
}

Held FormalValues::extreme(bool is_max, const Held& a, const Held& b) {
  if (is_known(a) && is_known(b)) {
    const Coefficient gap = coefficient(a) - coefficient(b);
    if (!gap.is_never_negative() && !(-gap).is_never_negative())
      throw NotFormal("which is larger depends on the parameter");
    return gap.is_never_negative() == is_max ? a : b;
  }
  Number result{{}, is_max, is_root(a) || is_root(b)};
  for (const Held* part : {&a, &b}) {
    const Number* own = held<Number>(*part);
    if (own != nullptr && own->is_max == is_max && own->is_root == result.is_root) {
      result.entries.insert(result.entries.end(), own->entries.begin(), own->entries.end());
    } else {
      result.entries.push_back(result.is_root ? radicand(*part) : number(*part));
    }
  }
  if (result.entries.size() > max_goals) throw NotFormal("this min or max has too many entries");
  return holding(std::move(result));
}

Held FormalValues::power(const Held& base, const Held& exponent) {
  const std::optional<std::int64_t> times =
      exponent.shape == Shape::number ? exponent.number.as_integer() : std::nullopt;
  if (times == 1) return base;
  if (times == 2 && is_root(base)) return hold(radicand(base));
  if (!times || std::abs(*times) > max_exponent || !is_known(base)) throw NotFormal("this power is not linear");
  Coefficient result = 1;
  for (std::int64_t k = 0; k < std::abs(*times); ++k) result = result * coefficient(base);
  return hold(FormalNumber(*times < 0 ? reciprocal(result) : result));
}

Held FormalValues::operate(Op op, const Held& a, const Held& b) {
  const bool has_point = is_point(a) || is_point(b);
  switch (ArithmeticOp(op)) {
    case ArithmeticOp::add:
      return has_point ? hold(point(a) + point(b)) : hold(number(a) + number(b));
    case ArithmeticOp::subtract:
      return has_point ? hold(point(a) - point(b)) : hold(number(a) - number(b));
    case ArithmeticOp::negate:
      return scaled(-1, a);
    case ArithmeticOp::divide:
      return scaled(reciprocal(coefficient(b)), a);
    case ArithmeticOp::multiply:
      if (!is_known(a) && !is_known(b)) throw NotFormal("both factors depend on the points");
      return is_known(a) ? scaled(coefficient(a), b) : scaled(coefficient(b), a);
    case ArithmeticOp::norm:
      if (!has_point) break;
      return holding(Number{{sqnorm(point(a))}, false, true});
    case ArithmeticOp::sqnorm:
    case ArithmeticOp::dot:
    case ArithmeticOp::matrix_product:
      if (!has_point) break;
      return hold(dot(point(a), point(b)));
    case ArithmeticOp::power:
      if (has_point) break;
      return power(a, b);
    case ArithmeticOp::square:
      if (has_point) break;
      return power(a, Real(2));
    case ArithmeticOp::minimum:
    case ArithmeticOp::maximum:
      if (has_point) break;
      return extreme(op == Op::maximum, a, b);
    case ArithmeticOp::abs:
      if (has_point) break;
      return is_root(a) ? a : extreme(true, a, scaled(-1, a));
    case ArithmeticOp::sqrt:
      if (has_point) break;
      if (is_known(a) || !is_sum_of_squares(number(a))) throw NotFormal("this square root is not a norm");
      return holding(Number{{number(a)}, false, true});
    case ArithmeticOp::sum:
    case ArithmeticOp::least:
    case ArithmeticOp::greatest:
      if (has_point) break;
      return a;
    case ArithmeticOp::times_pi:
    case ArithmeticOp::exp:
    case ArithmeticOp::log:
    case ArithmeticOp::sin:
    case ArithmeticOp::cos:
    case ArithmeticOp::tanh:
    case ArithmeticOp::sign:
    case ArithmeticOp::transpose:
    case ArithmeticOp::softmax:
    case ArithmeticOp::kl:
      break;
  }
  throw NotFormal(has_point ? "this needs the entries of a point" : "this function is not linear");
}

bool FormalValues::are_alike(const Held& a, const Held& b) {
  if (is_point(a) && is_point(b)) return look_alike(point(a), point(b));
  const Number* first = held<Number>(a);
  const Number* second = held<Number>(b);
  return first != nullptr && second != nullptr && first->is_max == second->is_max &&
         first->is_root == second->is_root && std::ranges::equal(first->entries, second->entries, numbers_look_alike);
}

}  // namespace saddlecheck
