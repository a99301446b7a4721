// Reading, writing and membership. ridge_generator.cpp has `generate`.
#include "saddlecheck/claim/classes/formula_text.hpp"
#include "saddlecheck/claim/oracle/member.hpp"
#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

template <class S>
bool has_norm_within(const Matrix<S>& m, const S& bound) {
  return is_monotone(-(m.transposed() * m), -square(bound));
}

template <class S>
bool is_gradient(const PiecewiseAffine<S>& f) {
  return f.matrix == f.matrix.transposed() && std::ranges::all_of(f.hinges, [](const auto& hinge) {
           const S length = sqnorm(hinge.normal);
           return length * hinge.push == dot(hinge.push, hinge.normal) * hinge.normal &&
                  (length > 0 || sqnorm(hinge.push) == 0);
         });
}

// A coordinate that a game ignores spoils no PL inequality, so it is counted as if it curved enough.
template <class S>
Matrix<S> without_idle_coordinates(Matrix<S> hessian, const PiecewiseAffine<S>& f, const OracleClass<S>& of, int n) {
  for (int i = 0; i < hessian.rows(); ++i) {
    const bool is_pushed = std::ranges::any_of(f.hinges, [&](const auto& hinge) { return hinge.push[i] != 0; });
    if (!is_pushed && f.tilt[i] == 0 && sqnorm(f.matrix.row(i)) == 0) hessian(i, i) = i < n ? *of.mu : -*of.mu_y;
  }
  return hessian;
}

template <class S>
bool game_hessian_fits(const OracleClass<S>& of, const Matrix<S>& h, int n, int m) {
  const Matrix<S> xx = h.block(0, 0, n, n);
  const Matrix<S> xy = h.block(0, n, n, m);
  const Matrix<S> yy = h.block(n, n, m, m);
  if ((of.mu && !is_monotone(xx, *of.mu)) || !is_monotone(-yy, *of.mu_y)) return false;
  if (of.id == ClassId::two_sided_pl)
    return has_norm_within(xx, *of.L) && has_norm_within(xy, *of.L) && has_norm_within(yy, *of.L);
  if (of.id == ClassId::bilinear &&
      (sqnorm(xx.entries()) + sqnorm(yy.entries()) != 0 || !is_monotone(xy.transposed() * xy, square(*of.bound)))) {
    return false;
  }
  return has_norm_within(h, *of.L);
}

}  // namespace

template <class S>
bool is_monotone(const Matrix<S>& jacobian, const Like<S>& mu) {
  const int n = jacobian.rows();
  return is_positive_semidefinite(Matrix<S>::from(
      n, n, [&](int i, int j) { return i == j ? jacobian(i, i) - mu : (jacobian(i, j) + jacobian(j, i)) / 2; }));
}

template <class S>
PiecewiseAffine<S> PiecewiseAffineMembers<S>::read(const Datum& datum) const {
  datum.allow_only({"centre", "level", "tilt", "matrix", "hinges"});
  PiecewiseAffine<S> f(dimension);
  f.centre = datum.vector_or_zero<S>("centre", dimension);
  f.level = datum.number_or_zero<S>("level");
  f.tilt = datum.vector_or_zero<S>("tilt", dimension);
  f.matrix = datum["matrix"].matrix<S>(dimension, dimension);
  if (const Datum* hinges = datum.find("hinges")) {
    if (hinges->list().size() > max_hinges)
      throw InputError("at most " + std::to_string(max_hinges) + " hinges are allowed");
    for (const Datum& hinge : hinges->list()) {
      hinge.allow_only({"normal", "offset", "push"});
      f.hinges.push_back(
          {hinge["normal"].vector<S>(dimension), hinge["offset"].number<S>(), hinge["push"].vector<S>(dimension)});
    }
  }
  return f;
}

