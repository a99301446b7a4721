#include "saddlecheck/engine/prove/countermodel.hpp"

#include <algorithm>
#include <cmath>

#include "saddlecheck/engine/prove/rounding.hpp"
#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck::sdp {
namespace {

// With more, exact elimination costs more than the solver, and seldom leaves the inner products semidefinite.
constexpr int most_equalities = 64;

std::ptrdiff_t equalities_of(const FormalProgram& program) {
  return std::ranges::count(program.facts, true, &Fact::is_equality);
}

// By LDL'. A pivot that is not positive is passed over, and the check of the facts shows whether that did harm.
RationalModel with_gram_matrix(Matrix<Real> gram, Vector<Real> values) {
  std::vector<Vector<Real>> columns;
  std::vector<Real> axes;
  for (int k = unit_leaf + 1; k < gram.rows(); ++k) {
    if (is_less(0, gram(k, k)) != Truth::yes) continue;
    const Real axis = axes.emplace_back(gram(k, k));
    const Vector<Real>& column = columns.emplace_back(gram.column(k) / axis);
    gram =
        gram - Matrix<Real>::from(gram.rows(), gram.rows(), [&](int i, int j) { return axis * column[i] * column[j]; });
  }
  const int rank = static_cast<int>(axes.size());
  return {Matrix<Real>::from(gram.rows(), rank, [&](int leaf, int k) { return columns[k][leaf]; }),
          Vector<Real>::from(rank, [&](int k) { return axes[k]; }), std::move(values)};
}

// No rounded model meets an equality. Each is linear in the values and inner products, so a few of those are moved.
std::optional<RationalModel> meeting_equalities(const FormalProgram& program, RationalModel model) {
  const KeepExact exact;
  Matrix<Real> gram = gram_matrix(model);
  const int size = program.size();
  std::vector<Coefficient> unknowns(model.values.begin(), model.values.end());
  unknowns.insert(unknowns.end(), gram.entries().begin(), gram.entries().end());
  const auto index_of = [&](int i, int j) { return i < 0 ? j : program.values + i * size + j; };
  std::vector<double> room;
  for (const Real& value : model.values) room.push_back(std::abs(value.to_double()) + 1e-150);
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < size; ++j) room.push_back(std::sqrt(gram(i, i).to_double() * gram(j, j).to_double()));
  }
  std::vector<LinearEquation> equations;
  for (const Fact& fact : program.facts) {
    if (!fact.is_equality) continue;
    std::vector<Combination::Term> terms;
    for (const auto& [unknown, factor] : linear_part(fact.slack, std::vector<bool>(size, true))) {
      if (unknown.first != unit_leaf) terms.push_back({index_of(unknown.first, unknown.second), factor});
    }
    equations.push_back({Combination(std::move(terms)), -fact.slack.constant});
  }
  const std::optional<std::vector<Coefficient>> moved = nudged(std::move(unknowns), std::move(equations), room);
  if (!moved) return std::nullopt;
  const auto entry = [&](int i, int j) { return (*moved)[index_of(std::min(i, j), std::max(i, j))].constant(); };
  gram = Matrix<Real>::from(size, size, entry);
  if (!is_positive_semidefinite(convert<double>(gram))) return std::nullopt;
  return with_gram_matrix(std::move(gram), Vector<Real>::from(program.values, [&](int k) { return entry(-1, k); }));
}

std::optional<RationalModel> certified(const FormalProgram& program, const Model& model,
                                       const std::vector<FormalNumber>& positive) {
  const auto is_positive = [&](const FormalNumber& number) { return model(number) > 0; };
  if (!model.is_finite() || !std::ranges::all_of(positive, is_positive)) return std::nullopt;
  std::optional<RationalModel> rational{
      {convert<Real>(model.leaves), Vector<Real>(model.leaves.columns(), 1), convert<Real>(model.values)}};
  if (equalities_of(program) > 0) rational = meeting_equalities(program, *std::move(rational));
  return rational && is_model(program, *rational, positive) ? rational : std::nullopt;
}

}  // namespace

std::optional<RationalModel> certify_model(const Question& question, const Solution& solution,
                                           const std::vector<FormalNumber>& positive, Effort& effort) {
  const FormalProgram& program = question.program;
  if (equalities_of(program) > most_equalities) return std::nullopt;
  std::optional<RationalModel> found;
  const auto serves = [&](const Model& model) {
    const std::optional<Model> fitting =
        program.fixed_dimension ? flatten(program, positive.front(), model, {*program.fixed_dimension}) : model;
    if (fitting && fitting->is_strict) found = certified(program, *fitting, positive);
    return found.has_value();
  };
  if (std::ranges::any_of(solution.models, serves)) return found;
  // Far from the optimum, a model has room to be rounded.
  Question whole{program, positive.front()};
  whole.is_for_models = true;
  whole.tolerance = solution.is_unbounded ? 1e-9 : std::clamp(solution.value / 100, 1e-11, 1e-5);
  whole.lengths = question.lengths;
  return std::ranges::any_of(solve_in_double(whole, effort).models, serves) ? found : std::nullopt;
}

}  // namespace saddlecheck::sdp
