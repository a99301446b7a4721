#include "saddlecheck/sdp/independent_equations.hpp"

#include <map>

#include "saddlecheck/number/modular.hpp"

namespace saddlecheck::sdp {
namespace {

class Modular {
 public:
  explicit Modular(const Integer& x) : residue_(field().of(x)) {}

  bool is_exact_zero() const { return residue_ == 0; }
  Modular operator+(const Modular& other) const { return with(field().add(residue_, other.residue_)); }
  Modular operator*(const Modular& other) const { return with(field().multiply(residue_, other.residue_)); }
  Modular operator/(const Modular& other) const { return *this * with(field().inverse(other.residue_)); }

 private:
  static const PrimeField& field() {
    static const PrimeField first;
    return first;
  }
  Modular with(Residue residue) const {
    Modular result = *this;
    result.residue_ = residue;
    return result;
  }

  Residue residue_;
};

std::vector<Terms<Modular>> residues_of(const std::vector<Terms<Real>>& equations, WorkMeter& meter) {
  std::map<Integer, Modular> reciprocals;
  std::vector<Terms<Modular>> residues;
  for (const Terms<Real>& equation : equations) {
    Terms<Modular>& terms = residues.emplace_back();
    for (const auto& [variable, factor] : equation) {
      const Rational fraction = to_rational(factor);
      const auto [known, is_new] = reciprocals.try_emplace(denominator(fraction), 1);
      if (is_new) known->second = known->second / Modular(known->first);
      const Modular residue = Modular(numerator(fraction)) * known->second;
      if (!residue.is_exact_zero()) terms.emplace_back(variable, residue);
    }
    meter.add(250.0 * static_cast<double>(equation.size()));
  }
  return residues;
}

}  // namespace

std::optional<std::vector<int>> independent_equations(const std::vector<Terms<Real>>& equations, int variables,
                                                      int nonzero, WorkMeter& meter) {
  SparseElimination<Modular> elimination(residues_of(equations, meter), variables, meter);
  if (!elimination.run([&](int variable, const Modular&) { return variable == nonzero ? 0.0 : 1.0; })) return {};
  if (!std::ranges::all_of(elimination.equations(), &Terms<Modular>::empty)) return {};
  std::vector<int> kept = elimination.solved();
  std::ranges::sort(kept);
  return kept;
}

}  // namespace saddlecheck::sdp
