#include "properties/local-minimax/setups.hpp"

#include <array>

namespace saddlecheck::local_minimax {
namespace {

constexpr int most_variables_of_a_player = 6;

Entries whole_numbers(Choices<Real>& choices, int count, int largest) {
  return choices.reals(count, -largest, largest).map([](const Real& x) { return floor(x + Real(1) / 2); });
}

// Any vector, drawn with small integers and often as 0.
struct SmallIntegerVectors : Vectors<Real> {
  double chance_of_zero;
  Object generate(Choices<Real>& choices) const {
    const bool is_drawn = choices.chance(1 - chance_of_zero);
    return Real(is_drawn ? 1 : 0) * whole_numbers(choices, size, static_cast<int>(largest_drawn));
  }
};

Hessian draw_blocks(ExactCase& c, std::string_view first, Signature of_first, Signature b, int largest_drawn) {
  const Integers<Real> sizes{1, most_variables_of_a_player, largest_drawn};
  const int n = c.draw("n", sizes);
  const int m = c.draw("m", sizes);
  return {c.draw(first, SymmetricMatrices{n, of_first}), c.draw("B", SymmetricMatrices{m, b}),
          c.draw("C", SmallIntegerMatrices{{n, m}})};
}

Hessian shifted(const Hessian& h, const Real& shift) {
  return {h.a + shift * Matrix<Real>::identity(h.n()), h.b + shift * Matrix<Real>::identity(h.m()), h.c};
}

}  // namespace

Matrix<Real> SymmetricMatrices::generate(Choices<Real>& choices) const {
  using enum Signature;
  const bool may_be_singular = signature == any || signature == nonnegative || signature == nonpositive;
  const bool has_both_signs = signature == any || signature == invertible;
  // Definite matrices are what the statements are about, so one sign is favoured.
  const int usual_sign = has_both_signs                                      ? (choices.chance(0.5) ? -1 : 1)
                         : signature == positive || signature == nonnegative ? 1
                                                                             : -1;
  Matrix<Real> lower = Matrix<Real>::identity(size);
  Entries pivots;
  for (int i = 0; i < size; ++i) {
    const int magnitude = choices.size(1, 6);
    const bool is_flipped = choices.chance(0.2) && has_both_signs;
    const bool is_zero = choices.chance(0.3) && may_be_singular;
    pivots.push_back(is_zero ? 0 : (is_flipped ? -usual_sign : usual_sign) * magnitude);
    const Entries row = whole_numbers(choices, i, 1);
    for (int j = 0; j < i; ++j) lower(i, j) = row[j];
  }
  return lower * Matrix<Real>::diagonal(pivots) * lower.transposed();
}

bool SymmetricMatrices::contains(const Matrix<Real>& m) const {
  using enum Signature;
  if (m != m.transposed()) return false;
  const bool is_invertible = determinant(m) != 0;
  if (signature == any || signature == invertible) return signature == any || is_invertible;
  const bool is_semidefinite = is_positive_semidefinite(signature == positive || signature == nonnegative ? m : -m);
  return is_semidefinite && (is_invertible || signature == nonnegative || signature == nonpositive);
}

std::string SymmetricMatrices::describe() const {
  constexpr std::array words{"",
                             " and invertible",
                             " and positive definite",
                             " and negative definite",
                             " and positive semidefinite",
                             " and negative semidefinite"};
  return std::string("symmetric") + words.at(static_cast<std::size_t>(signature));
}

Matrix<Real> SmallIntegerMatrices::generate(Choices<Real>& choices) const {
  Entries entries;
  for (int i = 0; i < rows; ++i) entries = concatenate(entries, whole_numbers(choices, columns, largest_drawn));
  return {rows, columns, entries};
}

Hessian draw_hessian(ExactCase& c, Signature a, Signature b, int largest_drawn) {
  return draw_blocks(c, "A", a, b, largest_drawn);
}

Hessian draw_by_schur(ExactCase& c, Signature s, Signature b, int largest_drawn) {
  const KeepExact exact;
  Hessian h = draw_blocks(c, "S", s, b, largest_drawn);
  h.a = h.a + h.c * inverse(h.b) * h.c.transposed();
  return h;
}

bool is_positive_definite(const Matrix<Real>& m) { return is_positive_semidefinite(m) && determinant(m) != 0; }
bool is_strict_minimax(const Hessian& h) { return is_positive_definite(-h.b) && is_positive_definite(h.schur()); }
bool is_nondegenerate(const Hessian& h) { return determinant(h.b) != 0 && determinant(h.whole()) != 0; }
Hessian scalar_hessian(const Real& a, const Real& b, const Real& c) { return {{{a}}, {{b}}, {{c}}}; }

Cubic::Cubic(Hessian hessian)
    : h(std::move(hessian)), u(size()), slope(size()), positions(size(), Position::interior) {}

Formula Cubic::formula(const std::vector<Formula>& z) const {
  const Matrix<Real> whole = h.whole();
  Formula f;
  Formula along_u;
  for (int i = 0; i < size(); ++i) {
    Formula factor = slope[i] + whole(i, i) / 2 * z[i];
    for (int j = 0; j < i; ++j) factor += whole(i, j) * z[j];
    f += factor * z[i];
    along_u += u[i] * z[i];
  }
  return f + pow(along_u, 3);
}

Verdicts Cubic::verdicts() const {
  Point origin;
  for (const Position position : positions) origin.push_back({0, position});
  return verdicts_at(formula(variables(size())), h.n(), origin);
}

// |u'z|^3 <= (r |u|_1) (|u|^2 |z|^2)
Real Cubic::radius_keeping(const std::function<bool(const Hessian&)>& property) const {
  const KeepExact exact;
  Real radius = 1;
  for (int attempt = 0; attempt < 20; ++attempt, radius = square(radius) / 2) {
    const Real bound = 2 * radius * sum(abs(u)) * sqnorm(u);
    if (property(shifted(h, bound)) && property(shifted(h, -bound))) break;
  }
  return radius;
}

Real Cubic::radius_keeping_slopes() const {
  const Real steepest_change = 1 + sum(abs(h.whole().entries())) + 3 * pow(sum(abs(u)), 3);
  Real radius = 1;
  for (const Real& partial : slope) radius = partial == 0 ? radius : min(radius, abs(partial) / steepest_change);
  return radius;
}

Cubic draw_cubic(ExactCase& c, Hessian h) {
  Cubic f(std::move(h));
  f.u = c.draw("u", SmallIntegerVectors{{f.size(), 2}, 0.4});
  return f;
}

void draw_slope_and_sides(ExactCase& c, Cubic& f) {
  f.slope = c.draw("slope", SmallIntegerVectors{{f.size(), 1}, 0.1});
  const Entries sides = c.draw("sides", SmallIntegerVectors{{f.size(), 1}, 0.1});
  for (int i = 0; i < f.size(); ++i)
    f.positions[i] = sides[i] > 0 ? Position::lower : sides[i] < 0 ? Position::upper : Position::interior;
}

std::vector<Formula> variables(int count) {
  std::vector<Formula> z(count);
  for (int i = 0; i < count; ++i) z[i] = Formula::variable(i);
  return z;
}

Verdicts verdicts_at(const Formula& f, int minimisers, const Point& point) {
  const MinimaxProblem problem(f, minimisers, static_cast<int>(point.size()) - minimisers);
  Verdicts verdicts = local_verdicts(problem, point, LocalExpansion(problem, point));
  if (verdicts.nash.rule == "precision" || verdicts.minimax.rule == "precision") throw Undecided("a sign is in doubt");
  return verdicts;
}

Point point_in(const std::vector<Bounds>& box, const std::vector<Formula>& coordinates) {
  Point point;
  for (std::size_t i = 0; i < box.size(); ++i)
    point.push_back({coordinates[i], position_in(coordinates[i], box[i].low, box[i].high)});
  return point;
}

}  // namespace saddlecheck::local_minimax
