#include "saddlecheck/claim/formal/formal_oracle.hpp"

#include "saddlecheck/claim/formal/phrase.hpp"

namespace saddlecheck {
namespace {

using Row = FormalOracle::Row;

// The laws of rows i and j, or of one row if they are equal. view(row, tilted) gives a row in some algebra.
template <class View, class Holds, class Vanishes>
void laws_of(const FormalOracle& oracle, int i, int j, View view, Holds holds, Vanishes vanishes) {
  const FormalClass& of = oracle.of;
  const Row& a = oracle.rows[i];
  const Row& b = oracle.rows[j];
  if (i == j) {
    const auto& alone = view(a, false);
    single_inequalities(of, alone, holds);
    if (oracle.radius) holds("radius", square(*oracle.radius) - sqnorm(alone.x));
    if (of.id == ClassId::bilinear) vanishes("transpose", dot(alone.x, alone.g) - dot(alone.gy, alone.y));
    return;
  }
  pair_laws(of, view(a, true), view(b, true), i > j, holds, vanishes);
  if (of.kind() == OracleKind::function && b.is_least && of.L && *of.mu < 0 && *of.L > 0) {
    minimum_laws(of, view(a, false), view(b, false).f, holds);
  }
  if (of.kind() != OracleKind::game) return;
  const bool across = a.actual.x.is_same(b.actual.x);
  if (!across && !a.actual.y.is_same(b.actual.y)) return;
  const bool tilted = of.id != ClassId::two_sided_pl;
  slice_laws(of, view(a, tilted), view(b, tilted), across, across ? b.is_greatest : b.is_least, holds);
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
  laws_of(oracle, i, j, view, keep(" >= 0"), keep(" == 0"));
  return statement;
}

}  // namespace

void add_facts(const std::shared_ptr<const FormalOracle>& oracle, std::vector<Fact>& facts) {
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
        facts.push_back({oracle->name + ": " + rule + " (" + labels[i] + (i == j ? "" : "; " + labels[j]) + ")",
                         std::move(slack), is_equality, is_likely || is_equality,
                         [oracle, i, j, rule] { return statement_of(*oracle, i, j, rule); }});
      };
    };
    laws_of(*oracle, i, j, view, adder(false), adder(true));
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
