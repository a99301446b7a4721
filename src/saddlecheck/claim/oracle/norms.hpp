// The norms that a counterexample can name, as a class of objects.
#pragma once

#include <algorithm>

#include "saddlecheck/claim/datum.hpp"
#include "saddlecheck/problem/weighted_norm.hpp"
#include "saddlecheck/support/errors.hpp"

namespace saddlecheck {

template <class S>
struct Norms {
  using Object = WeightedNorm<S>;

  static Object read(const Datum& datum) {
    datum.allow_only({"norm", "weights"});
    const auto* const name = std::ranges::find(norm_names, datum["norm"].text());
    const auto count = static_cast<int>(datum["weights"].list().size());
    if (name == norm_names.end() || count == 0) throw InputError("a norm is l1, l2 or linf, with at least one weight");
    return {static_cast<NormKind>(name - norm_names.begin()), datum["weights"].template vector<S>(count)};
  }
  static Datum write(const Object& norm) {
    return Datum().set("norm", name_of(norm)).set("weights", Datum::of(norm.weights));
  }
  static bool contains(const Object& norm) { return min(norm.weights) > 0; }
  static std::string describe() { return "a norm with positive weights"; }
  static std::string show(const Object& norm) {
    if (norm.weights == Vector<S>(norm.weights.size(), 1)) return "the " + name_of(norm) + " norm";
    return "the " + name_of(norm) + " norm with the weights " + to_string(Datum::of(norm.weights)) +
           ", the last of which serves any later entries";
  }

 private:
  static std::string name_of(const Object& norm) { return std::string(norm_names.at(static_cast<int>(norm.kind))); }
};

}  // namespace saddlecheck
