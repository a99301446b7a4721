#include "saddlecheck/tools/classify/timescale.hpp"

#include "saddlecheck/analysis/stability.hpp"
#include "saddlecheck/number/fractions.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/root_isolation.hpp"
#include "saddlecheck/tools/classify/hurwitz_polynomial.hpp"

namespace saddlecheck {
namespace {

using Windows = std::vector<GammaWindow>;

// Where no eigenvalue is on the right, and whether some are on the axis there.
struct Calm {
  std::optional<Windows> windows;  // absent if unknown, which implies `is_marginal`
  bool is_marginal = false;
};

const Windows everywhere{{0, std::nullopt}};

// A value of gamma at which the stability may change. With interval data it is an enclosure from the start.
struct Threshold {
  Real low;
  Real high;
  std::optional<RealRoot> root;
};

// For gamma > 0 the polynomial lies between those of its lower and upper coefficients. Where it is monotone from a root
// of one to a root of the other, it has exactly one root.
std::vector<Threshold> enclosed_thresholds(const Polynomial& guard) {
  const auto undecided = [] { return Undecided("intervals cannot separate the thresholds"); };
  const Real& lowest = *std::ranges::find_if_not(guard.coefficients(), &Real::is_exact_zero);
  if (is_equal(lowest * guard.leading(), 0) != Truth::no) throw undecided();
  const int bits = Precision::bits() / 2;
  auto below =
      positive_roots(Polynomial(guard.coefficients().map([&](const Real& c) { return exact_below(c, bits); })));
  auto above =
      positive_roots(Polynomial(guard.coefficients().map([&](const Real& c) { return exact_above(c, bits); })));
  if (below.size() != above.size()) throw undecided();
  std::vector<Threshold> thresholds;
  for (std::size_t k = 0; k < below.size(); ++k) {
    below[k].refine(bits / 2);
    above[k].refine(bits / 2);
    const Threshold next{min(below[k].low(), above[k].low()), max(below[k].high(), above[k].high()), std::nullopt};
    if (is_equal(guard.derivative()(hull(next.low, next.high)), 0) != Truth::no) throw undecided();
    if (k > 0 && next.low <= thresholds.back().high) throw undecided();
    thresholds.push_back(next);
  }
  return thresholds;
}

std::vector<Threshold> thresholds_of(const Polynomial& guard) {
  if (!guard.is_exact()) return enclosed_thresholds(guard);
  std::vector<Threshold> thresholds;
  for (const RealRoot& root : positive_roots(guard)) thresholds.push_back({root.low(), root.high(), root});
  return thresholds;
}

// Exact arithmetic is slow on long coefficients, and intervals nearly always suffice.
bool has_root_on_the_right(const Polynomial& p) {
  constexpr int degree_worth_rounding = 8;
  if (std::ranges::any_of(p.coefficients(), [](const Real& c) { return is_less(c, 0) == Truth::yes; })) return true;
  try {
    if (p.degree() >= degree_worth_rounding) return count_by_half_plane(Real::pi() * p).right > 0;
  } catch (const Undecided&) {
    if (!p.is_exact()) throw;
  }
  return count_by_half_plane(p).right > 0;
}

Windows calm_windows(const GdaPolynomials& polynomials, const Polynomial& guard) {
  const KeepExact exact;
  const int bits = guard.degree() > 64 ? 72 : 256;
  std::vector<Threshold> thresholds = thresholds_of(guard);
  const auto value = [&](std::size_t k) {
    std::optional<RealRoot>& root = thresholds[k].root;
    if (root) root->refine(bits);
    return root ? root->value() : hull(thresholds[k].low, thresholds[k].high);
  };
  Windows windows;
  for (std::size_t k = 0; k <= thresholds.size(); ++k) {
    const bool is_last = k == thresholds.size();
    const Real low = k == 0 ? 0 : thresholds[k - 1].high;
    const Real high = is_last ? 2 * low + 3 : thresholds[k].low;
    if (has_root_on_the_right(polynomials.at(simplest_between((3 * low + high) / 4, (low + 3 * high) / 4)))) continue;
    windows.push_back({k == 0 ? 0 : value(k - 1), is_last ? std::nullopt : std::optional(value(k))});
  }
  return windows;
}

bool is_always_negative(const Polynomial& p) {
  return std::ranges::all_of(p.coefficients(), [](const Real& c) { return is_less_equal(c, 0) == Truth::yes; }) &&
         is_less(p(1), 0) == Truth::yes;
}

// For variables that are all coupled.
Calm calm_of_group(const GameHessian<Real>& h) {
  const SignedDirections a = signed_directions(h.a);
  const SignedDirections b = signed_directions(h.b);
  // Then |x|^2 + |y|^2 / gamma decreases, or at least never grows.
  if (a.is_positive_definite() && b.is_negative_definite()) return {everywhere};
  if (std::ssize(a.null) == h.n() && std::ssize(b.null) == h.m()) return {everywhere, true};
  const bool is_never_unstable = a.is_positive_semidefinite() && b.is_negative_semidefinite();
  // An eigenvalue on the axis then belongs to a motion within the kernels of A and B, which needs both players.
  if (is_never_unstable && (a.null.empty() || b.null.empty())) return {everywhere, inertia(h.whole()).zero > 0};

  const GdaPolynomials polynomials(h);
  const Vector<Polynomial>& c = polynomials.coefficients();
  const bool is_singular = polynomials.zero_eigenvalues() > 0;
  if (std::ranges::any_of(c, is_always_negative)) return {Windows()};
  Calm never_stable{is_never_unstable ? std::optional(everywhere) : std::nullopt, true};
  if (std::ranges::any_of(c, &Polynomial::is_zero) || (is_singular && is_never_unstable)) return never_stable;
  try {
    const Polynomial guard = is_singular ? polynomials.hurwitz() * c[c.size() - 1] : polynomials.hurwitz();
    return guard.is_zero() ? never_stable : Calm{calm_windows(polynomials, guard), is_singular};
  } catch (const Undecided&) {
    if (is_singular) return never_stable;
    throw;
  }
}

Windows intersection(const Windows& first, const Windows& second) {
  Windows common;
  for (const GammaWindow& one : first) {
    for (const GammaWindow& other : second) {
      const GammaWindow both{max(one.from, other.from), !one.to     ? other.to
                                                        : !other.to ? one.to
                                                                    : min(*one.to, *other.to)};
      if (!both.to || both.from < *both.to) common.push_back(both);
    }
  }
  return common;
}

// Groups of variables that do not interact are much cheaper one by one.
Calm calm_by_groups(const GameHessian<Real>& h) {
  const Matrix<Real> whole = h.whole();
  const auto linked = [&](int i, int j) { return !whole(i, j).is_exact_zero(); };
  Calm all{everywhere};
  for (const Indices& group : connected_groups(index_range(0, whole.rows()), linked)) {
    const auto first_y = std::ranges::lower_bound(group, h.n());
    Calm one = calm_of_group(GameHessian<Real>::of(whole, {group.begin(), first_y}, {first_y, group.end()}));
    if (one.windows && one.windows->empty()) return one;
    all = {all.windows && one.windows ? std::optional(intersection(*all.windows, *one.windows)) : std::nullopt,
           all.is_marginal || one.is_marginal};
  }
  return all;
}

}  // namespace

template <class S>
Matrix<S> gda_jacobian(const GameHessian<S>& h, const Like<S>& gamma) {
  const Matrix<S> whole = h.whole();
  return Matrix<S>::from(whole.rows(), whole.rows(),
                         [&](int i, int j) { return i < h.n() ? -whole(i, j) : gamma * whole(i, j); });
}

Stability gda_stability(const GameHessian<Real>& h, const Real& gamma) {
  const KeepExact exact;
  const HalfPlaneCounts counts = count_by_half_plane(characteristic_polynomial(gda_jacobian(h, gamma)));
  return counts.right > 0 ? Stability::unstable : counts.on > 0 ? Stability::marginal : Stability::stable;
}

GammaWindows gamma_windows(const GameHessian<Real>& h) {
  Calm calm;
  try {
    calm = calm_by_groups(h);
  } catch (const Undecided&) {
    // Two groups may share an irrational threshold, which only their joint polynomial shows.
    calm = calm_of_group(h);
  }
  if (calm.is_marginal) return {{}, calm.windows};
  return {calm.windows.value_or(Windows()), Windows()};
}

#define INSTANTIATE(S) template Matrix<S> gda_jacobian(const GameHessian<S>&, const S&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
