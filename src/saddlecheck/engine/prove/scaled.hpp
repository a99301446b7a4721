// A question as a problem in floating point, with every leaf, variable and row scaled to about 1 by a power of two.
#pragma once

#include <cmath>
#include <numeric>

#include "saddlecheck/engine/prove/presolve.hpp"
#include "saddlecheck/engine/prove/solution.hpp"
#include "saddlecheck/sdp/problem.hpp"

namespace saddlecheck::sdp {

// Specialised for each scalar: T from(const Real&) and Real exact(const T&).
template <class T>
struct Conversion;

template <class T>
struct Scaled {
  // In a search for models, no variable may pass this many times its expected size.
  static constexpr double model_bound = 1e4;

  explicit Scaled(const Question& question) : place(question.program.leaves.size(), -1) {
    const FormalProgram& program = question.program;
    std::vector<const FormalNumber*> fixed{&question.objective};
    if (question.normaliser) fixed.push_back(&*question.normaliser);
    facts.resize(program.facts.size());
    std::iota(facts.begin(), facts.end(), 0);
    Reduction reduction = presolve(program, question.only.value_or(facts), fixed, !question.is_for_models);
    remedies = std::move(reduction.remedies);
    facts = std::move(reduction.facts);
    is_free = std::move(reduction.is_free);
    if (std::ranges::count(is_free, false) == 0) is_free[unit_leaf] = false;
    for (int leaf = 0; leaf < program.size(); ++leaf) {
      lengths.push_back(power_of_two(T(question.lengths[leaf])));
      if (!is_free[leaf]) place[leaf] = size++;
    }
    for (const int fact : facts) {
      rows.push_back(row_of(program.facts[fact].slack));
      rows.back().is_equality = program.facts[fact].is_equality;
    }
    objective = row_of(question.objective);
    normaliser = question.normaliser ? row_of(-*question.normaliser) : minus_trace();
    scale_variables();
    for (Row<T>& row : rows) row_units.push_back(normalise(row));
    objective_unit = normalise(objective);
    if (question.normaliser) normaliser_unit = normalise(normaliser);
    normaliser.constant = 1;
    normaliser.is_equality = !question.is_confined;
    if (question.is_for_models) {
      rows.push_back(minus_trace());
      rows.back().scale(T(1 / (model_bound * size)));
      rows.back().constant = 1;
    }
    if (question.is_for_models || question.is_confined) bound_variables(question.is_confined ? 1 : model_bound);
  }

  int free() const { return static_cast<int>(variables.size()); }

  int size = 0;
  std::vector<Remedy> remedies;
  std::vector<int> facts;  // of the leading rows; any further rows are bounds
  std::vector<bool> is_free;
  std::vector<int> place;  // of each leaf in the Gram matrix
  std::map<Unknown, int> variables;
  std::vector<Row<T>> rows;
  Row<T> objective;
  Row<T> normaliser;
  // A leaf or variable is its unit times the scaled one; a scaled row is its unit times the fact.
  std::vector<T> lengths, variable_units, row_units;
  T objective_unit = 1;
  T normaliser_unit = 1;

 private:
  static T power_of_two(const T& x) {
    using std::frexp, std::ldexp;
    int exponent = 1;
    if (x > 0) frexp(T(x * 1.4), &exponent);
    return ldexp(T(1), exponent - 1);
  }

  Row<T> row_of(const FormalNumber& number) {
    const auto sparse = [&](const FormalPoint& point, const T& factor) {
      Sparse<T> v;
      v.reserve(point.terms().size());
      for (const auto& [leaf, share] : point.terms()) {
        if (!is_free[leaf]) v.emplace_back(place[leaf], factor * Conversion<T>::from(share.constant()) * lengths[leaf]);
      }
      return v;
    };
    Row<T> row;
    for (const FormalNumber::Product& product : number.all_products()) {
      typename Row<T>::Product scaled{sparse(product.a, Conversion<T>::from(product.factor.constant())),
                                      sparse(product.b, 1)};
      if (!scaled.a.empty() && !scaled.b.empty()) row.products.push_back(std::move(scaled));
    }
    for (const auto& [unknown, factor] : linear_part(number, is_free)) {
      row.free.emplace_back(variables.try_emplace(unknown, free()).first->second,
                            Conversion<T>::from(factor.constant()));
    }
    return row;
  }

  Row<T> minus_trace() const {
    Row<T> row;
    for (int i = 0; i < size; ++i) row.products.push_back({{{i, T(-1)}}, {{i, T(1)}}});
    return row;
  }

  // A variable is about as large as the smallest quadratic part beside it, or else as the variables beside it.
  void scale_variables() {
    using std::abs;
    std::vector<Row<T>*> all{&objective, &normaliser};
    for (Row<T>& row : rows) all.push_back(&row);
    variable_units.assign(variables.size(), T(0));
    for (const bool by_variables : {false, true}) {
      const std::vector<T> known = variable_units;
      for (const Row<T>* row : all) {
        T beside = row->gram_norm();
        for (const auto& [k, factor] : row->free) beside += abs(factor) * known[k];
        for (const auto& [k, factor] : row->free) {
          if (beside == 0 || factor == 0 || (by_variables && known[k] > 0)) continue;
          const T unit = beside / abs(factor);
          if (variable_units[k] == 0 || unit < variable_units[k]) variable_units[k] = unit;
        }
      }
    }
    for (T& unit : variable_units) unit = power_of_two(unit);
    for (Row<T>* row : all) {
      for (auto& [k, factor] : row->free) factor *= variable_units[k];
    }
  }

  static T normalise(Row<T>& row) {
    T unit = 1 / power_of_two(std::max(row.gram_norm(), norm_of(row.free)));
    row.scale(unit);
    return unit;
  }

  void bound_variables(double bound) {
    for (int k = 0; k < free(); ++k) {
      for (const int sign : {-1, 1}) rows.push_back({{}, {{k, T(sign / bound)}}, T(1)});
    }
  }
};

}  // namespace saddlecheck::sdp
