#include "saddlecheck/claim/oracle/inclusion.hpp"

#include "saddlecheck/claim/classes/sets.hpp"

namespace saddlecheck {
namespace {

template <class S>
void overwrite(Vector<S>& whole, int first, const Vector<S>& part) {
  std::ranges::copy(part, whole.begin() + first);
}

// An exact point of the sphere near the direction of x, by stereographic projection.
template <class S>
Vector<S> exact_direction(const Vector<S>& x) {
  const int last = x.size() - 1;
  const Vector<S> t = x.segment(0, last) / exact_above(norm(x) + abs(x[last]), 12);
  const S length = sqnorm(t);
  return concatenate(2 * t, {x[last] < 0 ? length - 1 : 1 - length}) / (1 + length);
}

template <class S>
class Solver {
 public:
  Solver(Case<S>& c, const Inclusion<S>& problem)
      : case_(c), in_(problem), lead_(*problem.terms[0].oracle), x_dimension_(lead_.dimension - lead_.y_dimension) {}

  Vector<S> solve() {
    const auto has_table = [](const Oracle<S>& oracle) { return oracle.table.has_value(); };
    const auto lacks_formula = [](const Oracle<S>& oracle) { return oracle.formula.index() == 0; };
    std::optional<Vector<S>> z = any(lacks_formula) ? in_.anchor : with_formulas();
    if (!z) throw Rejected("this member has no such minimiser, root or saddle point, or none in closed form");
    for (const Term<S>& term : in_.terms) term.oracle->was_asked = true;
    return any(has_table) ? with_tables(*z) : *z;
  }

 private:
  template <class Test>
  bool any(Test test) const {
    return std::ranges::any_of(in_.terms, [&](const Term<S>& term) { return test(*term.oracle); }) ||
           std::ranges::any_of(in_.constraints, [&](const auto& constraint) { return test(*constraint.set); });
  }

  bool is_whole() const { return in_.count == lead_.dimension; }
  Vector<S> free_part(const Vector<S>& z) const { return z.segment(in_.first, in_.count); }
  static Vector<S> part_in(const typename Inclusion<S>::Constraint& constraint, const Vector<S>& z) {
    return z.segment(constraint.first, constraint.set->dimension);
  }

  Vector<S> flipped(Vector<S> gradient) const {
    for (int i = x_dimension_; i < gradient.size(); ++i) gradient[i] = -gradient[i];
    return gradient;
  }

  // The left side without the normal cones, from the formulas of the terms that `counts` accepts.
  template <class Counts>
  Vector<S> field(const Vector<S>& z, Counts counts) const {
    Vector<S> total = in_.stiffness * (z - in_.anchor);
    for (const auto& [weight, oracle] : in_.terms) {
      if (counts(*oracle)) total.add(weight, flipped(oracle->formula_gradient(z)));
    }
    return total;
  }
  Vector<S> field(const Vector<S>& z) const {
    return field(z, [](const Oracle<S>& /*oracle*/) { return true; });
  }

  // Only then is a solution of the inclusion also a minimiser or a saddle point.
  bool is_convex(const Term<S>& term) const {
    const Oracle<S>& oracle = *term.oracle;
    if (oracle.of.kind() == OracleKind::vector_field) return true;
    if (term.weight < 0) return false;
    if (in_.first >= x_dimension_ || (oracle.of.mu && *oracle.of.mu >= 0)) return true;
    if (oracle.table) return false;
    if (oracle.spline()) return oracle.spline()->is_convex();
    return std::ranges::all_of(oracle.ridge()->jacobians(), [&](const Matrix<S>& j) {
      return is_monotone(j.block(0, 0, x_dimension_, x_dimension_));
    });
  }
  bool all_convex() const {
    return std::ranges::all_of(in_.terms, [&](const Term<S>& term) { return is_convex(term); });
  }

  std::optional<Vector<S>> with_formulas() {
    if (auto z = at_a_centre()) return z;
    if (auto z = in_closed_form()) return z;
    return case_.is_generating() && plant() ? at_a_centre() : std::nullopt;
  }

