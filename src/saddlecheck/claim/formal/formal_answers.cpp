// The oracles' answers in a formal run. An implicit answer is a new point together with its optimality condition.
#include <algorithm>
#include <cmath>

#include "saddlecheck/claim/formal/formal_case.hpp"

namespace saddlecheck {
namespace {

constexpr std::size_t most_compared = 3;

bool is_same(const OracleSum& a, const OracleSum& b) {
  return std::ranges::equal(a, b, [](const OracleTerm& s, const OracleTerm& t) {
    return s.oracle == t.oracle && s.weight.is_same(t.weight);
  });
}

bool is_same(const FormalCase::Player& a, const FormalCase::Player& b) {
  return a.set == b.set && a.fixed.has_value() == b.fixed.has_value() &&
         (!a.fixed || a.fixed->point.is_same(b.fixed->point));
}

// A lower bound on <dF, dx> / |dx|^2 for the term.
Coefficient modulus_of(const OracleTerm& term) {
  const FormalClass& of = term.oracle->of;
  if (term.weight > 0) return term.weight * (of.mu ? *of.mu : of.L ? -*of.L : 0);
  if (!of.L) throw OutOfReach("a term that is not smooth needs a positive weight");
  return term.weight * *of.L;
}

// The middle of the range of curvatures. Measured from it, the leaves shrink as fast as a linearly convergent method.
Coefficient central_curvature(const FormalClass& of) {
  if (of.kind() == OracleKind::game || !of.mu || !of.L || !of.mu->is_constant() || !of.L->is_constant()) return 0;
  if (of.kind() == OracleKind::function) return *of.mu > 0 || !(*of.mu < *of.L) ? (*of.mu + *of.L) / 2 : 0;
  return of.mu->is_exact() && of.L->is_exact() && 2 * *of.mu > *of.L ? *of.mu : 0;
}

}  // namespace

std::shared_ptr<FormalOracle> FormalCase::draw_oracle(const std::string& name, FormalClass of, int space,
                                                      int second_space) {
  if (const auto defect = of.defect()) throw OutOfReach("the class is empty: " + *defect);
  if (!of.is_interpolable()) note_relaxed();
  FormalOracle& oracle = *oracles_.emplace_back(
      std::make_shared<FormalOracle>(FormalOracle{unique(name), std::move(of), space, second_space}));
  if (oracle.of.kind() == OracleKind::set) note_length(oracle.of.bound->typical());
  if (oracle.of.id == ClassId::bilinear) append(oracle, row_at(oracle, {}, {}, true));
  // The PL inequality speaks of the least value, which is attained.
  if (oracle.of.id == ClassId::smooth_pl && *oracle.of.bound > 0)
    solve(oracle.name + "_least", {{1, &oracle}}, nullptr);
  return oracles_.back();
}

std::shared_ptr<FormalOracle> FormalCase::ball(const Coefficient& radius, int space) {
  const std::vector<Coefficient> diameter{2 * radius};
  std::shared_ptr<FormalOracle> set = draw_oracle("ball", FormalClass(ClassId::convex_set, diameter), space);
  set->radius = radius;
  add_member(*set, {}, {});
  note_relaxed();
  return set;
}

FormalCase::Row FormalCase::row_at(const FormalOracle& oracle, const Query& x, const Query& y, bool is_answer) {
  Row row{{{x.point, {}, {}}, y.point}};
  row.point = name_of(x);
  row.is_answer = is_answer;
  const OracleKind kind = oracle.of.kind();
  if (kind == OracleKind::game) row.second_point = name_of(y);
  const std::string arguments =
      "(" + oracle.name + ", " + row.point + (kind == OracleKind::game ? ", " + row.second_point : "") + ")";
  row.gradient = kind == OracleKind::set        ? "normal" + arguments
                 : !is_answer                   ? "subgradient" + arguments
                 : kind == OracleKind::game     ? "grad_x" + arguments
                 : kind == OracleKind::function ? "grad" + arguments
                                                : oracle.name + "(" + row.point + ")";
  return row;
}

FormalPoint FormalCase::new_gradient(const FormalOracle& oracle, const Row& row, bool in_y) {
  const FormalClass& of = oracle.of;
  const std::string name = in_y ? "grad_y" + row.gradient.substr(row.gradient.find('(')) : row.gradient;
  if (of.id == ClassId::bilinear) {
    for (const Row& known : oracle.rows) {
      if (in_y ? known.actual.x.is_same(row.actual.x) : known.actual.y.is_same(row.actual.y)) {
        return in_y ? known.actual.gy : known.actual.g;
      }
    }
  }
  const bool is_bounded = of.id == ClassId::lipschitz_convex;
  double length = of.L         ? of.L->typical()
                  : is_bounded ? of.bound->typical()
                  : of.rho     ? 1 / of.rho->typical()
                               : of.mu->typical();
  FormalPoint from;
  if (!oracle.rows.empty()) {
    const FormalObservation& first = oracle.rows.front().actual;
    from = in_y ? first.gy : first.g;
    if (const Coefficient centre = central_curvature(of); !centre.is_zero()) {
      const FormalPoint step = row.actual.x - first.x;
      from = from + centre * step;
      if (!(centre < *of.L)) return from;
      double distance = 0;
      for (const Combination::Term& term : step.terms())
        distance += std::abs(term.factor.typical()) * program_.lengths[term.index];
      length = (length - centre.typical()) * std::min(distance, 1.0);
    }
  }
  return new_leaf(name, from, std::abs(length), !is_bounded);
}

// The row comes with its points and gradients, and gets its value.
const FormalCase::Row& FormalCase::append(FormalOracle& oracle, Row row) {
  if (std::ssize(oracle.rows) > max_leaves) {
    throw OutOfReach("'" + oracle.name + "' is asked at more than " + std::to_string(max_leaves) + " points");
  }
  FormalObservation& actual = row.actual;
  const OracleKind kind = oracle.of.kind();
  if (oracle.of.id == ClassId::bilinear) actual.f = dot(actual.x, actual.g);
  row.tilted = actual;
  if (!is_tilt_invariant(oracle.of)) return oracle.rows.emplace_back(std::move(row));

  const FormalObservation& first = oracle.rows.empty() ? actual : oracle.rows.front().actual;
  row.tilted.g = actual.g - first.g;
  row.tilted.gy = actual.gy - first.gy;
  const auto twin = std::ranges::find_if(oracle.rows, [&](const Row& known) {
    return known.actual.x.is_same(actual.x) && known.actual.y.is_same(actual.y);
  });
  if (twin != oracle.rows.end()) {
    actual.f = twin->actual.f;
    row.tilted.f = twin->tilted.f;
  } else if (kind != OracleKind::vector_field) {
    if (!oracle.rows.empty()) row.tilted.f = new_value();
    actual.f = oracle.rows.empty()
                   ? new_value()
                   : first.f + dot(first.g, actual.x - first.x) + dot(first.gy, actual.y - first.y) + row.tilted.f;
  }
  return oracle.rows.emplace_back(std::move(row));
}

const FormalCase::Row& FormalCase::answer(FormalOracle& oracle, const Query& x, const Query& y) {
  for (const Row& row : oracle.rows) {
    if (row.is_answer && row.actual.x.is_same(x.point) && row.actual.y.is_same(y.point)) return row;
  }
  Row row = row_at(oracle, x, y, true);
  row.actual.g = new_gradient(oracle, row, false);
  if (oracle.of.kind() == OracleKind::game) row.actual.gy = new_gradient(oracle, row, true);
  return append(oracle, std::move(row));
}

FormalObservation FormalCase::ask(const OracleSum& sum, const Query& x, const Query& y) {
  FormalObservation total{{x.point, {}, {}}, y.point};
  for (const auto& [weight, oracle] : sum) {
    const FormalObservation& part = answer(*oracle, x, y).actual;
    total.g = total.g + weight * part.g;
    total.gy = total.gy + weight * part.gy;
    total.f = total.f + weight * part.f;
  }
  return total;
}

void FormalCase::add_member(FormalOracle& set, const FormalPoint& x, FormalPoint normal) {
  Row row = row_at(set, {x}, {}, false);
  row.actual.g = std::move(normal);
  append(set, std::move(row));
}

// One of the vectors in the optimality condition follows from the others: the normal, or else a subgradient.
FormalPoint FormalCase::stationary(const std::string& name, const Question& question) {
  const auto& [sum, set, stiffness, pull] = question;
  for (const auto& [known, answer] : solved_) {
    if (is_same(known.sum, sum) && known.set == set && known.stiffness.is_same(stiffness) && known.pull.is_same(pull))
      return answer;
  }
  const int space = set != nullptr ? set->space : sum.front().oracle->space;
  const bool is_solution = !sum.empty() && stiffness.is_zero();
  const Query x{new_point(name, space)};
  if (is_solution) base_of_space_[space] = x.point;
  const OracleTerm* derived = nullptr;
  for (const OracleTerm& term : sum) {
    if (!term.weight.is_never_zero()) throw OutOfReach("a term's weight may be 0");
    const bool is_convex = !(modulus_of(term) < 0);
    if (!is_convex && (sum.size() > 1 || set != nullptr || !is_solution)) note_relaxed();
    if (set == nullptr && (derived == nullptr || is_smooth(derived->oracle->of))) derived = &term;
  }
  FormalPoint rest = pull - stiffness * x.point;
  const auto add_row = [&](const OracleTerm& term) {
    Row row = row_at(*term.oracle, x, {}, is_smooth(term.oracle->of));
    row.actual.g = &term == derived ? 1 / term.weight * rest : new_gradient(*term.oracle, row, false);
    row.is_anchor = is_solution;
    row.is_least = is_solution && question.sum.size() == 1 && question.set == nullptr && term.weight > 0;
    rest = rest - term.weight * append(*term.oracle, std::move(row)).actual.g;
  };
  for (const OracleTerm& term : sum) {
    if (&term != derived) add_row(term);
  }
  if (derived != nullptr) add_row(*derived);
  if (set != nullptr) add_member(*set, x.point, rest);
  solved_.emplace_back(question, x.point);
  return x.point;
}

FormalPoint FormalCase::solve(const std::string& name, const OracleSum& sum, FormalOracle* set) {
  return stationary(name, {sum, set, 0, {}});
}

FormalPoint FormalCase::prox(const std::string& name, const OracleSum& sum, const FormalPoint& x,
                             const Coefficient& step) {
  if (!(step > 0)) throw OutOfReach("the step is not positive");
  Coefficient modulus = 1 / step;
  for (const OracleTerm& term : sum) modulus += modulus_of(term);
  if (!(modulus > 0)) throw OutOfReach("with so long a step the answer may not exist");
  return stationary(name, {sum, nullptr, 1 / step, 1 / step * x});
}

FormalPoint FormalCase::project(const std::string& name, FormalOracle& set, const FormalPoint& x) {
  return stationary(name, {{}, &set, 1, x});
}

FormalPoint FormalCase::argmin_linear(const std::string& name, FormalOracle& set, const FormalPoint& direction) {
  return stationary(name, {{}, &set, 0, -direction});
}

std::pair<FormalPoint, FormalPoint> FormalCase::play(const std::string& name, const OracleSum& game, const Player& x,
                                                     const Player& y) {
  if (game.size() != 1 || !(game.front().weight > 0)) throw OutOfReach("only a single game can be solved");
  FormalOracle& oracle = *game.front().oracle;
  const FormalClass& of = oracle.of;
  for (const Match& known : played_) {
    if (known.game == &oracle && is_same(known.x, x) && is_same(known.y, y) && game.front().weight.is_same(1))
      return known.answer;
  }
  const bool is_saddle = !x.fixed && !y.fixed;
  const std::optional<Coefficient>& modulus = x.fixed ? of.mu_y : of.mu;
  if (!is_saddle && (x.fixed ? y : x).set == nullptr && !(modulus && *modulus > 0)) {
    throw OutOfReach("the best response may not exist");
  }
  if (is_saddle && of.id == ClassId::bilinear && x.set == nullptr && y.set == nullptr && *of.bound > 0) return {};
  const Query first = x.fixed ? *x.fixed : Query{new_point(is_saddle ? name + "_x" : name, oracle.space)};
  const Query second = y.fixed ? *y.fixed : Query{new_point(is_saddle ? name + "_y" : name, oracle.second_space)};
  Row row = row_at(oracle, first, second, true);
  row.is_least = !x.fixed && x.set == nullptr;
  row.is_greatest = !y.fixed && y.set == nullptr;
  if (!row.is_least) row.actual.g = new_gradient(oracle, row, false);
  if (!row.is_greatest) row.actual.gy = new_gradient(oracle, row, true);
  if (x.set != nullptr) add_member(*x.set, first.point, -row.actual.g);
  if (y.set != nullptr) add_member(*y.set, second.point, row.actual.gy);
  append(oracle, std::move(row));
  // Two best responses can be compared only through the corners that they span.
  for (const Match& known : played_) {
    if (known.game != &oracle || played_.size() > most_compared) continue;
    answer(oracle, first, {known.answer.second});
    answer(oracle, {known.answer.first}, second);
  }
  if (game.front().weight.is_same(1)) played_.push_back({&oracle, x, y, {first.point, second.point}});
  return {first.point, second.point};
}

}  // namespace saddlecheck
