// Arithmetic modulo 62-bit primes, and the Chinese remainder theorem: for exact results whose intermediate numbers
// would be huge. This header is slow to compile: include it in source files only.
#pragma once

#include <vector>

#include "saddlecheck/number/rational.hpp"
#include "saddlecheck/number/vector.hpp"

namespace saddlecheck {

// In Montgomery's form, x 2^64 mod p, so only 0 looks like itself.
using Residue = std::uint64_t;
using Residues = std::vector<Residue>;

class PrimeField {
 public:
  static constexpr int bits = 61;

  // The first prime above 2^bits, and the one after this.
  PrimeField() : PrimeField(std::uint64_t{1} << bits) {}
  PrimeField next() const { return PrimeField(prime_); }
  std::uint64_t prime() const { return prime_; }

  Residue of(std::uint64_t x) const { return multiply(x % prime_, radix_squared_); }
  Residue of(const Integer& x) const;
  Residues of(const std::vector<Integer>& list) const;
  std::uint64_t value(Residue a) const { return multiply(a, 1); }

  Residue add(Residue a, Residue b) const { return std::min(a + b, a + b - prime_); }
  Residue subtract(Residue a, Residue b) const { return std::min(a - b, a - b + prime_); }
  Residue multiply(Residue a, Residue b) const {
    const Wide product = Wide{a} * b;
    const std::uint64_t multiple = static_cast<std::uint64_t>(product) * prime_inverse_;
    const Wide correction = Wide{multiple} * prime_;
    return subtract(static_cast<std::uint64_t>(product >> 64), static_cast<std::uint64_t>(correction >> 64));
  }
  Residue power(Residue base, std::uint64_t exponent) const;
  Residue inverse(Residue a) const { return power(a, prime_ - 2); }

  // The coefficients, constant first, of the polynomial with these values at 1, 2, 3, ...
  Residues interpolate(Residues values) const;
  // Those of det(sI - M), for a matrix given by its rows.
  Residues characteristic_polynomial(std::vector<Residues> m) const;

 private:
  __extension__ using Wide = unsigned __int128;
  explicit PrimeField(std::uint64_t below);

  std::uint64_t prime_;
  std::uint64_t prime_inverse_;  // modulo 2^64
  std::uint64_t radix_squared_;
};

// The integers of least magnitude with all the residues given so far.
class Reconstruction {
 public:
  explicit Reconstruction(std::size_t count) : values_(count) {}

  // Whether any of them changed.
  bool add(const PrimeField& field, const Residues& residues);
  const std::vector<Integer>& values() const { return values_; }

 private:
  std::vector<Integer> values_;
  Integer modulus_ = 1;
};

// Integers below 2^bits in magnitude, from `residues(field)`.
template <class Compute>
std::vector<Integer> from_residues(std::size_t count, int bits, Compute residues) {
  Reconstruction result(count);
  PrimeField field;
  for (int known = 0; known <= bits + 1; known += PrimeField::bits, field = field.next())
    result.add(field, residues(field));
  return result.values();
}

// Exact numbers times the positive factor that makes them integers without a common divisor.
std::vector<Integer> coprime_multiples(const Vector<Real>& numbers);
Vector<Real> to_reals(const std::vector<Integer>& integers);

}  // namespace saddlecheck
