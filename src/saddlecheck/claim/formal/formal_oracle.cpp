#include "saddlecheck/claim/formal/formal_oracle.hpp"

#include "saddlecheck/claim/formal/phrase.hpp"
#include "saddlecheck/claim/oracle/registry.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

using Row = FormalOracle::Row;

struct FormalMeasure {
  const SquaredNorm& measure;

  FormalNumber squared(const FormalPoint& x) const { return measure(x, false); }
  FormalNumber dual_squared(const FormalPoint& g) const { return measure(g, true); }
};

struct PhraseMeasure {
  const FormalNorm* norm;

  Phrase squared(const Phrase& x) const { return "norm(" + to_string(x) + ", " + norm->name + ")^2"; }
  Phrase dual_squared(const Phrase& g) const { return "dual_norm(" + to_string(g) + ", " + norm->name + ")^2"; }
};

// The laws of rows i and j, or of one row if they are equal. view(row, tilted) gives a row in some algebra.
template <class View, class Laws>
void laws_of(const FormalOracle& oracle, int i, int j, View view, const Laws& laws) {
  const Row& a = oracle.rows[i];
  const Row& b = oracle.rows[j];
  const auto& first = view(a, false);
  if (i == j) {
    with_definition(oracle.of, [&](const auto& definition) { definition.laws_of_one(first, laws); });
    if (oracle.radius) laws.holds("radius", square(*oracle.radius) - sqnorm(first.x));
    return;
  }
  const auto& second = view(b, false);
  const auto& first_tilted = view(a, true);
  const auto& second_tilted = view(b, true);
  const bool is_game = oracle.of.kind() == OracleKind::game;
  const AnswerPair<std::decay_t<decltype(first)>> pair{first,
                                                       second,
                                                       first_tilted,
                                                       second_tilted,
                                                       i > j,
                                                       b.is_least,
                                                       b.is_greatest,
                                                       is_game && a.actual.x.is_same(b.actual.x),
                                                       is_game && a.actual.y.is_same(b.actual.y),
                                                       a.shows_gradient && b.shows_gradient};
  with_definition(oracle.of, [&](const auto& definition) { definition.laws_of_two(pair, laws); });
}

std::string place_of(const Row& row) {
  return row.second_point.empty() ? row.point : row.point + ", " + row.second_point;
}

std::string statement_of(const FormalOracle& oracle, int i, int j, std::string_view rule) {
  const auto view = [&](const Row& row, bool /*tilted*/) {
    const auto unless_zero = [](const FormalPoint& point, const std::string& text) {
      return point.is_zero() ? Phrase() : Phrase(text);
    };
    return Observation<Phrase, Phrase>{
        {unless_zero(row.actual.x, row.point), unless_zero(row.actual.g, row.gradient),
         oracle.name + "(" + place_of(row) + ")"},
        unless_zero(row.actual.y, row.second_point),
        unless_zero(row.actual.gy, "grad_y(" + oracle.name + ", " + place_of(row) + ")")};
  };
  std::string statement;
  const auto keep = [&](const char* ending) {
    return [&statement, rule, ending](std::string_view name, const Phrase& slack) {
      if (name == rule) statement = to_string(slack) + ending;
    };
  };
  laws_of(oracle, i, j, view, LawReceiver{keep(" >= 0"), keep(" == 0"), PhraseMeasure{oracle.norm.get()}});
  return statement;
}

}  // namespace

std::string LawInstance::name() const { return oracle + ": " + law + " (" + join(rows, "; ") + ")"; }

void add_facts(const std::shared_ptr<const FormalOracle>& oracle, const SquaredNorm& measure,
               std::vector<Fact>& facts) {
  if (!oracle->has_laws) return;
  const std::vector<Row>& rows = oracle->rows;
  const int count = static_cast<int>(rows.size());
  const auto view = [](const Row& row, bool tilted) -> const FormalObservation& {
    return tilted ? row.tilted : row.actual;
  };
  std::vector<std::string> labels;
  labels.reserve(rows.size());
  std::map<std::string, int> seen;
  for (const Row& row : rows) labels.push_back(place_of(row) + std::string(seen[place_of(row)]++, '\''));
  const auto add_pair = [&](int i, int j) {
    const bool is_likely =
        oracle->of.kind() != OracleKind::function || std::abs(i - j) <= 1 || rows[i].is_anchor || rows[j].is_anchor;
    const auto adder = [&](bool is_equality) {
      return [&, is_equality](const char* rule, FormalNumber slack) {
        if (slack.is_constant() && slack.constant.is_never_negative()) return;
        LawInstance source{oracle->name, rule, {labels[i]}};
        if (i != j) source.rows.push_back(labels[j]);
        facts.push_back({.name = source.name(),
                         .slack = std::move(slack),
                         .is_equality = is_equality,
                         .is_likely = is_likely || is_equality,
                         .statement = [oracle, i, j, rule] { return statement_of(*oracle, i, j, rule); },
                         .source = std::move(source)});
      };
    };
    laws_of(*oracle, i, j, view, LawReceiver{adder(false), adder(true), FormalMeasure{measure}});
  };
  for (int i = 0; i < count; ++i) {
    add_pair(i, i);
    for (int j = 0; j < i; ++j) {
      add_pair(i, j);
      add_pair(j, i);
    }
  }
}

}  // namespace saddlecheck