template <class S>
Datum PiecewiseAffineMembers<S>::write(const PiecewiseAffine<S>& f) {
  Datum datum;
  datum.set("matrix", Datum::of(f.matrix));
  for (const auto& [normal, offset, push] : f.hinges) {
    datum.append(
        "hinges",
        Datum().set("normal", Datum::of(normal)).set("offset", Datum::of(offset)).set("push", Datum::of(push)));
  }
  datum.set_unless_zero("centre", Datum::of(f.centre)).set_unless_zero("level", Datum::of(f.level));
  return datum.set_unless_zero("tilt", Datum::of(f.tilt));
}

// The mean Jacobian along a segment is a convex combination of the Jacobians. For rho < 0 the comonotone matrices are
// not a convex set, so there an operator with hinges must be monotone.
template <class S>
bool PiecewiseAffineMembers<S>::contains(const PiecewiseAffine<S>& f) const {
  if (of.kind() != OracleKind::vector_field && !is_gradient(f)) return false;
  if (of.id == ClassId::lipschitz_convex || of.id == ClassId::smooth_pl) return false;
  if ((of.id == ClassId::quadratic || of.id == ClassId::bilinear) && !f.hinges.empty()) return false;
  if (of.id == ClassId::bilinear && sqnorm(f.matrix * f.centre) + sqnorm(f.tilt) + square(f.level) != 0) return false;
  return std::ranges::all_of(f.jacobians(), [&](const Matrix<S>& j) {
    const int n = dimension - y_dimension;
    if (of.id == ClassId::two_sided_pl)
      return game_hessian_fits(of, without_idle_coordinates(j, f, of, n), n, y_dimension);
    if (of.kind() == OracleKind::game) return game_hessian_fits(of, j, n, y_dimension);
    if (of.mu && !is_monotone(j, *of.mu)) return false;
    if (of.rho && !is_monotone(j - (f.hinges.empty() ? *of.rho : max(*of.rho, 0)) * (j.transposed() * j))) return false;
    return !of.L || (of.kind() == OracleKind::function ? is_monotone(-j, -*of.L) : has_norm_within(j, *of.L));
  });
}

template <class S>
std::string PiecewiseAffineMembers<S>::show(const PiecewiseAffine<S>& f) const {
  const bool is_operator = of.kind() == OracleKind::vector_field;
  const int n = dimension - y_dimension;
  const auto variable = [&](int i) {
    return i < n ? FormulaText::coordinate(is_operator ? "z" : "x", i, n)
                 : FormulaText::coordinate("y", i - n, y_dimension);
  };
  const auto affine = [&](const Vector<S>& slope, const S& constant, FormulaText text = {}) {
    for (int i = 0; i < dimension; ++i) text.add(to_real(slope[i]), variable(i));
    return text.add(to_real(constant));
  };
  const auto hinge_text = [&](const typename PiecewiseAffine<S>::Hinge& hinge) {
    return "max(" + affine(hinge.normal, -hinge.offset - dot(hinge.normal, f.centre)).str() + ", 0)";
  };
  const Vector<S> at_origin = f.tilt - f.matrix * f.centre;
  if (is_operator) {
    std::vector<std::string> entries;
    for (int i = 0; i < dimension; ++i) {
      FormulaText text = affine(f.matrix.row(i), at_origin[i]);
      for (const auto& hinge : f.hinges) text.add(to_real(hinge.push[i]), hinge_text(hinge));
      entries.push_back(text.str());
    }
    return dimension == 1 ? entries.front() : "[" + join(entries) + "]";
  }
  FormulaText text;
  for (int i = 0; i < dimension; ++i) {
    text.add(to_real(f.matrix(i, i) / 2), variable(i) + "^2");
    for (int j = i + 1; j < dimension; ++j) text.add(to_real(f.matrix(i, j)), variable(i) + "*" + variable(j));
  }
  for (const auto& hinge : f.hinges) {
    const S length = sqnorm(hinge.normal);
    if (length > 0) text.add(to_real(dot(hinge.push, hinge.normal) / (2 * length)), hinge_text(hinge) + "^2");
  }
  return affine(at_origin, f.level - dot(f.tilt + at_origin, f.centre) / 2, text).str();
}

#define INSTANTIATE(S)                       \
  template struct PiecewiseAffineMembers<S>; \
  template bool is_monotone<S>(const Matrix<S>&, const S&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
