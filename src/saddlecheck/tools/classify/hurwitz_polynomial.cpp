// The Hurwitz determinant is, up to sign, the product of lambda_i + lambda_j over all pairs of eigenvalues, and so the
// determinant of J acting on pairs of coordinates. There the row of two y's is a multiple of gamma, that of an x and a
// y is affine in gamma, and that of two x's is constant. This gives its degree and a bound on its coefficients.
#include "saddlecheck/tools/classify/hurwitz_polynomial.hpp"

#include "saddlecheck/analysis/stability.hpp"
#include "saddlecheck/number/modular.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/tools/classify/timescale.hpp"

namespace saddlecheck {
namespace {

// Without primes the cost grows like the eighth power of the size.
constexpr int most_variables_without_primes = 12;
constexpr double most_modular_products = 2e9;

void require_small(bool is_small) {
  if (!is_small) throw Undecided("too many coupled variables, or too many digits");
}

Integer whole(const Real& x) { return numerator(to_rational(x)); }

// c_k(gamma), from the characteristic polynomials at gamma = 1..m+1.
Vector<Polynomial> coefficients_modulo_primes(const Matrix<Real>& jacobian, int n) {
  const int size = jacobian.rows();
  const int terms = size - n + 1;
  const std::vector<Integer> entries = coprime_multiples(jacobian.entries());
  Integer bound = 1;
  for (int i = 0; i < size; ++i) bound *= whole(1 + sum(abs(jacobian.row(i))));
  const int bits = bit_length(bound);
  require_small(1.0 * bits / PrimeField::bits * terms * std::pow(size, 3) < most_modular_products);
  const auto residues = [&](const PrimeField& field) {
    const Residues flat = field.of(entries);
    std::vector<Residues> values(size + 1);
    for (int gamma = 1; gamma <= terms; ++gamma) {
      std::vector<Residues> rows(size);
      for (int i = 0; i < size; ++i) {
        const Residue speed = field.of(i < n ? 1 : gamma);
        for (int j = 0; j < size; ++j) rows[i].push_back(field.multiply(speed, flat[i * size + j]));
      }
      const Residues ascending = field.characteristic_polynomial(std::move(rows));
      for (int k = 0; k <= size; ++k) values[k].push_back(ascending[size - k]);
    }
    Residues all;
    for (const Residues& of_one : values) std::ranges::copy(field.interpolate(of_one), std::back_inserter(all));
    return all;
  };
  const int count = (size + 1) * terms;
  const Vector<Real> all = to_reals(from_residues(count, bits, residues));
  return Vector<Polynomial>::from(size + 1, [&](int k) { return Polynomial(all.segment(k * terms, terms)); });
}

// A polynomial's values at 1, 2, 3, ..., by additions alone.
class Differences {
 public:
  Differences(const PrimeField& field, const Residues& coefficients) : table_(coefficients.size() + 1) {
    for (std::size_t node = 0; node < table_.size(); ++node) {
      for (std::size_t power = coefficients.size(); power-- > 0;)
        table_[node] = field.add(field.multiply(table_[node], field.of(node)), coefficients[power]);
    }
    for (std::size_t order = 1; order < table_.size(); ++order) {
      for (std::size_t k = table_.size() - 1; k >= order; --k) table_[k] = field.subtract(table_[k], table_[k - 1]);
    }
  }

  Residue next(const PrimeField field) {
    for (std::size_t k = 0; k + 1 < table_.size(); ++k) table_[k] = field.add(table_[k], table_[k + 1]);
    return table_.front();
  }

