#include "saddlecheck/sdp/reduced_problem.hpp"

#include <numeric>

#include "saddlecheck/sdp/independent_equations.hpp"

namespace saddlecheck::sdp {
namespace {

// Sorted, with each variable once.
Terms<Real> collected(Terms<Real> terms) {
  std::ranges::sort(terms, {}, &std::pair<int, Real>::first);
  Terms<Real> sums;
  for (auto& term : terms) {
    if (!sums.empty() && sums.back().first == term.first) {
      sums.back().second += term.second;
    } else {
      sums.push_back(std::move(term));
    }
  }
  std::erase_if(sums, [](const auto& term) { return term.second.is_exact_zero(); });
  return sums;
}

}  // namespace

int ReducedProblem::Block::variable(int i, int j) const {
  const auto [row, column] = std::minmax(rows[i], rows[j]);
  return first_variable + column * (column + 1) / 2 + row;
}

ReducedProblem::ReducedProblem(const ExactProblem& problem) : first_free_(1), blocks_{{unit, {0}}} {
  for (const int size : problem.block_sizes) {
    std::vector<int> rows(size);
    std::iota(rows.begin(), rows.end(), 0);
    original_blocks_.push_back({first_free_, std::move(rows)});
    first_free_ += size * (size + 1) / 2;
  }
  variables_ = first_free_ + problem.free_variables;
  blocks_.insert(blocks_.end(), original_blocks_.begin(), original_blocks_.end());
  for (const ExactProblem::Equation& equation : problem.equations) {
    Terms<Real> terms{{unit, -equation.total}};
    for (const auto& [block, row, column, factor] : equation.terms) {
      const bool is_free = block == ExactProblem::free_block;
      terms.emplace_back(is_free ? first_free_ + row : original_blocks_[block].variable(row, column), factor);
    }
    equations_.push_back(collected(std::move(terms)));
  }
}

bool ReducedProblem::simplify(WorkMeter& meter) {
  const auto shrink = [&] {
    do {
      for (const Terms<Real>& equation : equations_) meter.add(30.0 * static_cast<double>(equation.size()));
    } while (!blocks_[0].rows.empty() && (drop_zero_rows() || merge_proportional_scalars()));
    return !blocks_[0].rows.empty();
  };
  if (!shrink() || !eliminate_free_variables(meter) || !shrink()) return false;
  std::erase_if(blocks_, [](const Block& block) { return block.rows.empty(); });
  return drop_dependent_equations(meter);
}

// With X = V Y V', where the columns of V span what is orthogonal to the kernel, Y is X without the pivots.
void ReducedProblem::restrict_to(const std::vector<NullVector>& kernel) {
  std::vector<std::vector<const NullVector*>> by_pivot;
  for (const Block& block : blocks_) by_pivot.emplace_back(block.size());
  for (const NullVector& v : kernel) by_pivot[v.block][v.pivot] = &v;
  std::vector<Substitution<Real>> substitutions;
  for (const NullVector& v : kernel) {
    const Block& block = blocks_[v.block];
    for (int j = 0; j < block.size(); ++j) {
      const NullVector* const other = by_pivot[v.block][j];
      if (other != nullptr && j > v.pivot) continue;
      Terms<Real> value;
      for (const auto& [i, share] : v.rest) {
        if (other == nullptr) {
          value.emplace_back(block.variable(i, j), -share);
          continue;
        }
        for (const auto& [k, other_share] : other->rest) value.emplace_back(block.variable(i, k), share * other_share);
      }
      substitutions.push_back({block.variable(v.pivot, j), collected(std::move(value))});
    }
  }
  constexpr int gone = -1;
  for (const NullVector& v : kernel) blocks_[v.block].rows[v.pivot] = gone;
  for (Block& block : blocks_) std::erase(block.rows, gone);
  substitute(std::move(substitutions));
}

ExactSolution ReducedProblem::restore(std::vector<Real> values) const {
  substitute_back(substitutions_, values);
  ExactSolution solution{{}, {values.begin() + first_free_, values.end()}};
  for (const Block& block : original_blocks_) {
    solution.blocks.push_back(
        Matrix<Real>::from(block.size(), block.size(), [&](int i, int j) { return values[block.variable(i, j)]; }));
  }
  return solution;
}

// All at once: no value may involve a variable that is replaced.
void ReducedProblem::substitute(std::vector<Substitution<Real>> substitutions) {
  std::vector<const Terms<Real>*> values(variables_);
  for (const auto& [variable, value] : substitutions) values[variable] = &value;
  for (Terms<Real>& equation : equations_) {
    Terms<Real> added;
    std::erase_if(equation, [&](const auto& term) {
      if (values[term.first] == nullptr) return false;
      for (const auto& [variable, share] : *values[term.first]) added.emplace_back(variable, term.second * share);
      return true;
    });
    if (added.empty()) continue;
    std::ranges::move(equation, std::back_inserter(added));
    equation = collected(std::move(added));
  }
  std::erase_if(equations_, [](const Terms<Real>& equation) { return equation.empty(); });
  for (Substitution<Real>& substitution : substitutions) {
    if (!substitution.value.empty()) substitutions_.push_back(std::move(substitution));
  }
}

bool ReducedProblem::eliminate_free_variables(WorkMeter& meter) {
  SparseElimination<Real> elimination(std::move(equations_), variables_, meter);
  if (!elimination.run([&](int variable, const Real&) { return variable >= first_free_ ? 1.0 : 0.0; })) return false;
  std::ranges::move(elimination.substitutions(), std::back_inserter(substitutions_));
  equations_ = std::move(elimination.equations());
  return true;
}

std::vector<bool> ReducedProblem::diagonal_variables() const {
  std::vector<bool> is_diagonal(variables_);
  for (const Block& block : blocks_) {
    for (int i = 0; i < block.size(); ++i) is_diagonal[block.variable(i, i)] = true;
  }
  return is_diagonal;
}

// A row must be 0 if its diagonal entry is in a vanishing sum of such entries, and may be if no equation involves it.
bool ReducedProblem::drop_zero_rows() {
  const std::vector<bool> is_diagonal = diagonal_variables();
  std::vector<bool> is_zero(variables_);
  std::vector<bool> is_used(variables_);
  is_used[unit] = true;
  for (const Terms<Real>& equation : equations_) {
    if (equation.size() == 1) is_zero[equation[0].first] = true;
  }
  for (const Terms<Real>& equation : equations_) {
    const Real* first = nullptr;
    const bool vanishes = std::ranges::all_of(equation, [&](const auto& term) {
      if (is_zero[term.first]) return true;
      if (first == nullptr) first = &term.second;
      return is_diagonal[term.first] && (term.second > 0) == (*first > 0);
    });
    for (const auto& term : equation) (vanishes ? is_zero : is_used)[term.first] = true;
  }
  std::vector<NullVector> kernel;
  for (int b = 0; b < std::ssize(blocks_); ++b) {
    const Block& block = blocks_[b];
    for (int i = 0; i < block.size(); ++i) {
      bool matters = false;
      for (int j = 0; j < block.size() && !matters; ++j) matters = is_used[block.variable(i, j)];
      if (!matters || is_zero[block.variable(i, i)]) kernel.push_back({b, i, {}});
    }
  }
  if (!kernel.empty()) restrict_to(kernel);
  return !kernel.empty();
}

// A 1 x 1 block that is a positive multiple of another diagonal entry needs no sign of its own.
bool ReducedProblem::merge_proportional_scalars() {
  const std::vector<bool> is_diagonal = diagonal_variables();
  std::vector<Block*> scalars(variables_);
  for (Block& block : blocks_) {
    if (block.size() == 1 && block.first_variable != unit) scalars[block.variable(0, 0)] = &block;
  }
  std::vector<Substitution<Real>> substitutions;
  std::vector<bool> is_involved(variables_);
  for (const Terms<Real>& equation : equations_) {
    if (equation.size() != 2) continue;
    const int side = scalars[equation[1].first] != nullptr ? 1 : 0;
    const auto& [scalar, factor] = equation[side];
    const auto& [other, other_factor] = equation[1 - side];
    if (scalars[scalar] == nullptr || !is_diagonal[other] || (factor > 0) == (other_factor > 0)) continue;
    const bool other_is_gone = scalars[other] != nullptr && scalars[other]->rows.empty();
    if (is_involved[scalar] || other_is_gone) continue;
    is_involved[scalar] = is_involved[other] = true;
    scalars[scalar]->rows.clear();
    substitutions.push_back({scalar, {{other, -other_factor / factor}}});
  }
  if (substitutions.empty()) return false;
  substitute(std::move(substitutions));
  return true;
}

bool ReducedProblem::drop_dependent_equations(WorkMeter& meter) {
  const std::optional<std::vector<int>> kept = independent_equations(equations_, variables_, unit, meter);
  if (!kept) return false;
  std::vector<Terms<Real>> equations;
  for (const int c : *kept) equations.push_back(std::move(equations_[c]));
  equations_ = std::move(equations);
  return true;
}

}  // namespace saddlecheck::sdp
