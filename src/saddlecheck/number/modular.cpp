#include "saddlecheck/number/modular.hpp"

#include <map>

namespace saddlecheck {
namespace {

std::uint64_t prime_after(std::uint64_t number) {
  // Every computation asks for the same few, and finding one costs more than most of those do.
  thread_local std::map<std::uint64_t, std::uint64_t> known;
  const auto [entry, is_new] = known.try_emplace(number);
  if (is_new) {
    Integer prime = number;
    mpz_nextprime(prime.backend().data(), prime.backend().data());
    entry->second = prime.convert_to<std::uint64_t>();
  }
  return entry->second;
}

// A similar matrix with zeros below its first subdiagonal.
void make_hessenberg(const PrimeField& field, std::vector<Residues>& m) {
  const std::size_t size = m.size();
  for (std::size_t k = 1; k < size; ++k) {
    std::size_t pivot = k;
    while (pivot < size && m[pivot][k - 1] == 0) ++pivot;
    if (pivot == size) continue;
    std::swap(m[pivot], m[k]);
    for (Residues& row : m) std::swap(row[pivot], row[k]);
    const Residue scale = field.inverse(m[k][k - 1]);
    for (std::size_t i = k + 1; i < size; ++i) {
      const Residue factor = field.multiply(m[i][k - 1], scale);
      if (factor == 0) continue;
      for (std::size_t j = k - 1; j < size; ++j) m[i][j] = field.subtract(m[i][j], field.multiply(factor, m[k][j]));
      for (Residues& row : m) row[k] = field.add(row[k], field.multiply(factor, row[i]));
    }
  }
}

}  // namespace

PrimeField::PrimeField(std::uint64_t below) : prime_(prime_after(below)), prime_inverse_(prime_) {
  // Each of Newton's steps doubles the number of correct bits.
  for (int correct = 3; correct < 64; correct *= 2) prime_inverse_ *= 2 - prime_ * prime_inverse_;
  const Wide radix = (Wide{1} << 64) % prime_;
  radix_squared_ = static_cast<std::uint64_t>(radix * radix % prime_);
}

Residue PrimeField::of(const Integer& x) const { return of(std::uint64_t{mpz_fdiv_ui(x.backend().data(), prime_)}); }

Residues PrimeField::of(const std::vector<Integer>& list) const {
  Residues residues;
  for (const Integer& x : list) residues.push_back(of(x));
  return residues;
}

Residue PrimeField::power(Residue base, std::uint64_t exponent) const {
  Residue result = of(1);
  for (; exponent > 0; exponent /= 2, base = multiply(base, base)) {
    if (exponent % 2 == 1) result = multiply(result, base);
  }
  return result;
}

// Newton's form: the k-th forward difference, over k!, multiplies (x - 1) ... (x - k).
Residues PrimeField::interpolate(Residues values) const {
  const std::size_t count = values.size();
  Residue factorial = of(1);
  for (std::size_t order = 1; order < count; ++order) {
    for (std::size_t k = count - 1; k >= order; --k) values[k] = subtract(values[k], values[k - 1]);
    factorial = multiply(factorial, of(order));
  }
  Residue weight = inverse(factorial);
  for (std::size_t k = count; k-- > 0;) {
    values[k] = multiply(values[k], weight);
    weight = multiply(weight, of(k));
    const Residue node = of(k + 1);
    for (std::size_t j = k; j + 1 < count; ++j) values[j] = subtract(values[j], multiply(node, values[j + 1]));
  }
  return values;
}

Residues PrimeField::characteristic_polynomial(std::vector<Residues> m) const {
  make_hessenberg(*this, m);
  // Of each leading corner, by expansion along its last column.
  std::vector<Residues> corners{{of(1)}};
  for (std::size_t k = 0; k < m.size(); ++k) {
    Residues next = corners[k];
    next.insert(next.begin(), 0);
    Residue subdiagonal = of(1);
    for (std::size_t i = k + 1; i-- > 0;) {
      const Residue factor = multiply(subdiagonal, m[i][k]);
      for (std::size_t j = 0; j <= i; ++j) next[j] = subtract(next[j], multiply(factor, corners[i][j]));
      if (i > 0) subdiagonal = multiply(subdiagonal, m[i][i - 1]);
    }
    corners.push_back(std::move(next));
  }
  return corners.back();
}

bool Reconstruction::add(const PrimeField& field, const Residues& residues) {
  const Residue scale = field.inverse(field.of(modulus_));
  bool has_changed = false;
  for (std::size_t k = 0; k < values_.size(); ++k) {
    const std::uint64_t digit = field.value(field.multiply(field.subtract(residues[k], field.of(values_[k])), scale));
    has_changed = has_changed || digit != 0;
    values_[k] += modulus_ * static_cast<std::int64_t>(digit > field.prime() / 2 ? digit - field.prime() : digit);
  }
  modulus_ *= field.prime();
  return has_changed;
}

std::vector<Integer> coprime_multiples(const Vector<Real>& numbers) {
  Integer multiple = 1;
  for (const Real& x : numbers) multiple = lcm(multiple, denominator(to_rational(x)));
  std::vector<Integer> whole;
  Integer divisor = 0;
  for (const Real& x : numbers) {
    const Rational fraction = to_rational(x);
    divisor = gcd(divisor, whole.emplace_back(numerator(fraction) * (multiple / denominator(fraction))));
  }
  for (Integer& x : whole) x /= divisor == 0 ? Integer(1) : divisor;
  return whole;
}

Vector<Real> to_reals(const std::vector<Integer>& integers) {
  return Vector<Real>::from(static_cast<int>(integers.size()), [&](int k) { return to_real(Rational(integers[k])); });
}

}  // namespace saddlecheck
