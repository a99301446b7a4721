#include "saddlecheck/tools/formula/value_range.hpp"

#include <map>
#include <set>

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/problem/formula_program.hpp"
#include "saddlecheck/tools/formula/cell.hpp"

namespace saddlecheck {
namespace {

using Kind = Formula::Kind;
using End = std::optional<Real>;

constexpr std::int64_t most_range_work = 300'000'000;
constexpr int most_cuts_in_a_row = 60;

[[noreturn]] void fail_outside_domain() { throw Undecided("a formula may be undefined"); }

ValueRange rounded_outwards(const End& low, const End& high, bool is_positive = false) {
  ValueRange range{low ? End(lower_end(*low)) : End(), high ? End(upper_end(*high)) : End()};
  range.is_positive = is_positive || (range.low && *range.low > 0);
  return range;
}

template <class Function>
End mapped(const End& end, Function function) {
  return end ? End(function(*end)) : End();
}

template <class Function>
End joined(const End& a, const End& b, Function function) {
  return a && b ? End(function(*a, *b)) : End();
}

ValueRange negated(const ValueRange& a) {
  return rounded_outwards(mapped(a.high, std::negate()), mapped(a.low, std::negate()));
}

ValueRange sum(const ValueRange& a, const ValueRange& b) {
  return rounded_outwards(joined(a.low, b.low, std::plus()), joined(a.high, b.high, std::plus()),
                          (a.is_positive && b.is_never_negative()) || (b.is_positive && a.is_never_negative()));
}

ValueRange greater(const ValueRange& a, const ValueRange& b) {
  const auto larger = [](const Real& x, const Real& y) { return max(x, y); };
  return rounded_outwards(a.low && b.low ? larger(*a.low, *b.low)
                          : a.low        ? a.low
                                         : b.low,
                          joined(a.high, b.high, larger), a.is_positive || b.is_positive);
}

ValueRange size_of(const ValueRange& a) { return greater(greater(a, negated(a)), {0, 0}); }

// An infinite end times 0 is 0, since no member of a range is infinite.
ValueRange product(const ValueRange& a, const ValueRange& b) {
  std::vector<Real> corners;
  std::set<int> infinities;
  for (const auto& [x, x_side] : {std::pair(a.low, -1), std::pair(a.high, 1)}) {
    for (const auto& [y, y_side] : {std::pair(b.low, -1), std::pair(b.high, 1)}) {
      const Real corner = x.value_or(x_side) * y.value_or(y_side);
      if ((x && y) || corner == 0) {
        corners.push_back(corner);
      } else {
        infinities.insert(corner > 0 ? 1 : -1);
      }
    }
  }
  const auto end = [&](int side) -> End {
    if (infinities.contains(side) || corners.empty()) return {};
    Real extreme = corners.front();
    for (const Real& corner : corners) extreme = side < 0 ? min(extreme, corner) : max(extreme, corner);
    return extreme;
  };
  return rounded_outwards(end(-1), end(1), a.is_positive && b.is_positive);
}

ValueRange reciprocal(const ValueRange& a) {
  if (!a.is_positive && negated(a).is_positive) return negated(reciprocal(negated(a)));
  if (!a.is_positive) fail_outside_domain();
  return rounded_outwards(a.high ? 1 / *a.high : Real(0), a.low && *a.low > 0 ? End(1 / *a.low) : End(), true);
}

// Far ends are given up, since they could not be written as fractions.
ValueRange exponential(const ValueRange& a) {
  constexpr int far = 4000;
  return rounded_outwards(a.low && *a.low > -far ? exp(min(*a.low, far)) : Real(0),
                          a.high && *a.high < far ? End(exp(max(*a.high, -far))) : End(), true);
}

ValueRange logarithm(const ValueRange& a) {
  if (!a.is_positive) fail_outside_domain();
  return rounded_outwards(a.low && *a.low > 0 ? End(log(*a.low)) : End(),
                          mapped(a.high, [](const Real& x) { return log(x); }));
}

ValueRange power(const ValueRange& a, const ValueRange& b) {
  if (!b.is_bounded() || *b.low != *b.high) return exponential(product(b, logarithm(a)));
  const Real& exponent = *b.low;
  if (exponent == 0) return rounded_outwards(1, 1);
  if (exponent < 0) return reciprocal(power(a, negated(b)));
  const std::optional<std::int64_t> whole = exponent.as_integer();
  if (!whole && !a.is_never_negative()) fail_outside_domain();
  const ValueRange base = whole && *whole % 2 == 0 ? size_of(a) : a;
  const auto raised = [&](const Real& x) { return pow(x, exponent); };
  return rounded_outwards(mapped(base.low, raised), mapped(base.high, raised), base.is_positive);
}

ValueRange wave(Kind kind, const ValueRange& a) {
  if (!a.is_bounded()) return {-1, 1};
  const Real values = compute(kind, hull(*a.low, *a.high), Real(0));
  return rounded_outwards(values, values);
}

// For a rising function with values from -1 to 1.
ValueRange saturating(Kind kind, const ValueRange& a) {
  const auto at = [&](const End& end, int limit) { return end ? compute(kind, *end, *end) : Real(limit); };
  return rounded_outwards(at(a.low, -1), at(a.high, 1), a.is_positive);
}

// An infinite range is cut at 0, and then ever further out.
std::array<ValueRange, 2> halves(const ValueRange& a) {
  const Real cut = a.is_bounded() ? (*a.low + *a.high) / 2
                   : a.low        ? *a.low + abs(*a.low) + 1
                   : a.high       ? *a.high - abs(*a.high) - 1
                                  : Real(0);
  return {rounded_outwards(a.low, cut), rounded_outwards(cut, a.high)};
}

// Derivatives are full of products such as (6 * cos(x)) * cos(x), in which the square must be seen.
class Ranger {
 public:
  struct Part {
    int id;                     // the same for parts that are written alike
    std::map<int, int> powers;  // of its factors, by their ids
  };

