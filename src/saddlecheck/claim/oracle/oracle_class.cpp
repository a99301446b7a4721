#include "saddlecheck/claim/oracle/oracle_class.hpp"

#include "saddlecheck/claim/formal/coefficient.hpp"

namespace saddlecheck {

const std::vector<ClassSignature>& class_signatures() {
  using enum ClassId;
  using enum OracleKind;
  static const std::vector<ClassSignature> all{
      {convex, function, "convex", {}},
      {lipschitz_convex, function, "lipschitz_convex", {"G"}},
      {strongly_convex, function, "strongly_convex", {"mu"}},
      {smooth, function, "smooth", {"L"}},
      {smooth_convex, function, "smooth_convex", {"L"}},
      {smooth_strongly_convex, function, "smooth_strongly_convex", {"mu", "L"}},
      {smooth_pl, function, "smooth_pl", {"mu", "L"}},
      {quadratic, function, "quadratic", {"mu", "L"}},
      {monotone, vector_field, "monotone", {}},
      {cocoercive, vector_field, "cocoercive", {"beta"}},
      {monotone_lipschitz, vector_field, "monotone_lipschitz", {"L"}},
      {strongly_monotone_lipschitz, vector_field, "strongly_monotone_lipschitz", {"mu", "L"}},
      {lipschitz, vector_field, "lipschitz", {"L"}},
      {comonotone_lipschitz, vector_field, "comonotone_lipschitz", {"rho", "L"}},
      {bilinear, game, "bilinear", {"smin", "smax"}},
      {convex_concave, game, "convex_concave", {"L"}},
      {strongly_convex_concave, game, "strongly_convex_concave", {"mu", "L"}},
      {two_sided_pl, game, "two_sided_pl", {"mu1", "mu2", "L"}},
      {smooth_strongly_concave, game, "smooth_strongly_concave", {"mu", "L"}},
      {convex_set, set, "convex_set", {"D"}},
  };
  return all;
}

template <class S>
OracleClass<S>::OracleClass(ClassId class_id, std::span<const S> parameters)
    : id(class_id), kind_(signature_of(class_id).kind) {
  using enum ClassId;
  const auto is = [&](auto... ids) { return ((id == ids) || ...); };
  if (!is(convex, lipschitz_convex, strongly_convex, monotone, cocoercive, convex_set)) L = parameters.back();
  if (is(convex, lipschitz_convex, smooth_convex, monotone, monotone_lipschitz, bilinear, convex_concave)) mu = 0;
  if (is(strongly_convex, smooth_strongly_convex, quadratic, strongly_monotone_lipschitz, strongly_convex_concave,
         two_sided_pl)) {
    mu = parameters.front();
  }
  if (is(smooth, smooth_pl)) mu = -*L;
  if (is(bilinear, convex_concave, strongly_convex_concave)) mu_y = mu;
  if (is(two_sided_pl, smooth_strongly_concave)) mu_y = parameters[parameters.size() - 2];
  if (is(cocoercive, comonotone_lipschitz)) rho = parameters.front();
  if (is(lipschitz_convex, convex_set, smooth_pl, bilinear)) bound = parameters.front();
}

template <class S>
std::optional<std::string> OracleClass<S>::defect() const {
  using enum ClassId;
  const std::vector<std::string>& names = signature_of(id).parameters;
  if (L && *L < 0) return names.back() + " is negative";
  if (id == cocoercive && *rho < 0) return "beta is negative";
  const bool mu_is_a_parameter = id != smooth && id != smooth_pl;
  for (const std::optional<S>* modulus : {mu_is_a_parameter ? &mu : &bound, &mu_y, &bound}) {
    if (!*modulus || names.empty()) continue;
    const std::string& name = modulus == &mu_y && id == two_sided_pl ? names[1] : names.front();
    if (**modulus < 0 && id != quadratic) return name + " is negative";
    if (L && **modulus > *L) return name + " exceeds " + names.back();
  }
  return std::nullopt;
}

bool has_sufficient_inequalities(ClassId id) {
  using enum ClassId;
  if (signature_of(id).kind == OracleKind::function) return id != quadratic && id != smooth_pl;
  return id == monotone || id == cocoercive || id == lipschitz || id == convex_set;
}

// With mu = L the inequalities say nothing about a function's values.
template <class S>
bool OracleClass<S>::is_interpolable() const {
  return has_sufficient_inequalities(id) && (kind() != OracleKind::function || !L || *mu < *L);
}

template struct OracleClass<double>;
template struct OracleClass<Real>;
template struct OracleClass<Coefficient>;

}  // namespace saddlecheck
