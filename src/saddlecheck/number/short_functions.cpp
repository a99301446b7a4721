// x = k ln 2 + d_1/64 + ... + d_5/64^5 + r, so exp x is 2^k times five entries of a table times a short series in r.
// The factors are held less 1, as fixed-point fractions, and every step rounds down.
#include "saddlecheck/number/short_functions.hpp"

#include <algorithm>
#include <cmath>

namespace saddlecheck::detail {
namespace {

static_assert(GMP_NUMB_BITS == 64);

constexpr int most_limbs = 6;
constexpr int guard_bits = 24;
constexpr int digit_bits = 6;
constexpr int digits = 5;
constexpr int table_bits = digits * digit_bits;
constexpr int most_terms = 64 * most_limbs / table_bits + 1;
constexpr int constant_bits = 64 * (most_limbs + 2);
constexpr int largest_argument_exponent = 20;
constexpr int narrow_exponent = -32;

// A number in [0, 1), lowest limb first. At a lower precision only the highest limbs count.
using Fixed = std::array<mp_limb_t, most_limbs>;

// For 0 <= x < 1, which is spoilt.
Fixed fixed_below(mpfr_ptr x) {
  Fraction holder;
  const mpz_ptr whole = mpq_numref(holder.get());
  mpfr_mul_2si(x, x, 64L * most_limbs, MPFR_RNDD);
  mpfr_get_z(whole, x, MPFR_RNDD);
  Fixed fixed{};
  for (int i = 0; i < most_limbs; ++i) fixed[i] = mpz_getlimbn(whole, i);

  return fixed;
}

struct Tables {
  Tables() {
    mpfi_const_log2(log_two.get());
    Interval holder(constant_bits);
    const mpfr_ptr x = &holder.get()->left;
    for (int place = 0; place < digits; ++place) {
      for (int digit = 0; digit < (place == 0 ? 45 : 1 << digit_bits); ++digit) {
        mpfr_set_si_2exp(x, digit, -digit_bits * (place + 1L), MPFR_RNDD);
        mpfr_expm1(x, x, MPFR_RNDD);
        powers[place][digit] = fixed_below(x);
      }
    }
    for (int k = 2; k <= most_terms; ++k) {
      mpfr_fac_ui(x, k, MPFR_RNDU);
      mpfr_ui_div(x, 1, x, MPFR_RNDD);
      inverse_factorials[k] = fixed_below(x);
    }
  }

