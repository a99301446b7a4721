#include "saddlecheck/engine/prove/chart.hpp"

namespace saddlecheck::sdp {
namespace {

Region inside_of(const Region& region) {
  Region inside = region;
  inside.forget_integers();
  for (const Multivariate& end : closed_ends(region)) inside.require(end, signs::positive);
  return inside;
}

Split by_sign(const Multivariate& p) {
  return {p, {{.high = 0, .high_is_open = true}, {0, 0}, {.low = 0, .low_is_open = true}}};
}

struct Bound {
  RationalFunction value;
  Multivariate condition;
};

class Charter {
 public:
  explicit Charter(const Region& region) : chart_{inside_of(region)} {
    for (const auto& [p, allowed] : chart_.inside.conditions())
      (allowed == signs::zero ? chart_.equations : left_).push_back(chart_.inside.signs(p).negative ? -p : p);
  }

  Chart run() && {
    std::vector<int> order = chart_.inside.order();
    std::erase_if(order, [&](int x) { return chart_.inside.solved().contains(x); });
    // The last variable is bounded in terms of all the others, so those are chosen from the last to the first.
    for (auto end = order.end(); end != order.begin(); --end) {
      const auto linear = std::find_if(std::reverse_iterator(end), order.rend(), [&](int x) {
        return std::ranges::all_of(left_, [&](const Multivariate& p) { return p.degree_in(x) == 0 || is_bound(p, x); });
      });
      if (linear != order.rend()) std::rotate(linear.base() - 1, linear.base(), end);
      add_coordinate(*(end - 1));
    }
    for (const int x : order) {
      RationalFunction& parameter = chart_.coordinates.at(x).parameter;
      parameter = substitute(parameter, [&](int y) {
        return y == x ? RationalFunction::variable(x) : chart_.coordinates.at(y).parameter;
      });
    }
    std::erase_if(chart_.inequalities, [&](const Multivariate& p) { return is_plainly_positive(p); });
    return std::move(chart_);
  }

 private:
  bool is_bound(const Multivariate& p, int x) const {
    return p.degree_in(x) == 1 && is_strict(chart_.inside.signs(p.coefficients_in(x)[1]));
  }

  bool is_plainly_positive(const Multivariate& p) const {
    const RationalFunction f = chart_.in_coordinates(p);
    const auto has_positive_terms = [&](const Multivariate& q) {
      return std::ranges::all_of(q.terms(), [](const Multivariate::Term& term) { return term.factor > 0; }) &&
             std::ranges::all_of(q.variables(), [&](int x) { return chart_.coordinates.at(x).is_positive; });
    };
    return has_positive_terms(f.numerator()) && std::ranges::all_of(f.denominator(), has_positive_terms, &Factor::base);
  }

  // The tightest, where that is plain, and else the simplest. The others remain as inequalities.
  std::optional<Bound> best_of(std::vector<Bound> bounds, int direction) {
    if (bounds.empty()) return std::nullopt;
    std::ranges::stable_sort(bounds, {}, [](const Bound& bound) { return bound.condition.terms().size(); });
    const auto beats = [&](const Bound& a, const Bound& b) {
      return !chart_.inside.signs(direction * (a.value - b.value)).negative;
    };
    std::size_t best = 0;
    for (std::size_t k = 1; k < bounds.size(); ++k) best = beats(bounds[k], bounds[best]) ? k : best;
    for (const Bound& other : bounds) {
      if (!beats(bounds[best], other)) chart_.inequalities.push_back(other.condition);
    }
    return bounds[best];
  }

  // Its parameter is left in terms of its own coordinate and the earlier parameters.
  void add_coordinate(int x) {
    std::vector<Bound> lows;
    std::vector<Bound> highs;
    for (const Multivariate& p : left_) {
      if (is_bound(p, x)) {
        const std::vector<Multivariate> c = p.coefficients_in(x);
        (chart_.inside.signs(c[1]).positive ? lows : highs).push_back({-RationalFunction(c[0]) / c[1], p});
      } else if (p.degree_in(x) > 0) {
        chart_.inequalities.push_back(p);
      }
    }
    std::erase_if(left_, [&](const Multivariate& p) { return p.degree_in(x) > 0; });
    const std::optional<Bound> low = best_of(std::move(lows), 1);
    std::optional<Bound> high = best_of(std::move(highs), -1);
    if (low && high && chart_.inside.signs(high->value - low->value) != signs::positive)
      chart_.inequalities.push_back(std::exchange(high, std::nullopt)->condition);
    const RationalFunction u = RationalFunction::variable(x);
    chart_.coordinates[x] = low && high ? Chart::Coordinate{(u - low->value) / (high->value - u),
                                                            (low->value + high->value * u) / (1 + u), true}
                            : low       ? Chart::Coordinate{u - low->value, low->value + u, true}
                            : high      ? Chart::Coordinate{high->value - u, high->value - u, true}
                                        : Chart::Coordinate{u, u, false};
  }

  Chart chart_;
  std::vector<Multivariate> left_;  // the positive conditions on the variables that have no coordinate yet
};

}  // namespace

RationalFunction Chart::in_coordinates(const RationalFunction& f) const {
  return substitute(inside.reduce(f), [&](int x) { return coordinates.at(x).parameter; });
}

RationalFunction Chart::in_parameters(const RationalFunction& f) const {
  return substitute(f, [&](int x) { return coordinates.at(x).quantity; });
}

std::vector<Multivariate> closed_ends(const Region& region) {
  std::vector<Multivariate> ends;
  for (const auto& [p, allowed] : region.conditions()) {
    const Signs possible = region.signs(p);
    if (possible == signs::at_least_zero || possible == signs::at_most_zero) ends.push_back(possible.negative ? -p : p);
  }
  return ends;
}

std::optional<Split> obstacle_to_chart(const Region& region) {
  for (const auto& [p, allowed] : region.conditions()) {
    if (region.signs(p) == signs::not_zero) return by_sign(p);
    for (const Factor& factor : region.factors_of(p).factors) {
      const Signs own = region.signs(factor.base);
      if (factor.base != p && (allowed == signs::zero ? own.zero : own.negative && own.positive))
        return by_sign(factor.base);
    }
  }
  try {
    inside_of(region);
    return std::nullopt;
  } catch (const EmptyRegion&) {
    return by_sign(closed_ends(region).front());
  }
}

Chart chart_of(const Region& region) { return Charter(region).run(); }

}  // namespace saddlecheck::sdp