 private:
  Residues table_;
};

Residue hurwitz_by_elimination(const PrimeField& field, const Residues& c) {
  const int size = static_cast<int>(c.size()) - 2;
  std::vector<Residues> negated(size, Residues(size));
  for (int i = 0; i < size; ++i) {
    for (int j = i / 2; j < size && 2 * j - i <= size; ++j) negated[i][j] = field.subtract(0, c[2 * j - i + 1]);
  }
  return field.characteristic_polynomial(std::move(negated)).front();
}

// The determinant over `divisor`: the product of the pivots of Routh's table, whose rows are scaled instead of divided.
Residue hurwitz_by_routh(const PrimeField field, const Residues& c, Residue divisor) {
  Residues table = c;
  Residue pivots = field.of(1);
  Residue scales = divisor;
  Residue scale = pivots;
  Residue earlier_scale = pivots;
  for (std::size_t k = 1; k + 1 < c.size(); ++k) {
    pivots = field.multiply(pivots, table[k]);
    scales = field.multiply(scales, scale);
    for (std::size_t j = k + 1; j < c.size(); j += 2) {
      const Residue below = j + 1 < c.size() ? table[j + 1] : 0;
      table[j] = field.subtract(field.multiply(table[k], table[j]), field.multiply(table[k - 1], below));
    }
    scale = field.multiply(std::exchange(earlier_scale, scale), table[k]);
  }
  if (scales == 0) return field.multiply(hurwitz_by_elimination(field, c), field.inverse(divisor));
  return field.multiply(pivots, field.inverse(scales));
}

}  // namespace

GdaPolynomials::GdaPolynomials(const GameHessian<Real>& h)
    : n_(h.n()),
      m_(h.m()),
      jacobian_(gda_jacobian(h, 1)),
      is_exact_(std::ranges::all_of(jacobian_.entries(), &Real::is_exact)) {
  const KeepExact exact;
  const int size = n_ + m_;
  Vector<Polynomial> all;
  if (is_exact_) {
    jacobian_ = {size, size, to_reals(coprime_multiples(jacobian_.entries()))};
    all = coefficients_modulo_primes(jacobian_, n_);
  } else {
    require_small(size <= most_variables_without_primes);
    const auto entry = [&](int i, int j) { return Polynomial::monomial(i < n_ ? 0 : 1, jacobian_(i, j)); };
    all = characteristic_coefficients<Polynomial>(size, entry);
  }
  int count = size + 1;
  while (all[count - 1].is_zero()) --count;
  coefficients_ = all.segment(0, count);
}

Polynomial GdaPolynomials::at(const Real& gamma) const {
  const int count = coefficients_.size();
  return Polynomial(Vector<Real>::from(count, [&](int k) { return coefficients_[count - 1 - k](gamma); }));
}

Polynomial GdaPolynomials::hurwitz() const {
  if (is_exact_ && zero_eigenvalues() == 0) return hurwitz_modulo_primes();
  const int degree = coefficients_.size() - 1;
  require_small(degree <= most_variables_without_primes);
  const auto negated = [&](int i, int j) {
    const int k = 2 * j - i + 1;
    return k >= 0 && k <= degree ? -coefficients_[k] : Polynomial();
  };
  const int size = std::max(degree - 1, 0);
  Polynomial whole = characteristic_coefficients<Polynomial>(size, negated)[size];
  if (zero_eigenvalues() > 0) return whole;
  // The other coefficients are 0, which intervals would not show.
  return Polynomial(Vector<Real>::from(n_ * m_ + 1, [&](int k) { return whole[m_ * (m_ - 1) / 2 + k]; }));
}

Polynomial GdaPolynomials::hurwitz_modulo_primes() const {
  const KeepExact exact;
  const int size = n_ + m_;
  const int terms = n_ * m_ + 1;
  // Hadamard's bound for complex |gamma| = 1 bounds every coefficient.
  const auto squares = Vector<Real>::from(size, [&](int i) { return sqnorm(jacobian_.row(i)); });
  Integer squared_bound = 1;
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < i; ++j)
      squared_bound *= whole(1 + squares[i] + squares[j] + 2 * abs(jacobian_(i, i) * jacobian_(j, j)));
  }
  const int bits = (bit_length(squared_bound) + 1) / 2;
  require_small(1.0 * bits / PrimeField::bits * terms * (size * size + terms) < most_modular_products);

  std::vector<std::vector<Integer>> integers;
  for (const Polynomial& c : coefficients_) {
    std::ranges::transform(c.coefficients(), std::back_inserter(integers.emplace_back()), whole);
  }
  const auto residues = [&](const PrimeField& field) {
    std::vector<Differences> differences;
    differences.reserve(integers.size());
    for (const auto& c : integers) differences.emplace_back(field, field.of(c));
    Residues values;
    for (int node = 1; node <= terms; ++node) {
      Residues c(size + 1);
      for (int k = 0; k <= size; ++k) c[k] = differences[k].next(field);
      values.push_back(hurwitz_by_routh(field, c, field.power(field.of(node), m_ * (m_ - 1) / 2)));
    }
    return field.interpolate(std::move(values));
  };
  return Polynomial(to_reals(from_residues(terms, bits, residues)));
}

}  // namespace saddlecheck