  Interval log_two{constant_bits};
  std::array<std::array<Fixed, 1U << digit_bits>, digits> powers{};
  std::array<Fixed, most_terms + 1> inverse_factorials{};
};

const Tables& tables() {
  static const Tables all;
  return all;
}

// exp(f) - 1 for f < ln 2. Each of the 20 steps loses under 2 units, and no loss is more than doubled afterwards.
Fixed expm1_below(Fixed f, int limbs) {
  const int skipped = most_limbs - limbs;
  const auto times_plus = [&](const Fixed& a, const Fixed& b, const Fixed& c) {
    std::array<mp_limb_t, std::size_t{2} * most_limbs> product;
    mpn_mul_n(product.data(), &a[skipped], &b[skipped], limbs);
    Fixed sum{};
    mpn_add_n(&sum[skipped], &product[limbs], &c[skipped], limbs);
    return sum;
  };
  const Tables& known = tables();
  const mp_limb_t leading = f.back();
  f.back() &= ~mp_limb_t{0} >> table_bits;
  const int terms = 64 * limbs / table_bits + 1;
  Fixed series = known.inverse_factorials[terms];
  for (int k = terms - 1; k >= 2; --k) series = times_plus(series, f, known.inverse_factorials[k]);
  Fixed total = times_plus(times_plus(series, f, {}), f, f);
  for (int place = 0; place < digits; ++place) {
    const Fixed& factor = known.powers[place][(leading >> (64 - digit_bits * (place + 1))) % (1U << digit_bits)];
    total = times_plus(total, factor, total);
    mpn_add_n(&total[skipped], &total[skipped], &factor[skipped], limbs);
  }
  return total;
}

// Below exp(x) by less than two units of its last place.
bool exp_below(mpfr_ptr out, mpfr_srcptr x) {
  const auto limbs = static_cast<int>((mpfr_get_prec(out) + guard_bits + 63) / 64);
  if (limbs > most_limbs || mpfr_zero_p(x) != 0 || mpfr_get_exp(x) > largest_argument_exponent) return false;
  const auto twos = static_cast<long>(std::floor(mpfr_get_d(x, MPFR_RNDN) / M_LN2));
  Interval holder(constant_bits);
  const mpfr_ptr rest = &holder.get()->left;
  const mpfi_srcptr log_two = tables().log_two.get();
  mpfr_mul_si(rest, twos >= 0 ? &log_two->right : &log_two->left, twos, MPFR_RNDU);
  mpfr_sub(rest, x, rest, MPFR_RNDD);
  if (mpfr_sgn(rest) < 0 || mpfr_cmp(rest, &log_two->left) >= 0) return false;

  std::array<mp_limb_t, most_limbs + 1> power{};
  std::ranges::copy(expm1_below(fixed_below(rest), limbs), power.begin());
  power.back() = 1;
  mpz_t view;
  mpfr_set_z_2exp(out, mpz_roinit_n(view, power.data(), most_limbs + 1), twos - 64L * most_limbs, MPFR_RNDD);
  return true;
}

}  // namespace

// On [a, a + w] with w <= 1, exp lies between exp(a) and exp(a) (1 + 2w).
bool short_exp(mpfi_ptr out, mpfi_srcptr x) {
  const mpfr_ptr low = &out->left;
  const mpfr_ptr high = &out->right;
  mpfr_sub(high, &x->right, &x->left, MPFR_RNDU);
  if (mpfr_cmp_ui_2exp(high, 1, narrow_exponent) >= 0) return false;
  if (!exp_below(low, &x->left)) mpfr_exp(low, &x->left, MPFR_RNDD);
  if (mpfr_regular_p(low) == 0) return false;
  Interval holder(static_cast<int>(mpfr_get_prec(low)));
  const mpfr_ptr above = &holder.get()->left;
  mpfr_set(above, low, MPFR_RNDU);
  mpfr_nextabove(above);
  mpfr_nextabove(above);
  mpfr_mul_2ui(high, high, 1, MPFR_RNDU);
  mpfr_mul(high, high, above, MPFR_RNDU);
  mpfr_add(high, high, above, MPFR_RNDU);
  return true;
}

// For any y, log a = y + log(1 + r) with r = a exp(-y) - 1. A double's guess at y makes r tiny, as 0 does near a = 1.
// On [a, b], log lies between log(a) and log(a) + (b - a) / a.
bool short_log(mpfi_ptr out, mpfi_srcptr x) {
  constexpr int tiny_exponent = -24;
  const int bits = std::max(static_cast<int>(mpfr_get_prec(&out->left)) + 40, 64);
  if (bits + guard_bits > 64 * most_limbs) return false;
  const mpfr_srcptr a = &x->left;
  const mpfr_ptr spread = &out->right;
  mpfr_sub(spread, &x->right, a, MPFR_RNDU);
  mpfr_div(spread, spread, a, MPFR_RNDU);
  if (mpfr_cmp_ui_2exp(spread, 1, narrow_exponent) >= 0) return false;

  std::array scratch{Interval(bits), Interval(bits), Interval(bits)};
  const mpfr_ptr minus_y = &scratch[0].get()->left;
  const mpfr_ptr r = &scratch[0].get()->right;
  const mpfr_ptr power = &scratch[1].get()->left;
  const mpfr_ptr total = &scratch[1].get()->right;
  const mpfr_ptr term = &scratch[2].get()->left;
  const auto is_tiny = [&] { return mpfr_regular_p(r) != 0 && mpfr_get_exp(r) <= tiny_exponent; };
  mpfr_sub_ui(r, a, 1, MPFR_RNDN);
  mpfr_set_zero(minus_y, 1);
  // r will be off by under 8 units of this size. The series stops within one, and its roundings add under 16.
  const mpfr_exp_t unit = (is_tiny() ? mpfr_get_exp(r) : 0) - bits;
  if (!is_tiny()) {
    long twos = 0;
    const double fraction = mpfr_get_d_2exp(&twos, a, MPFR_RNDN);
    mpfr_set_d(minus_y, -(std::log(fraction) + static_cast<double>(twos) * M_LN2), MPFR_RNDN);
    if (!exp_below(r, minus_y)) return false;
    mpfr_mul(r, r, a, MPFR_RNDN);
    mpfr_sub_ui(r, r, 1, MPFR_RNDN);
    if (!is_tiny()) return false;
  }

  mpfr_set(total, r, MPFR_RNDN);
  mpfr_set(power, r, MPFR_RNDN);
  for (long k = 2; k * mpfr_get_exp(r) >= unit; ++k) {
    mpfr_mul(power, power, r, MPFR_RNDN);
    mpfr_div_si(term, power, k % 2 == 0 ? -k : k, MPFR_RNDN);
    mpfr_add(total, total, term, MPFR_RNDN);
  }
  mpfr_set_ui_2exp(term, 32, unit, MPFR_RNDU);
  mpfr_sub(power, total, term, MPFR_RNDD);
  mpfr_sub(&out->left, power, minus_y, MPFR_RNDD);
  mpfr_add(power, total, term, MPFR_RNDU);
  mpfr_add(power, power, spread, MPFR_RNDU);
  mpfr_sub(&out->right, power, minus_y, MPFR_RNDU);
  return true;
}

}  // namespace saddlecheck::detail
