// The classes of functions, operators, games and sets that a claim can ask questions of. Norms are Euclidean.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "saddlecheck/number/scalar.hpp"

namespace saddlecheck {

enum class OracleKind { function, vector_field, game, set };

enum class ClassId {
  convex,
  lipschitz_convex,
  strongly_convex,
  smooth,
  smooth_convex,
  smooth_strongly_convex,
  smooth_pl,
  quadratic,
  monotone,
  cocoercive,
  monotone_lipschitz,
  strongly_monotone_lipschitz,
  lipschitz,
  comonotone_lipschitz,
  bilinear,
  convex_concave,
  strongly_convex_concave,
  two_sided_pl,
  smooth_strongly_concave,
  convex_set,
};

struct ClassSignature {
  ClassId id;
  OracleKind kind;
  std::string name;
  std::vector<std::string> parameters;
};

// In the order of `ClassId`.
const std::vector<ClassSignature>& class_signatures();
inline const ClassSignature& signature_of(ClassId id) { return class_signatures()[static_cast<std::size_t>(id)]; }

// Whether any table of answers that meets the interpolation inequalities comes from a member.
bool has_sufficient_inequalities(ClassId id);

// Below, F is the gradient of a function, the operator itself, or (grad_x, -grad_y) of a game.
template <class S>
struct OracleClass {
  OracleClass(ClassId class_id, std::span<const S> parameters);

  ClassId id;
  // <dF, dx> >= mu |dx|^2; for a game, in x alone. It is -L for `smooth` and `smooth_pl`.
  std::optional<S> mu;
  // A game's strong concavity in y.
  std::optional<S> mu_y;
  // |dF| <= L |dx|; for `two_sided_pl`, the bound on each block of the Hessian.
  std::optional<S> L;
  // <dF, dx> >= rho |dF|^2
  std::optional<S> rho;
  // The Lipschitz constant G of a function, the diameter D of a set, the PL constant of `smooth_pl`, or the least
  // singular value of `bilinear`.
  std::optional<S> bound;

  OracleKind kind() const { return kind_; }
  // Why the class has no member or its parameters make no sense, if so.
  std::optional<std::string> defect() const;
  // `has_sufficient_inequalities`, at these parameters.
  bool is_interpolable() const;

 private:
  OracleKind kind_;
};

}  // namespace saddlecheck
