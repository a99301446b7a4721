#include "saddlecheck/claim/oracle/oracles.hpp"

#include <array>

#include "saddlecheck/claim/classes/numbers.hpp"
#include "saddlecheck/claim/classes/sets.hpp"
#include "saddlecheck/problem/polytope.hpp"

namespace saddlecheck {
namespace {

constexpr int largest_dimension_drawn = 48;
constexpr int largest_ridge_function = 4;

// A class with another way of generating its members.
template <class Class, class Generate>
struct Regenerated : Class {
  Generate make;

  template <class S>
  typename Class::Object generate(Choices<S>& choices) const {
    return make(choices);
  }
};

template <class S, class Class, class Generate>
typename Class::Object draw_with(Case<S>& c, std::string_view name, bool repeats, const Class& of, Generate make) {
  const Regenerated<Class, Generate> regenerated{of, make};
  return repeats ? c.draw_next(name, regenerated) : c.draw(name, regenerated);
}

template <class S>
S power_of_two_near(const S& x) {
  const double size = to_double(x);
  return convert<S>(std::isnormal(size) ? std::exp2(std::ilogb(size)) : 1.0);
}

template <class S>
typename Oracle<S>::Set generate_set(Choices<S>& choices, const Oracle<S>& oracle) {
  const int d = oracle.dimension;
  const S diameter = exact_below(*oracle.of.bound, inward_bits);
  const Vector<S> corner = oracle.sampling_scale.centre(choices, d);
  if (d == 1 || !choices.chance(0.25)) {
    const Vector<S> sides = Vector<S>(d, 1) - choices.reals(d, 0, 1);
    const Vector<S> diagonal = diameter / max(exact_above(norm(sides), inward_bits), 1) * sides;
    const Vector<S> lower = corner - choices.real(0, 1) * diagonal;
    return std::make_shared<Box<S>>(lower, lower + diagonal);
  }
  std::vector<Vector<S>> vertices(choices.size(2, d + 3));
  for (Vector<S>& vertex : vertices) vertex = choices.reals(d, -1, 1);
  const S width = exact_above(sqrt(Polytope<S>(vertices).squared_diameter(Norm<S>::euclidean())), inward_bits);
  for (Vector<S>& vertex : vertices) vertex = corner + diameter / max(width, 1) * vertex;
  return std::make_shared<Polytope<S>>(std::move(vertices));
}

// However a sum is written, it is the same question: its terms go in the order of their draws, less those of weight 0.
template <class S>
Inclusion<S> in_normal_form(Inclusion<S> question) {
  Sum<S> terms;
  for (const Term<S>& term : question.terms) {
    if (!is_exact_zero(term.weight)) terms.push_back(term);
  }
  std::ranges::sort(terms, {}, [](const Term<S>& term) { return term.oracle->serial; });
  if (!terms.empty()) question.terms = std::move(terms);
  return question;
}

template <class S>
bool is_same_problem(const Inclusion<S>& a, const Inclusion<S>& b) {
  const auto same_set = [](const auto& x, const auto& y) { return x.set == y.set; };
  return a.first == b.first && a.count == b.count && is_exact_zero(a.stiffness) == is_exact_zero(b.stiffness) &&
         std::ranges::equal(a.terms, b.terms, {}, &Term<S>::oracle, &Term<S>::oracle) &&
         std::ranges::equal(a.constraints, b.constraints, same_set);
}

template <class S>
Vector<S> numbers_of(const Inclusion<S>& question) {
  Vector<S> numbers{question.stiffness};
  for (const Term<S>& term : question.terms) numbers.push_back(term.weight);
  return numbers;
}

}  // namespace

template <class S>
S Oracles<S>::unit(std::string_view name) {
  if (!case_.is_generating()) return 1;
  constexpr std::array nearby{1.0, 2.0, 0.5, 4.0, 0.25, 8.0, 0.125, 16.0, 0.0625};
  Choices<S> choices = case_.choices(name);
  const double factor = nearby[choices.option(nearby.size(), 0.5)];
  const int far = hints_.magnitudes.empty() ? 0 : choices.option(static_cast<int>(hints_.magnitudes.size()) + 1, 0.6);
  // Now and then a scale that nothing in the claim suggests. They are two options of many, so that search, which
  // tries options evenly, is not drawn to them.
  constexpr int lots = 64;
  const int lot = choices.option(lots);
  const double beyond = lot == lots - 1 ? 0x1p22 : lot == lots - 2 ? 0x1p-10 : 1;
  return convert<S>(beyond * (far == 0 ? factor : factor * hints_.magnitudes[far - 1]));
}

template <class S>
const S& Oracles<S>::length() {
  if (!length_) length_ = unit("unit of length");
  return *length_;
}

// Units are powers of two, so that scaling by them is exact in `double` too.
template <class S>
SamplingScale<S> Oracles<S>::scale_of(const OracleClass<S>& of) {
  if (!case_.is_generating()) return {1, 1, false};
  if (of.id == ClassId::convex_set && !length_) length_ = unit("unit of length") * power_of_two_near(*of.bound);
  const std::optional<S>& curvature = of.L ? of.L : of.mu;
  std::optional<S> slope;
  if (of.id == ClassId::lipschitz_convex) slope = power_of_two_near(*of.bound);
  if (curvature && to_double(*curvature) > 0) slope = power_of_two_near(*curvature) * length();
  if (of.id == ClassId::cocoercive) slope = length() / power_of_two_near(*of.rho);
  // A class with no scale of its own lives near the one before it.
  if (slope) {
    slope_ = slope;
  } else if (of.id != ClassId::convex_set) {
    // Two draws in one product would be made in one order over `double` and in the other over `Real`.
    const S usual = slope_.value_or(length());
    slope = usual * unit("unit of slope");
  }
  return {length(), slope.value_or(length()), hints_.asks_for_solutions};
}

template <class S>
int Oracles<S>::dimension(std::string_view name) {
  return draw_with(case_, name, false, dimensions<S>(),
                   [](Choices<S>& choices) { return choices.dimension(largest_dimension_drawn); });
}

template <class S>
bool Oracles<S>::wants_table(const OracleClass<S>& of) const {
  return case_.backing() != Backing::formulas && of.is_interpolable() && may_have_table(of.id, hints_);
}

template <class S>
void Oracles<S>::generate(Oracle<S>& oracle, Choices<S> choices) {
  const OracleClass<S>& of = oracle.of;
  if (of.kind() == OracleKind::set) {
    oracle.formula = generate_set(choices, oracle);
    return;
  }
  // Only formulas of one family can be added and then solved, so the case's first function chooses for all.
  if (of.kind() == OracleKind::function && !prefers_ridges_) prefers_ridges_ = choices.chance(0.15);
  const bool may_be_ridge = of.id != ClassId::lipschitz_convex && of.id != ClassId::smooth_pl && oracle.dimension > 1 &&
                            oracle.dimension <= largest_ridge_function;
  if (of.kind() != OracleKind::function || (*prefers_ridges_ && may_be_ridge)) {
    oracle.formula =
        PiecewiseAffineMembers<S>{of, oracle.dimension, oracle.y_dimension}.generate(choices, oracle.sampling_scale);
  } else {
    oracle.formula = SplineMembers<S>{of, oracle.dimension}.generate(choices, oracle.sampling_scale);
  }
}

template <class S>
void Oracles<S>::read(Oracle<S>& oracle, std::string_view name, const Datum& datum) {
  const OracleClass<S>& of = oracle.of;
  if (const Datum* answers = datum.find("table")) {
    datum.allow_only({"table"});
    if (!of.is_interpolable()) throw InputError("a table of answers does not show that a member of this class exists");
    oracle.table.emplace(case_, of, name, answers);
    return;
  }
  if (of.kind() == OracleKind::set) {
    oracle.formula = sets<S>(oracle.dimension, {SetKind::box, SetKind::polytope}).read(datum);
  } else if (of.kind() == OracleKind::function && datum.find("matrix") == nullptr) {
    oracle.formula = SplineMembers<S>{of, oracle.dimension}.read(datum);
  } else {
    oracle.formula = PiecewiseAffineMembers<S>{of, oracle.dimension, oracle.y_dimension}.read(datum);
  }
  if (oracle.formula_is_member()) return;
  if (!is_rigorous<S>) throw Undecided("an object may be outside its class");
  throw InputError("it is not shown to be in the class " + signature_of(of.id).name);
}

template <class S>
typename Oracles<S>::Handle Oracles<S>::draw(std::string_view name, const OracleClass<S>& of, int dimension,
                                             int y_dimension, bool repeats) {
  if (const auto defect = of.defect()) throw Rejected("the class of " + std::string(name) + " is empty: " + *defect);
  Handle oracle = std::make_shared<Oracle<S>>(of, dimension + y_dimension, y_dimension);
  oracle->serial = drawn_++;
  oracle->sampling_scale = scale_of(of);
  const auto [stored, ticket] = case_.open(name, repeats);
  if (stored != nullptr) {
    read_or_reject(name, [&, datum = stored] { read(*oracle, name, *datum); });
  } else {
    if (wants_table(of)) oracle->table.emplace(case_, oracle->of, name, nullptr);
    if (!oracle->table || case_.backing() == Backing::both) generate(*oracle, case_.open_choices());
  }
  if (case_.is_recording() || oracle->table) kept_.emplace_back(oracle, ticket);
  return oracle;
}

template <class S>
typename Oracles<S>::Handle Oracles<S>::fixed_set(typename Oracle<S>::Set set, typename Oracle<S>::Set exact_part) {
  const std::array<S, 1> unused_diameter{};
  Handle oracle =
      std::make_shared<Oracle<S>>(OracleClass<S>(ClassId::convex_set, unused_diameter), set->dimension(), 0);
  oracle->formula = std::move(set);
  oracle->exact_part = std::move(exact_part);
  return oracle;
}

template <class S>
Vector<S> Oracles<S>::point(std::string_view name, int dimension, bool repeats) {
  const S scale = length();
  return draw_with(case_, name, repeats, vectors<S>(dimension),
                   [&](Choices<S>& choices) { return scale * choices.reals(dimension, -2, 2); });
}

template <class S>
Vector<S> Oracles<S>::point_in(std::string_view name, Oracle<S>& set, bool repeats) {
  const Domain<S>* const source = set.exact_part ? set.exact_part.get() : set.set();
  const auto from_formula = [&](Choices<S>& choices) { return points_in(*source).generate(choices); };
  if (!set.table) return draw_with(case_, name, repeats, points_in(*set.set()), from_formula);
  Vector<S> x = draw_with(case_, name, repeats, vectors<S>(set.dimension), [&](Choices<S>& choices) {
    const Vector<S> suggestion = source != nullptr ? from_formula(choices) : Vector<S>(set.dimension);
    return case_.choices("table answers").answer(suggestion, set.sampling_scale.length);
  });
  return set.table->add({std::move(x), Vector<S>(set.dimension), 0}, false).x;
}

template <class S>
Vector<S> Oracles<S>::solve(const Inclusion<S>& inclusion) {
  // A formula is solved by a fixed rule; only the answers of a table need remembering.
  const bool remembers = std::ranges::any_of(kept_, [](const auto& kept) { return kept.first->table.has_value(); });
  if (!remembers && inclusion.terms.size() == 1) return saddlecheck::solve(case_, inclusion);
  Inclusion<S> normal = in_normal_form(inclusion);
  if (!remembers) return saddlecheck::solve(case_, normal);
  for (const auto& [question, answer] : solved_) {
    if (!is_same_problem(question, normal)) continue;
    const Truth weights = same_point(numbers_of(question), numbers_of(normal));
    const Truth anchor = same_point(question.anchor, inclusion.anchor);
    if (weights == Truth::no || anchor == Truth::no) continue;
    if (weights == Truth::unknown || anchor == Truth::unknown)
      throw Undecided("two questions to a table may be the same");
    return answer;
  }
  return solved_.emplace_back(Solved{std::move(normal), saddlecheck::solve(case_, inclusion)}).answer;
}

template <class S>
void Oracles<S>::record() {
  if (!case_.is_recording()) return;
  for (const auto& [oracle, ticket] : kept_) {
    if (case_.is_generating() && !oracle->table && !oracle->formula_is_member())
      throw Rejected("a generated object is not in its class");
    case_.close(ticket, oracle->write(), oracle->show());
  }
}

template <class S>
void Oracles<S>::finish() {
  for (const auto& [oracle, ticket] : kept_) {
    if (oracle->table) oracle->table->finish();
  }
  record();
}

template class Oracles<double>;
template class Oracles<Real>;

}  // namespace saddlecheck
