#include "saddlecheck/tools/classify/face.hpp"

#include "saddlecheck/number/fractions.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/rational.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/tools/formula/cell.hpp"

namespace saddlecheck {
namespace {

constexpr int most_narrowing_steps = 200;
// In an enclosure of 300 bits, the simplest fraction has about 90 digits unless the number really is one.
constexpr std::size_t most_digits_of_a_guess = 64;
constexpr std::size_t most_parts_of_a_derivative = 5000;
constexpr int highest_multiplicity = 100;

// Intervals make elimination cheap, where exact entries would grow; those are kept for a nearly singular matrix.
std::optional<Matrix<Real>> enclosed_inverse(const Matrix<Real>& m) {
  const bool is_exact = std::ranges::all_of(m.entries(), &Real::is_exact);
  const auto identity = Matrix<Real>::identity(m.rows());
  try {
    auto rough = solve(hull(1, 1 + pow(Real(2), -Precision::bits())) * m, identity);
    if (!is_exact || !rough || log2_width(sum(rough->entries()) * max(abs(m.entries()))) < -32) return rough;
  } catch (const Undecided&) {
    if (!is_exact) return std::nullopt;
  }
  return solve(m, identity);
}

// As people write it: -pi/2, 3*pi/4.
Formula multiple_of_pi(const Real& fraction) {
  const Real top = to_real(Rational(numerator(to_rational(fraction))));
  if (top == 0) return 0;
  return (top == -1 ? -Formula::pi() : top * Formula::pi()) / (top / fraction);
}

struct Guess {
  Formula value;
  std::size_t digits;
};

// The simplest number of each familiar form in the interval: a fraction, then a multiple of pi, then others.
std::vector<Guess> guesses_in(const Real& x) {
  std::vector<Guess> guesses;
  const auto add = [&](const Real& interval, const auto& form) {
    const Real fraction = simplest_between(lower_end(interval), upper_end(interval));
    guesses.push_back({form(fraction), to_string(fraction).size()});
  };
  add(x, [](const Real& q) { return Formula(q); });
  add(x / Real::pi(), multiple_of_pi);
  if (is_equal(x, 0) != Truth::no || std::abs(log2_magnitude(x)) > 6) return guesses;
  add(square(x), [&](const Real& q) { return x > 0 ? sqrt(Formula(q)) : -sqrt(Formula(q)); });
  add(exp(x), [](const Real& q) { return log(Formula(q)); });
  if (x > 0) add(log(x), [](const Real& q) { return exp(Formula(q)); });
  return guesses;
}

Guess best_of(const std::vector<Guess>& guesses) { return *std::ranges::min_element(guesses, {}, &Guess::digits); }

}  // namespace

bool lies_within(const Enclosure& inner, const Enclosure& outer, const Indices& variables) {
  return std::ranges::all_of(variables, [&](int i) {
    const int bits = 4 * Precision::bits();
    return is_less(exact_below(outer[i], bits), inner[i]) == Truth::yes &&
           is_less(inner[i], exact_above(outer[i], bits)) == Truth::yes;
  });
}

bool overlap(const Enclosure& a, const Enclosure& b) {
  return std::ranges::equal(a, b, [](const Real& x, const Real& y) { return is_equal(x, y) != Truth::no; });
}

Enclosure hull(const Enclosure& a, const Enclosure& b) {
  return Enclosure::from(a.size(), [&](int i) { return hull(a[i], b[i]); });
}

Real centre_of(const Real& interval) {
  Real low = lower_end(interval);
  const Real high = upper_end(interval);
  if (low == high) return low;
  const Real grid = pow(Real(2), static_cast<int>(log2_magnitude(high - low)) - 6);
  return floor((low + high) / (2 * grid)) * grid;
}

Face::Face(const MinimaxProblem& problem, const std::vector<Bounds>& bounds, std::vector<Position> positions)
    : problem_(problem), bounds_(bounds), positions_(std::move(positions)) {
  const Precision precision(default_precision);
  for (int i = 0; i < problem.dimension(); ++i) {
    const bool is_free = positions_[i] == Position::interior;
    if (is_free) free_.push_back(i);
    const Real end = value_of(positions_[i] == Position::upper ? bounds[i].high : bounds[i].low);
    extent_.push_back(is_free ? hull(end, value_of(bounds[i].high)) : end);
  }
}

bool Face::admits(const Vector<Real>& gradient, int decided) const {
  for (int i = 0; i < decided; ++i) {
    if (positions_[i] == Position::pinned || is_equal(gradient[i], 0) != Truth::no) continue;
    const bool pushes_down = (gradient[i] > 0) == (problem_.aim(i) > 0);
    if (positions_[i] != (pushes_down ? Position::lower : Position::upper)) return false;
  }
  return true;
}

std::optional<Enclosure> Face::krawczyk(const Enclosure& u, const Jet<Real>& over_u, const Vector<Real>& c,
                                        const Jet<Real>& at_c) const {
  const std::optional<Matrix<Real>> y = enclosed_inverse(submatrix(at_c.hessian, free_, free_));
  if (!y) return std::nullopt;
  const Matrix<Real> residual = Matrix<Real>::identity(y->rows()) - *y * submatrix(over_u.hessian, free_, free_);
  const Vector<Real> step = residual * subvector(u - c, free_) - *y * subvector(at_c.gradient, free_);
  Enclosure k = u;
  for (int j = 0; j < step.size(); ++j) k[free_[j]] = c[free_[j]] + step[j];
  return k;
}

Enclosure Face::narrowed(Enclosure root) const {
  const auto is_narrow = [&](int i) {
    return log2_width(root[i]) <
           std::max(log2_magnitude(root[i]), std::min(log2_width(extent_[i]), 0.0)) + 30 - Precision::bits();
  };
  for (int step = 0; step < most_narrowing_steps && !std::ranges::all_of(free_, is_narrow); ++step) {
    Vector<Real> c = root;
    for (const int i : free_) c[i] = centre_of(root[i]);
    const Jet<Real> over_root = f().jet(root, 2);
    const Jet<Real> at_c = f().jet(c, 2);
    const auto next = over_root.is_smooth() && at_c.is_smooth() ? krawczyk(root, over_root, c, at_c) : std::nullopt;
    if (!next) break;
    bool has_shrunk = false;
    for (const int i : free_) {
      const Real low = max(lower_end(root[i]), lower_end((*next)[i]));
      const Real high = min(upper_end(root[i]), upper_end((*next)[i]));
      has_shrunk = has_shrunk || (high - low) * 33 < (upper_end(root[i]) - lower_end(root[i])) * 32;
      root[i] = hull(low, high);
    }
    if (!has_shrunk) break;
  }
  return root;
}

Point Face::point_with(const std::vector<Formula>& values) const {
  Point point;
  for (int i = 0; i < problem_.dimension(); ++i) {
    point.push_back({positions_[i] == Position::upper ? bounds_[i].high : bounds_[i].low, positions_[i]});
  }
  for (std::size_t k = 0; k < free_.size(); ++k) point[free_[k]] = {values[k], Position::interior, true};
  return point;
}

bool Face::vanish_at(const std::vector<Formula>& partials, const Point& point) const {
  try {
    Algebra algebra;
    return std::ranges::all_of(algebra.expand(partials, algebra.expand(coordinates_of(point))), &Expansion::empty);
  } catch (const Undecided&) {
    return false;
  } catch (const Undefined&) {
    return false;
  }
}

// Guessed coordinates are right if their partial derivatives vanish whatever the others are, and the others then have a
// zero of their own within the region of uniqueness.
Point Face::root_point(const Enclosure& root, const Enclosure& unique) const {
  std::vector<Formula> enclosed;
  std::vector<Formula> guessed;
  std::vector<Formula> partials;
  Face rest = *this;
  rest.free_.clear();
  Enclosure around = root;
  Vector<Real> centre = root;
  for (const int i : free_) {
    enclosed.emplace_back(root[i]);
    Guess guess = best_of(guesses_in(root[i]));
    for (const Formula& end : {bounds_[i].low, bounds_[i].high}) {
      if (is_equal(value_of(end), root[i]) != Truth::no) guess = {end, 0};
    }
    if (guess.digits <= most_digits_of_a_guess) {
      guessed.push_back(guess.value);
      partials.push_back(f().partial(i));
      centre[i] = around[i] = value_of(guess.value);
    } else {
      guessed.emplace_back(root[i]);
      rest.free_.push_back(i);
      centre[i] = centre_of(root[i]);
      around[i] += hull(-1, 1) * pow(Real(2), static_cast<int>(log2_width(unique[i])) - Precision::bits() / 2);
    }
  }
  Point point = point_with(guessed);
  // The derivatives must vanish on all of `around`, so the identity is tested with those wider intervals.
  Point widened = point;
  for (const int i : rest.free_) widened[i].value = around[i];
  if (!lies_within(around, unique, free_) || !vanish_at(partials, widened)) return point_with(enclosed);
  if (rest.free_.empty()) return point;
  const auto k = rest.krawczyk(around, f().jet(around, 2), centre, f().jet(centre, 2));
  return k && lies_within(*k, around, rest.free_) ? point : point_with(enclosed);
}

std::optional<Point> Face::simple_candidate(const Enclosure& region) const {
  std::vector<std::vector<Guess>> guesses;
  std::vector<Formula> partials;
  for (const int i : free_) {
    guesses.push_back(guesses_in(region[i]));
    partials.push_back(f().partial(i));
  }
  // First fractions only, then the best of each, then fractions but for one multiple of pi.
  for (int attempt = -2; attempt < std::ssize(free_); ++attempt) {
    std::vector<Formula> values;
    values.reserve(free_.size());
    for (int k = 0; k < std::ssize(free_); ++k)
      values.push_back(attempt == -1 ? best_of(guesses[k]).value : guesses[k][k == attempt ? 1 : 0].value);
    Point point = point_with(values);
    const Jet<Real> jet = f().jet(enclosure_of(point), 1);
    if (jet.is_smooth() && admits(jet.gradient) && vanish_at(partials, point)) return point;
  }
  return std::nullopt;
}

// By Taylor's theorem, if the first derivative that does not vanish at the point has no zero in the region.
bool Face::is_only_zero_on_line(int i, const Point& point, const Enclosure& region) const {
  Formula derivative = f().partial(i, i);
  for (int order = 1; vanish_at({derivative}, point); ++order) {
    if (order == highest_multiplicity || parts_in_order({derivative}).size() > most_parts_of_a_derivative) return false;
    derivative = gradient(derivative, problem_.dimension())[i];
  }
  const Jet<Real> jet = FormulaProgram(derivative, problem_.dimension(), 0).jet(region, 0);
  return jet.order == 0 && is_equal(jet.value, 0) == Truth::no;
}

bool Face::is_alone(const Point& point, const Enclosure& region) const {
  const Enclosure both = hull(region, enclosure_of(point));
  const Jet<Real> jet = f().jet(both, 2);
  if (!jet.is_smooth()) return false;
  const auto linked = [&](int i, int j) { return !f().partial(i, j).is(0); };
  return std::ranges::all_of(connected_groups(free_, linked), [&](const Indices& group) {
    return enclosed_inverse(submatrix(jet.hessian, group, group)) ||
           (group.size() == 1 && is_only_zero_on_line(group[0], point, both));
  });
}

Truth Face::has_flat_of_zeros() const {
  const Jet<Real> whole = f().jet(extent_, 2);
  if (!whole.is_smooth()) return Truth::unknown;
  const Matrix<Real> hessian = submatrix(whole.hessian, free_, free_);
  if (!std::ranges::all_of(hessian.entries(), &Real::is_exact) || enclosed_inverse(hessian)) return Truth::unknown;
  const KeepExact exact;
  Vector<Real> zero = extent_;
  for (const int i : free_) zero[i] = centre_of(extent_[i]);
  const Vector<Real> step = pseudo_inverse(hessian) * subvector(f().jet(zero, 1).gradient, free_);
  for (int k = 0; k < step.size(); ++k) zero[free_[k]] -= step[k];
  if (!lies_within(zero, extent_, free_)) return Truth::unknown;
  const Vector<Real> slopes = f().jet(zero, 1).gradient;
  const Truth is_zero = is_equal(max(abs(subvector(slopes, free_))), 0);
  return is_zero == Truth::yes && !admits(slopes) ? Truth::unknown : is_zero;
}

bool Face::is_inside(const Point& point) const {
  try {
    return std::ranges::all_of(free_, [&](int i) {
      return position_in(point[i].value, bounds_[i].low, bounds_[i].high) == Position::interior;
    });
  } catch (const Undefined&) {
    return false;
  }
}

}  // namespace saddlecheck