  Part leaf(const Formula& part, const RangeBox& box) {
    const bool is_variable = part.kind() == Kind::variable;
    const std::tuple key(part.kind(), is_variable ? part.index() : static_cast<int>(ranges_.size()), 0);
    return alone(key,
                 [&] { return is_variable ? box.at(part.index()) : rounded_outwards(value_of(part), value_of(part)); });
  }

  Part operation(Kind kind, const Part& a, const Part& b) {
    constexpr std::size_t most_factors = 16;
    const std::tuple key(kind, a.id, b.id);
    if (kind != Kind::multiply || a.powers.size() + b.powers.size() > most_factors)
      return alone(key, [&] { return range_of(kind, ranges_[a.id], ranges_[b.id]); });
    std::map<int, int> powers = a.powers;
    for (const auto& [id, exponent] : b.powers) powers[id] += exponent;
    const Part whole = alone(key, [&] {
      ValueRange range = rounded_outwards(1, 1);
      for (const auto& [id, exponent] : powers) range = product(range, power(ranges_[id], {exponent, exponent}));
      return range;
    });
    return {whole.id, powers};
  }

  const ValueRange& range(const Part& part) const { return ranges_[part.id]; }

 private:
  template <class Find>
  Part alone(const std::tuple<Kind, int, int>& key, Find find) {
    const auto [entry, is_new] = ids_.try_emplace(key, ranges_.size());
    if (is_new) ranges_.push_back(find());
    return {entry->second, {{entry->second, 1}}};
  }

  std::map<std::tuple<Kind, int, int>, int> ids_;
  std::vector<ValueRange> ranges_;
};

}  // namespace

ValueRange ValueRange::between(const Real& low, const Real& high) { return rounded_outwards(low, high); }

ValueRange range_of(Kind kind, const ValueRange& a, const ValueRange& b) {
  switch (kind) {
    case Kind::negate:
      return negated(a);
    case Kind::sqrt:
      return power(a, {Real(1) / 2, Real(1) / 2});
    case Kind::exp:
      return exponential(a);
    case Kind::log:
      return logarithm(a);
    case Kind::sin:
    case Kind::cos:
      return wave(kind, a);
    case Kind::tanh:
    case Kind::sign:
      return saturating(kind, a);
    case Kind::abs:
      return size_of(a);
    case Kind::add:
      return sum(a, b);
    case Kind::subtract:
      return sum(a, negated(b));
    case Kind::multiply:
      return &a == &b ? power(a, {2, 2}) : product(a, b);
    case Kind::divide:
      return product(a, reciprocal(b));
    case Kind::power:
      return power(a, b);
    case Kind::min:
      return negated(greater(negated(a), negated(b)));
    case Kind::max:
      return greater(a, b);
    case Kind::number:
    case Kind::pi:
    case Kind::variable:
      break;
  }
  throw std::logic_error("a leaf of a formula is not an operation");
}

std::vector<ValueRange> ranges_over(const std::vector<Formula>& formulas, const RangeBox& box) {
  Ranger ranger;
  const auto leaf = [&](const Formula& part) { return ranger.leaf(part, box); };
  std::vector<ValueRange> ranges;
  for (const Ranger::Part& part : interpret(formulas, leaf, std::bind_front(&Ranger::operation, &ranger)))
    ranges.push_back(ranger.range(part));
  return ranges;
}

bool holds_throughout(const std::vector<Formula>& formulas, const RangeBox& box,
                      const std::function<bool(const std::vector<ValueRange>&)>& test) {
  const std::int64_t end = real_work() + most_range_work;
  const Indices variables = variables_in(formulas);
  // The variables take turns to be cut.
  const std::function<bool(RangeBox, int)> holds = [&](RangeBox cell, int cuts) {
    try {
      if (test(ranges_over(formulas, cell))) return true;
    } catch (const Undecided&) {
      // A smaller cell may settle it.
    }
    if (variables.empty() || cuts == most_cuts_in_a_row || real_work() > end) return false;
    ValueRange& side = cell[variables[cuts % variables.size()]];
    return std::ranges::all_of(halves(side), [&](const ValueRange& half) {
      side = half;
      return holds(cell, cuts + 1);
    });
  };
  return holds(box, 0);
}

bool is_defined_throughout(const std::vector<Formula>& formulas, const RangeBox& box) {
  return holds_throughout(formulas, box, [](const auto& /*ranges*/) { return true; });
}

Indices variables_in(const std::vector<Formula>& formulas) {
  std::set<int> found;
  for (const Formula& part : parts_in_order(formulas)) {
    if (part.kind() == Kind::variable) found.insert(part.index());
  }
  return {found.begin(), found.end()};
}

}  // namespace saddlecheck
