// Construction, field operations and comparisons.
#include "saddlecheck/number/real.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "saddlecheck/number/real_storage.hpp"

namespace saddlecheck {
namespace {

using Access = detail::RealAccess;
using detail::context;
using detail::count_work;
using detail::FractionView;
using detail::IntervalView;
using detail::make_exact;
using detail::make_interval;
__extension__ using Wide = __int128;

constexpr std::int64_t largest_small = std::numeric_limits<std::int64_t>::max();
constexpr int small_operation_work = 25;

bool both_small(const Real& a, const Real& b) { return Access::is_small(a) && Access::is_small(b); }
bool fits(Wide value) { return value >= -largest_small && value <= largest_small; }

bool is_power_of_two(std::int64_t positive) { return (positive & (positive - 1)) == 0; }
bool is_dyadic(const Real& small) { return is_power_of_two(Access::denominator(small)); }
int twos_in(std::int64_t value) { return std::countr_zero(static_cast<std::uint64_t>(value)); }

// A fraction in lowest terms, which comes back in registers as a `Real` cannot.
struct Small {
  std::int64_t top;
  std::int64_t bottom;

  bool fits() const { return bottom != 0; }
  Real real() const { return Access::small(top, bottom); }
};
constexpr Small too_long{0, 0};

// top / 2^twos, if that is small. Most numbers are drawn on a binary grid, and need no division.
Small small_dyadic(Wide top, int twos) {
  if (top == 0) return {0, 1};
  const auto low = static_cast<std::int64_t>(top);
  const int cancelled = std::min(twos, low != 0 ? twos_in(low) : 64 + twos_in(static_cast<std::int64_t>(top >> 64)));
  if (twos - cancelled > 62 || !fits(top >> cancelled)) return too_long;
  return {static_cast<std::int64_t>(top >> cancelled), std::int64_t{1} << (twos - cancelled)};
}

// The binary algorithm, arranged to have no branch but its loop. Most denominators are powers of two, and skip that.
std::int64_t common_factor(std::int64_t value, std::int64_t denominator) {
  const std::int64_t bits = value | denominator;
  const std::int64_t twos = bits & -bits;
  std::int64_t b = denominator >> twos_in(denominator);
  if (b == 1) return twos;
  std::int64_t a = std::abs(value) % b;
  for (std::int64_t difference = a; difference != 0; a = std::abs(difference)) {
    a >>= twos_in(difference);
    difference = a - b;
    b = std::min(a, b);
  }
  return b * twos;
}

template <class Operation>
Real exact_operation(const Real& a, const Real& b, Operation operation) {
  Real result = make_exact([&](mpq_ptr out) { operation(out, FractionView(a).get(), FractionView(b).get()); });
  const FractionView value(result);
  const auto limbs = static_cast<std::int64_t>(mpz_size(mpq_numref(value.get())) + mpz_size(mpq_denref(value.get())));
  count_work(150 + limbs * (60 + limbs));
  if (context.exact_scopes > 0 || limbs * 8 <= std::max(context.bits, default_precision)) return result;
  return make_interval([&](mpfi_ptr out) { mpfi_set_q(out, value.get()); });
}

template <class Operation>
Real interval_operation(const Real& a, const Real& b, Operation operation, int cost) {
  return make_interval([&](mpfi_ptr out) { operation(out, IntervalView(a).get(), IntervalView(b).get()); }, cost);
}

Small small_sum(const Real& a, std::int64_t numerator, std::int64_t denominator) {
  count_work(small_operation_work);
  if (is_dyadic(a) && is_power_of_two(denominator)) {
    const std::int64_t larger = std::max(Access::denominator(a), denominator);
    return small_dyadic(Wide{Access::numerator(a)} * (larger >> twos_in(Access::denominator(a))) +
                            Wide{numerator} * (larger >> twos_in(denominator)),
                        twos_in(larger));
  }
  const std::int64_t shared = common_factor(Access::denominator(a), denominator);
  const std::int64_t a_rest = Access::denominator(a) / shared;
  const Wide top = Wide{Access::numerator(a)} * (denominator / shared) + Wide{numerator} * a_rest;
  if (!fits(top)) return too_long;
  if (top == 0) return {0, 1};
  const std::int64_t cancelled = common_factor(static_cast<std::int64_t>(top), shared);
  const Wide bottom = Wide{a_rest} * (denominator / cancelled);
  if (!fits(bottom)) return too_long;
  return {static_cast<std::int64_t>(top) / cancelled, static_cast<std::int64_t>(bottom)};
}

Small small_product(const Real& a, const Real& b) {
  count_work(small_operation_work);
  if (is_dyadic(a) && is_dyadic(b)) {
    return small_dyadic(Wide{Access::numerator(a)} * Access::numerator(b),
                        twos_in(Access::denominator(a)) + twos_in(Access::denominator(b)));
  }
  const std::int64_t first = common_factor(Access::numerator(a), Access::denominator(b));
  const std::int64_t second = common_factor(Access::numerator(b), Access::denominator(a));
  const Wide top = Wide{Access::numerator(a) / first} * (Access::numerator(b) / second);
  const Wide bottom = Wide{Access::denominator(a) / second} * (Access::denominator(b) / first);
  if (!fits(top) || !fits(bottom)) return too_long;
  return {static_cast<std::int64_t>(top), static_cast<std::int64_t>(bottom)};
}

// 1 or -1, or 0 if the interval holds 0.
int sign_of(mpfi_srcptr x) { return mpfr_sgn(&x->left) > 0 ? 1 : mpfr_sgn(&x->right) < 0 ? -1 : 0; }
mpfr_srcptr end_of(mpfi_srcptr x, bool upper) { return upper ? &x->right : &x->left; }

// MPFI allocates a number for each product and quotient, which those of known signs can do without.
void multiply(mpfi_ptr out, mpfi_srcptr a, mpfi_srcptr b) {
  const int a_sign = sign_of(a);
  const int b_sign = sign_of(b);
  if (a_sign * b_sign == 0) return static_cast<void>(mpfi_mul(out, a, b));
  mpfr_mul(&out->left, end_of(a, b_sign < 0), end_of(b, a_sign < 0), MPFR_RNDD);
  mpfr_mul(&out->right, end_of(a, b_sign > 0), end_of(b, a_sign > 0), MPFR_RNDU);
}

void divide_intervals(mpfi_ptr out, mpfi_srcptr a, mpfi_srcptr b) {
  const int a_sign = sign_of(a);
  const int b_sign = sign_of(b);
  if (a_sign * b_sign == 0) return static_cast<void>(mpfi_div(out, a, b));
  mpfr_div(&out->left, end_of(a, b_sign < 0), end_of(b, a_sign > 0), MPFR_RNDD);
  mpfr_div(&out->right, end_of(a, b_sign > 0), end_of(b, a_sign < 0), MPFR_RNDU);
}

void divide_by_denominator(mpfi_ptr x, const Real& small) {
  const auto by = [&](mpfr_ptr end, mpfr_rnd_t direction) {
    const std::int64_t bottom = Access::denominator(small);
    return is_dyadic(small) ? mpfr_div_2ui(end, end, twos_in(bottom), direction)
                            : mpfr_div_ui(end, end, bottom, direction);
  };
  if (Access::denominator(small) == 1) return;
  by(&x->left, MPFR_RNDD);
  by(&x->right, MPFR_RNDU);
}

// Linear in the precision, where a product of two intervals is quadratic.
Real interval_times_small(const Real& x, const Real& factor) {
  const std::int64_t top = Access::numerator(factor);
  if (top == Access::denominator(factor)) return x;
  return make_interval([&](mpfi_ptr out) {
    mpfr_mul_si(&out->left, end_of(Access::interval(x), top < 0), top, MPFR_RNDD);
    mpfr_mul_si(&out->right, end_of(Access::interval(x), top > 0), top, MPFR_RNDU);
    divide_by_denominator(out, factor);
  });
}

int compare_end(mpfr_srcptr end, const Real& exact) {
  if (!Access::is_small(exact) || !is_dyadic(exact)) return mpfr_cmp_q(end, FractionView(exact).get());
  return mpfr_cmp_si_2exp(end, Access::numerator(exact), -twos_in(Access::denominator(exact)));
}

// The sign of (a's upper end) - (b's lower end). Exact operands are compared as they are, never rounded.
int compare_top_with_bottom(const Real& a, const Real& b) {
  if (both_small(a, b)) {
    const Wide left = Wide{Access::numerator(a)} * Access::denominator(b);
    const Wide right = Wide{Access::numerator(b)} * Access::denominator(a);
    return static_cast<int>(left > right) - static_cast<int>(left < right);
  }
  if (a.is_exact() && b.is_exact()) return mpq_cmp(FractionView(a).get(), FractionView(b).get());
  if (a.is_exact()) return -compare_end(&Access::interval(b)->left, a);
  if (b.is_exact()) return compare_end(&Access::interval(a)->right, b);
  return mpfr_cmp(&Access::interval(a)->right, &Access::interval(b)->left);
}

Truth overlapping(const Real& a, const Real& b, Truth if_equal) {
  const bool is_presumed = context.presuming_scopes > 0 && 2 * std::max(log2_width(a), log2_width(b)) < -context.bits;
  return is_presumed ? if_equal : Truth::unknown;
}

}  // namespace

namespace detail {

Real RealAccess::exact(std::shared_ptr<const Fraction> value) {
  const mpz_srcptr top = mpq_numref(value->get());
  const mpz_srcptr bottom = mpq_denref(value->get());
  const auto is_short = [](mpz_srcptr z) { return mpz_size(z) <= 1 && mpz_getlimbn(z, 0) <= largest_small; };
  if (is_short(top) && is_short(bottom)) return small(mpz_get_si(top), mpz_get_si(bottom));
  Real x = small(0, Real::large_tag);
  x.shared_ = std::move(value);
  return x;
}

Real RealAccess::enclosure(std::shared_ptr<const Interval> value) {
  if (mpfi_bounded_p(value->get()) == 0) throw Undecided("a number is too large to enclose");
  if (mpfi_is_zero(value->get()) != 0) return {};
  Real x = small(0, Real::interval_tag);
  x.shared_ = std::move(value);
  return x;
}

FractionView::FractionView(const Real& x) {
  if (!x.is_exact()) throw std::logic_error("an interval was used where an exact number is needed");
  if (!RealAccess::is_small(x)) {
    value_ = RealAccess::large(x);
    return;
  }
  const std::int64_t top = RealAccess::numerator(x);
  limbs_ = {static_cast<mp_limb_t>(std::abs(top)), static_cast<mp_limb_t>(RealAccess::denominator(x))};
  mpz_roinit_n(mpq_numref(inline_), limbs_.data(), top < 0 ? -1 : 1);
  mpz_roinit_n(mpq_denref(inline_), &limbs_[1], 1);
}

IntervalView::IntervalView(const Real& x) : value_(x.is_exact() ? own_.emplace().get() : RealAccess::interval(x)) {
  if (!own_) return;
  if (RealAccess::is_small(x)) {
    mpfi_set_si(own_->get(), RealAccess::numerator(x));
    divide_by_denominator(own_->get(), x);
  } else {
    mpfi_set_q(own_->get(), FractionView(x).get());
  }
}

}  // namespace detail

Real::Real(std::int64_t value) : numerator_(value) {
  if (!fits(value)) *this = make_exact([&](mpq_ptr out) { mpq_set_si(out, value, 1); });
}

Real Real::from_double(double value) {
  if (!std::isfinite(value)) throw Undefined("a floating-point number is not finite");
  constexpr std::int64_t grid = std::int64_t{1} << 32;
  const double scaled = value * grid;
  if (std::abs(scaled) < 0x1p62 && scaled == std::trunc(scaled)) {
    return small_dyadic(static_cast<std::int64_t>(scaled), twos_in(grid)).real();
  }
  return make_exact([&](mpq_ptr out) { mpq_set_d(out, value); });
}

std::optional<std::int64_t> Real::as_integer() const {
  return denominator_ == 1 ? std::optional(numerator_) : std::nullopt;
}

double Real::to_double() const {
  if (denominator_ > 0 && is_dyadic(*this)) return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  if (denominator_ > 0) return static_cast<double>(static_cast<long double>(numerator_) / denominator_);
  if (!is_exact()) return mpfi_get_d(Access::interval(*this));
  MPFR_DECL_INIT(nearest, std::numeric_limits<double>::digits);
  mpfr_set_q(nearest, Access::large(*this), MPFR_RNDN);
  return mpfr_get_d(nearest, MPFR_RNDN);
}

Real operator+(const Real& a, const Real& b) {
  if (a.is_exact_zero()) return b;
  if (b.is_exact_zero()) return a;
  if (both_small(a, b)) {
    if (const Small sum = small_sum(a, b.numerator_, b.denominator_); sum.fits()) return sum.real();
  }
  return a.is_exact() && b.is_exact() ? exact_operation(a, b, mpq_add) : interval_operation(a, b, mpfi_add, 0);
}

Real operator-(const Real& a, const Real& b) {
  if (b.is_exact_zero()) return a;
  if (both_small(a, b)) {
    if (const Small sum = small_sum(a, -b.numerator_, b.denominator_); sum.fits()) return sum.real();
  }
  return a.is_exact() && b.is_exact() ? exact_operation(a, b, mpq_sub) : interval_operation(a, b, mpfi_sub, 0);
}

Real operator*(const Real& a, const Real& b) {
  if (a.is_exact_zero() || b.is_exact_zero()) return {};
  if (both_small(a, b)) {
    if (const Small product = small_product(a, b); product.fits()) return product.real();
  }
  if (a.is_exact() && b.is_exact()) return exact_operation(a, b, mpq_mul);
  if (Access::is_small(a)) return interval_times_small(b, a);
  if (Access::is_small(b)) return interval_times_small(a, b);
  return interval_operation(a, b, multiply, 1);
}

Real operator/(const Real& a, const Real& b) {
  if (b.is_exact_zero()) throw Undefined("division by zero");
  if (Access::is_small(b)) {
    return a * Access::small(b.numerator_ < 0 ? -b.denominator_ : b.denominator_, std::abs(b.numerator_));
  }
  if (a.is_exact() && b.is_exact()) return exact_operation(a, b, mpq_div);
  if (!b.is_exact() && mpfi_has_zero(Access::interval(b)) != 0) throw Undecided("a divisor may be zero");
  return interval_operation(a, b, divide_intervals, 2);
}

Real Real::operator-() const {
  if (denominator_ > 0) return Access::small(-numerator_, denominator_);
  if (is_exact()) return make_exact([&](mpq_ptr out) { mpq_neg(out, Access::large(*this)); });
  return make_interval([&](mpfi_ptr out) { mpfi_neg(out, Access::interval(*this)); });
}

Truth is_less(const Real& a, const Real& b) {
  if (compare_top_with_bottom(a, b) < 0) return Truth::yes;
  return compare_top_with_bottom(b, a) <= 0 ? Truth::no : overlapping(a, b, Truth::no);
}

Truth is_less_equal(const Real& a, const Real& b) {
  if (compare_top_with_bottom(a, b) <= 0) return Truth::yes;
  return compare_top_with_bottom(b, a) < 0 ? Truth::no : overlapping(a, b, Truth::yes);
}

Truth is_equal(const Real& a, const Real& b) {
  const int forward = compare_top_with_bottom(a, b);
  const int backward = compare_top_with_bottom(b, a);
  if (forward < 0 || backward < 0) return Truth::no;
  return forward == 0 && backward == 0 ? Truth::yes : overlapping(a, b, Truth::yes);
}

bool decide(Truth truth) {
  if (truth == Truth::unknown) throw Undecided("two numbers are too close to compare");
  return truth == Truth::yes;
}

}  // namespace saddlecheck
