#include "saddlecheck/analysis/integer_system.hpp"

#include <numeric>
#include <utility>

namespace saddlecheck {
namespace {

using Residue = std::uint64_t;
using Residues = std::vector<Residue>;
__extension__ using Wide = unsigned __int128;

// Small enough that 2^16 products add up in 128 bits, so a dot product is reduced only once.
constexpr Residue prime = (Residue{1} << 56U) - 5;

mpz_ptr raw(Integer& x) { return x.backend().data(); }
mpz_srcptr raw(const Integer& x) { return x.backend().data(); }
Residue residue(const Integer& x) { return mpz_fdiv_ui(raw(x), prime); }
Residue times(Residue a, Residue b) { return static_cast<Residue>(Wide{a} * b % prime); }

Residue reciprocal(Residue x) {
  Integer result(x);
  mpz_invert(raw(result), raw(result), raw(Integer(prime)));
  return residue(result);
}

// start - sum of a_i b_i over from <= i < to
Residue minus_dot(Residue start, const Residues& a, const Residues& b, std::size_t from, std::size_t to) {
  Wide total = 0;
  for (std::size_t i = from; i < to; ++i) total += Wide{a[i]} * b[i];
  return (start + prime - static_cast<Residue>(total % prime)) % prime;
}

// PA = LU modulo the prime. The diagonal holds the reciprocals of U's.
class Factors {
 public:
  static std::optional<Factors> of(const std::vector<IntegerVector>& a) {
    const std::size_t n = a.size();
    Factors factors(n);
    std::vector<Residues>& lu = factors.lu_;
    std::vector<std::size_t>& order = factors.order_;
    Residues column(n);
    for (std::size_t j = 0; j < n; ++j) {
      for (std::size_t i = 0; i < n; ++i)
        column[i] = minus_dot(residue(a[order[i]][j]), lu[i], column, 0, std::min(i, j));
      std::size_t row = j;
      while (row < n && column[row] == 0) ++row;
      if (row == n) return std::nullopt;
      std::swap(column[row], column[j]);
      std::swap(lu[row], lu[j]);
      std::swap(order[row], order[j]);
      column[j] = reciprocal(column[j]);
      for (std::size_t i = 0; i < n; ++i) lu[i][j] = i > j ? times(column[i], column[j]) : column[i];
    }
    return factors;
  }

  Residues solve(const IntegerVector& b) const {
    const std::size_t n = b.size();
    Residues x(n);
    for (std::size_t i = 0; i < n; ++i) x[i] = minus_dot(residue(b[order_[i]]), lu_[i], x, 0, i);
    for (std::size_t i = n; i-- > 0;) x[i] = times(minus_dot(x[i], lu_[i], x, i + 1, n), lu_[i][i]);
    return x;
  }

 private:
  explicit Factors(std::size_t n) : lu_(n, Residues(n)), order_(n) { std::iota(order_.begin(), order_.end(), 0); }

  std::vector<Residues> lu_;
  std::vector<std::size_t> order_;
};

// The d > 0 at which Euclid's algorithm first makes d x congruent to a number of size at most `bound`.
Integer denominator_of(Integer x, Integer modulus, const Integer& bound) {
  Integer before = 0;
  Integer factor = 1;
  for (Integer quotient; x > bound;) {
    mpz_fdiv_qr(raw(quotient), raw(modulus), raw(modulus), raw(x));
    mpz_addmul(raw(before), raw(quotient), raw(factor));
    modulus.swap(x);
    before.swap(factor);
  }
  return factor;
}

// Short fractions that are congruent to x. The entries share most of their denominator, so Euclid seldom runs.
std::optional<ScaledVector> recover_fractions(const IntegerVector& x, const Integer& modulus) {
  const Integer bound = sqrt(modulus / 2);
  ScaledVector found;
  for (const Integer& entry : x) {
    Integer numerator = entry * found.denominator % modulus;
    if (numerator > bound && modulus - numerator > bound) {
      const Integer factor = denominator_of(numerator, modulus, bound);
      found.denominator *= factor;
      if (found.denominator > bound) return std::nullopt;
      for (Integer& earlier : found.numerators) earlier *= factor;
      numerator = numerator * factor % modulus;
    }
    found.numerators.push_back(numerator > bound ? numerator - modulus : numerator);
  }
  return found;
}

bool solves(const std::vector<IntegerVector>& a, const IntegerVector& b, const ScaledVector& x) {
  for (std::size_t i = 0; i < b.size(); ++i) {
    if (dot(a[i], x.numerators) != b[i] * x.denominator) return false;
  }
  return true;
}

}  // namespace

ScaledVector clear_denominators(const Vector<Real>& x) {
  std::vector<Rational> entries(x.size());
  std::ranges::transform(x, entries.begin(), to_rational);
  ScaledVector scaled;
  for (const Rational& entry : entries) scaled.denominator = lcm(scaled.denominator, denominator(entry));
  for (const Rational& entry : entries) {
    scaled.numerators.push_back(numerator(entry) * (scaled.denominator / denominator(entry)));
  }
  return scaled;
}

Integer dot(const IntegerVector& a, const IntegerVector& b) {
  Integer total = 0;
  for (std::size_t i = 0; i < a.size(); ++i) mpz_addmul(raw(total), raw(a[i]), raw(b[i]));
  return total;
}

std::optional<ScaledVector> solve_by_lifting(const std::vector<IntegerVector>& a, const IntegerVector& b) {
  const std::optional<Factors> factors = Factors::of(a);
  if (!factors) return std::nullopt;
  // Throughout, Ax + modulus * rest = b.
  IntegerVector x(b.size());
  IntegerVector rest = b;
  Integer modulus = 1;
  for (int digits = 1, next_try = 2;; ++digits) {
    const Residues digit = factors->solve(rest);
    for (std::size_t i = 0; i < b.size(); ++i) {
      mpz_addmul_ui(raw(x[i]), raw(modulus), digit[i]);
      for (std::size_t j = 0; j < b.size(); ++j) mpz_submul_ui(raw(rest[i]), raw(a[i][j]), digit[j]);
      mpz_divexact_ui(raw(rest[i]), raw(rest[i]), prime);
    }
    modulus *= prime;
    if (digits < next_try) continue;
    next_try += 1 + digits / 4;
    std::optional<ScaledVector> found = recover_fractions(x, modulus);
    if (found && solves(a, b, *found)) return found;
  }
}

}  // namespace saddlecheck