  std::optional<Vector<S>> at_a_centre() const {
    if (!is_whole() || !is_exact_zero(in_.stiffness) || !all_convex()) return std::nullopt;
    for (const Term<S>& term : in_.terms) {
      const Oracle<S>& oracle = *term.oracle;
      const Vector<S>& z = oracle.spline() ? oracle.spline()->centre : oracle.ridge()->centre;
      Vector<S> moved = z - oracle.sampling_scale.length / oracle.sampling_scale.slope * field(z);
      for (const auto& constraint : in_.constraints) {
        overwrite(moved, constraint.first, constraint.set->set()->project(part_in(constraint, moved)));
      }
      if constexpr (is_rigorous<S>) {
        if (is_exact_zero(sqnorm(moved - z))) return z;
      } else {
        if (norm(moved - z) <= 1e-12 * oracle.sampling_scale.length) return z;
      }
    }
    return std::nullopt;
  }

  std::optional<Vector<S>> in_closed_form() const {
    // Two players' sets make one set only if both are boxes.
    std::optional<Box<S>> product;
    const Domain<S>* set = in_.constraints.empty() ? nullptr : in_.constraints[0].set->set();
    if (in_.constraints.size() == 2) {
      const auto* x = dynamic_cast<const Box<S>*>(set);
      const auto* y = dynamic_cast<const Box<S>*>(in_.constraints[1].set->set());
      if (x == nullptr || y == nullptr) return std::nullopt;
      set = &product.emplace(concatenate(x->lower(), y->lower()), concatenate(x->upper(), y->upper()));
    }
    const auto* box = dynamic_cast<const Box<S>*>(set);
    if (std::ranges::all_of(in_.terms, [](const Term<S>& term) { return term.oracle->spline(); })) {
      if (set != nullptr && box == nullptr) return std::nullopt;
      ShortList<WeightedSpline<S>, 4> splines;
      for (const auto& [weight, oracle] : in_.terms) splines.push_back({weight, oracle->spline()});
      return minimise<S>({splines.data(), splines.size()}, in_.stiffness, in_.anchor, box);
    }
    if (!std::ranges::all_of(in_.terms, [](const Term<S>& term) { return term.oracle->ridge(); }) || !all_convex())
      return std::nullopt;
    PiecewiseAffine<S> total(lead_.dimension);
    for (const auto& [weight, oracle] : in_.terms) total.add(weight, *oracle->ridge());
    total.flip_from(x_dimension_);
    for (int i = 0; i < lead_.dimension; ++i) total.matrix(i, i) += in_.stiffness;
    total.tilt.add(-in_.stiffness, in_.anchor);
    const std::optional<Vector<S>> part =
        (is_whole() ? total : total.restricted(in_.first, in_.count, in_.anchor)).zero(set);
    if (!part) return std::nullopt;
    Vector<S> z = in_.anchor;
    overwrite(z, in_.first, *part);
    return z;
  }

  // Draws a point and a normal there, and gives one formula that centre and the tilt that balances the rest.
  bool plant() {
    const auto movable = std::ranges::find_if(in_.terms, [](const Term<S>& term) {
      const ClassId id = term.oracle->of.id;
      return !term.oracle->was_asked && id != ClassId::bilinear && id != ClassId::smooth_pl && term.weight > 0;
    });
    if (movable == in_.terms.end() || !is_whole() || !is_exact_zero(in_.stiffness)) return false;
    Oracle<S>& oracle = *movable->oracle;
    Choices<S> choices = case_.choices("planted solution");
    const Vector<S> outside = oracle.sampling_scale.length * choices.reals(lead_.dimension, -2, 2);
    Vector<S> z = outside;
    Vector<S> normal(lead_.dimension);
    for (const auto& constraint : in_.constraints) {
      const Domain<S>& set = *constraint.set->set();
      const Vector<S> p = part_in(constraint, outside);
      const auto* ball = dynamic_cast<const Ball<S>*>(&set);
      const bool is_on_sphere = ball != nullptr && !set.contains(p);
      const Vector<S> nearest = is_on_sphere ? ball->radius() * exact_direction(p) : set.project(p);
      overwrite(z, constraint.first, nearest);
      overwrite(
          normal, constraint.first,
          is_on_sphere ? oracle.sampling_scale.length * choices.real(0, 2) / ball->radius() * nearest : p - nearest);
    }
    const auto others = field(z, [&](const Oracle<S>& other) { return &other != &oracle; });
    const Vector<S> tilt =
        flipped(-(others + oracle.sampling_scale.slope / oracle.sampling_scale.length * normal) / movable->weight);
    const auto move = [&](auto& formula) {
      formula.centre = z;
      formula.tilt = tilt;
    };
    oracle.spline() ? move(std::get<Spline<S>>(oracle.formula)) : move(std::get<PiecewiseAffine<S>>(oracle.formula));
    return oracle.of.id != ClassId::lipschitz_convex || oracle.formula_is_member();
  }

