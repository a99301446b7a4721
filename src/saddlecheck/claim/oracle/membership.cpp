#include "saddlecheck/claim/oracle/membership.hpp"

#include "saddlecheck/number/elimination.hpp"

namespace saddlecheck {

template <class S>
bool is_strongly_convex(const Spline<S>& f, const Like<S>& mu) {
  bool starts_side = true;
  for (const auto& piece : f.pieces) {
    const auto* next = f.after(piece);
    if ((starts_side && piece.from != 0) || (next != nullptr && next->from < piece.from)) return false;
    if (piece.curvature < mu || piece.jump < 0) return false;
    starts_side = next == nullptr;
  }
  return true;
}

template <class S>
bool has_curvature_between(const Spline<S>& f, const Like<S>& mu, const Like<S>& L) {
  return is_strongly_convex(f, mu) &&
         std::ranges::all_of(f.pieces, [&](const auto& piece) { return piece.curvature <= L && piece.jump == 0; });
}

template <class S>
bool is_monotone(const Matrix<S>& jacobian, const Like<S>& mu) {
  const int n = jacobian.rows();
  return is_positive_semidefinite(Matrix<S>::from(
      n, n, [&](int i, int j) { return i == j ? jacobian(i, i) - mu : (jacobian(i, j) + jacobian(j, i)) / 2; }));
}

template <class S>
bool is_gradient(const PiecewiseAffine<S>& f) {
  return f.matrix == f.matrix.transposed() && std::ranges::all_of(f.hinges, [](const auto& hinge) {
           const S length = sqnorm(hinge.normal);
           return length * hinge.push == dot(hinge.push, hinge.normal) * hinge.normal &&
                  (length > 0 || sqnorm(hinge.push) == 0);
         });
}

template <class S>
bool is_strongly_convex(const PiecewiseAffine<S>& f, const Like<S>& mu) {
  return is_gradient(f) && all_jacobians(f, [&](const Matrix<S>& h) { return is_monotone(h, mu); });
}

template <class S>
bool has_curvature_between(const PiecewiseAffine<S>& f, const Like<S>& mu, const Like<S>& L) {
  return is_gradient(f) &&
         all_jacobians(f, [&](const Matrix<S>& h) { return is_monotone(h, mu) && is_monotone(-h, -L); });
}

template <class S>
bool is_smooth_game(const PiecewiseAffine<S>& f, int n, const Like<S>& mu_x, const Like<S>& mu_y, const Like<S>& L) {
  return is_gradient(f) && all_jacobians(f, [&](const Matrix<S>& h) {
           const HessianBlocks<S> blocks(h, n);
           return is_monotone(blocks.xx, mu_x) && is_monotone(-blocks.yy, mu_y) && has_norm_within(h, L);
         });
}

#define INSTANTIATE(S)                                                                   \
  template bool is_strongly_convex<S>(const Spline<S>&, const S&);                       \
  template bool has_curvature_between<S>(const Spline<S>&, const S&, const S&);          \
  template bool is_monotone<S>(const Matrix<S>&, const S&);                              \
  template bool is_gradient<S>(const PiecewiseAffine<S>&);                               \
  template bool is_strongly_convex<S>(const PiecewiseAffine<S>&, const S&);              \
  template bool has_curvature_between<S>(const PiecewiseAffine<S>&, const S&, const S&); \
  template bool is_smooth_game<S>(const PiecewiseAffine<S>&, int, const S&, const S&, const S&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
