#include "saddlecheck/claim/oracle/oracle.hpp"

#include "saddlecheck/claim/classes/sets.hpp"

namespace saddlecheck {

template <class S>
S Oracle<S>::formula_value(const Vector<S>& x) const {
  return spline() ? spline()->value(x) : ridge() ? ridge()->potential(x) : S(0);
}

template <class S>
Vector<S> Oracle<S>::formula_gradient(const Vector<S>& x) const {
  return spline() ? spline()->gradient(x) : ridge() ? ridge()->value(x) : Vector<S>(dimension);
}

template <class S>
const Vector<S>& Oracle<S>::add_row(const Vector<S>& x, std::optional<Vector<S>> g, bool has_stored_more) {
  const bool has_value = of.kind() == OracleKind::function;
  const bool stores = has_stored_more || has_value || !g;
  if (!g) g = table->unknown(has_value ? "gradient" : "value", formula_gradient(x), sampling_scale.slope);
  const S f =
      has_value ? table->unknown("value", formula_value(x), sampling_scale.slope * sampling_scale.length) : S(0);
  return table->add({x, *std::move(g), f}, stores).g;
}

template <class S>
const typename AnswerTable<S>::Row& Oracle<S>::row_at(const Vector<S>& x) {
  if (const auto* known = table->recall(x)) return *known;
  add_row(x, std::nullopt);
  return table->last();
}

template <class S>
S Oracle<S>::value(const Vector<S>& x) {
  was_asked = true;
  return table ? row_at(x).f : formula_value(x);
}

template <class S>
Vector<S> Oracle<S>::gradient(const Vector<S>& x) {
  was_asked = true;
  return table ? row_at(x).g : formula_gradient(x);
}

// `ask` is given the earlier question and its answer if this one can be neither told from it nor shown equal to it.
template <class S>
template <class Ask>
Vector<S> Oracle<S>::remembered(std::vector<Exchange>& memory, const Vector<S>& question, Ask ask) {
  for (const Exchange& earlier : memory) {
    const Truth same = same_point(question, earlier.question);
    if (same != Truth::no) return same == Truth::yes ? earlier.answer : ask(&earlier);
  }
  return memory.emplace_back(Exchange{question, ask(nullptr)}).answer;
}

template <class S>
Vector<S> Oracle<S>::project(const Vector<S>& x) {
  if (!table) return set()->project(x);
  return remembered(projections_, x, [&]([[maybe_unused]] const Exchange* earlier) {
    if constexpr (is_rigorous<S>) {
      // Projection moves no two points apart.
      const S apart = earlier != nullptr ? sum(abs(x - earlier->question)) : S(0);
      if (earlier != nullptr) return earlier->answer + Vector<S>(dimension, hull(-apart, apart));
    }
    const Vector<S> normal =
        table->unknown_or_zero("normal", set() ? x - set()->project(x) : Vector<S>(dimension), sampling_scale.length);
    return table->add({x - normal, normal, 0}).x;
  });
}

template <class S>
Vector<S> Oracle<S>::argmin_linear(const Vector<S>& g) {
  if (!table) return set()->argmin_linear(g);
  return remembered(vertices_, g, [&](const Exchange* earlier) {
    if (earlier != nullptr) return table->add({earlier->answer, -g, 0}, false).x;
    return table
        ->add({table->unknown("point", set() ? set()->argmin_linear(g) : Vector<S>(dimension), sampling_scale.length),
               -g, 0})
        .x;
  });
}

template <class S>
bool Oracle<S>::formula_is_member() const {
  if (spline()) return SplineMembers<S>{of, dimension}.contains(*spline());
  if (ridge()) return PiecewiseAffineMembers<S>{of, dimension, y_dimension}.contains(*ridge());
  return sets<S>(dimension, {SetKind::box, SetKind::polytope}).contains(std::get<Set>(formula)) &&
         set()->squared_diameter(Norm<S>::euclidean()) <= square(*of.bound);
}

template <class S>
Datum Oracle<S>::write() const {
  if (table) return table->write();
  if (spline()) return SplineMembers<S>::write(*spline());
  return ridge() ? PiecewiseAffineMembers<S>::write(*ridge()) : Domains<S>::write(std::get<Set>(formula));
}

template <class S>
std::string Oracle<S>::show() const {
  if (table) return table->show();
  if (spline()) return SplineMembers<S>::show(*spline());
  return ridge() ? PiecewiseAffineMembers<S>{of, dimension, y_dimension}.show(*ridge())
                 : Domains<S>::show(std::get<Set>(formula));
}

template struct Oracle<double>;
template struct Oracle<Real>;

}  // namespace saddlecheck