  // The table whose gradient is whatever balances the rest: best a set or a function that may have a kink there.
  Oracle<S>* balancing_term() const {
    Oracle<S>* best = nullptr;
    for (const auto& [weight, oracle] : in_.terms) {
      if (oracle->table && weight != 0 && (best == nullptr || !oracle->of.L)) best = oracle;
    }
    return best;
  }

  // The unknown is a point p. A fixed set turns it into the solution project(p), with the normal p - project(p).
  Vector<S> with_tables(const Vector<S>& suggested) {
    const auto is_table = [](const auto& constraint) { return constraint.set->table.has_value(); };
    const bool sets_balance = std::ranges::any_of(in_.constraints, is_table);
    const bool is_plain_minimum =
        in_.terms.size() == 1 && in_.terms[0].weight > 0 && in_.constraints.empty() && is_exact_zero(in_.stiffness);
    Oracle<S>* const balancing = sets_balance ? nullptr : balancing_term();
    if ((sets_balance ? !std::ranges::all_of(in_.constraints, is_table) : balancing == nullptr) ||
        !(is_plain_minimum || all_convex())) {
      throw Rejected("a table of answers cannot settle this minimiser");
    }
    const S rate = lead_.sampling_scale.slope / lead_.sampling_scale.length;
    Vector<S> z = suggested;
    Vector<S> total(lead_.dimension);
    if (sets_balance) {
      for (const auto& constraint : in_.constraints) {
        Oracle<S>& set = *constraint.set;
        overwrite(z, constraint.first, set.table->unknown("point", part_in(constraint, z), set.sampling_scale.length));
      }
    } else if (in_.constraints.empty()) {
      z = balancing->table->unknown("point", z, lead_.sampling_scale.length);
    } else {
      const Vector<S> p = balancing->table->unknown("projection of", z - field(z) / rate, lead_.sampling_scale.length);
      z = in_.constraints[0].set->set()->project(p);
      total = balancing->table->positive_factor("normal scale", rate) * (p - z);
    }

    total += field(z, [](const Oracle<S>& oracle) { return !oracle.table; });
    for (const auto& [weight, oracle] : in_.terms) {
      if (oracle->table && oracle != balancing) total.add(weight, oracle->add_row(z, std::nullopt));
    }
    for (const auto& constraint : in_.constraints) {
      if (sets_balance) constraint.set->table->add({part_in(constraint, z), -part_in(constraint, total), 0});
    }
    if (balancing != nullptr) {
      balancing->add_row(z, total / -std::ranges::find(in_.terms, balancing, &Term<S>::oracle)->weight, true);
      if (!all_convex()) balancing->table->mark_least();
    }
    return z;
  }

  Case<S>& case_;
  const Inclusion<S>& in_;
  Oracle<S>& lead_;
  int x_dimension_;
};

}  // namespace

template <class S>
Vector<S> solve(Case<S>& c, const Inclusion<S>& inclusion) {
  return Solver<S>(c, inclusion).solve();
}

#define INSTANTIATE(S) template Vector<S> solve(Case<S>&, const Inclusion<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
