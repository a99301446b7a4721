#include "saddlecheck/tools/run/given_formula.hpp"

#include <fmt/format.h>

#include "saddlecheck/language/parser.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/wording.hpp"
#include "saddlecheck/tools/formula/formula_reader.hpp"

namespace saddlecheck::single_run {
namespace {

using Syntax = Expression::Kind;

bool has(const std::vector<std::string>& names, const std::string& name) { return std::ranges::count(names, name) > 0; }

// "x" for "x12". Entries count from 1, so x0 is a name of its own.
std::string stem_of(const std::string& name) {
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  return digits < name.size() && name[digits] == '0' ? name : name.substr(0, digits);
}

Expression list_of(const Vector<Real>& entries, std::size_t at) {
  Expression list{Syntax::list, at};
  for (const Real& entry : entries) list.parts.push_back({.kind = Syntax::number, .at = at, .value = entry});
  return list;
}

Expression written_out(const Value<Real>& value, std::size_t at) {
  if (value.shape == Shape::number) return {.kind = Syntax::number, .at = at, .value = value.number};
  if (value.shape == Shape::vector) return list_of(value.entries, at);
  Expression rows{Syntax::list, at};
  for (int i = 0; i < value.rows(); ++i)
    rows.parts.push_back(list_of(value.entries.segment(i * value.columns, value.columns), at));
  return rows;
}

}  // namespace

GivenFormula::GivenFormula(Source source, std::vector<std::string> arguments, OracleKind kind, const Known& known)
    : source_(std::move(source)),
      expression_(parse_expression(source_)),
      arguments_(std::move(arguments)),
      has_own_arguments_(!arguments_.empty()),
      kind_(kind) {
  if (kind == OracleKind::game && !has_own_arguments_) arguments_ = {"x", "y"};
  if (kind == OracleKind::game && arguments_.size() != 2) source_.fail(0, "a game has two arguments, as in g(x, y)");
  put_in_constants(expression_, known, {});
  if (!has_own_arguments_) std::ranges::sort(arguments_);
  is_matrix_ = kind == OracleKind::set || kind == OracleKind::linear_map ||
               (kind == OracleKind::vector_field && arguments_.empty() && expression_.kind == Syntax::list &&
                expression_.parts.at(0).kind == Syntax::list);
}

// Any other name is a variable.
void GivenFormula::put_in_constants(Expression& part, const Known& known, std::vector<std::string> counters) {
  if (part.kind == Syntax::comprehension) counters.push_back(part.text);
  const bool is_indexed_name = part.kind == Syntax::index && part.parts[0].kind == Syntax::name;
  for (Expression& below : part.parts) put_in_constants(below, known, counters);
  names_entries_ |= is_indexed_name && part.parts[0].kind == Syntax::name;
  if (part.kind != Syntax::name || part.text == "pi" || has(counters, part.text)) return;
  const std::string stem = stem_of(part.text);
  const bool is_usual = !has_own_arguments_ && (stem == "x" || stem == "y" || stem == "z");
  if (!is_usual && !has(arguments_, stem) && known.contains(part.text)) {
    const Value<Real>& value = *known.at(part.text);
    for (int i = 0; i < value.count(); ++i) constants_ += to_string(value.entry(i)) + " ";
    part = written_out(value, part.at);
    return;
  }
  if (has(arguments_, part.text)) return;
  names_entries_ |= stem != part.text;
  if (!is_usual && !has(arguments_, stem)) {
    source_.fail(part.at,
                 fmt::format("'{}' has no value at this forall; call the variables x, y or z, or name them as in "
                             "--set \"f(w) = sqnorm(w)\"",
                             part.text));
  }
  if (!has(arguments_, stem) && kind_ == OracleKind::game) source_.fail(part.at, "the players of a game are x and y");
  if (!has(arguments_, stem)) arguments_.push_back(stem);
}

// One argument is the whole point, and several are one entry each.
std::vector<std::string> GivenFormula::variables(Sizes sizes) const {
  if (kind_ != OracleKind::game && arguments_.size() > 1) {
    if (std::ssize(arguments_) == sizes.first) return arguments_;
    source_.fail(0, fmt::format("this has {} variables, but the claim's points have {} entries", arguments_.size(),
                                sizes.first));
  }
  std::vector<std::string> names;
  for (int i = 1; i <= sizes.first; ++i)
    names.push_back((arguments_.empty() ? "x" : arguments_[0]) + std::to_string(i));
  for (int i = 1; i <= sizes.second; ++i) names.push_back(arguments_.at(1) + std::to_string(i));
  return names;
}

std::vector<Formula> GivenFormula::read_matrix(Sizes sizes) const {
  const FormulaArray array = read_formula_array(source_, expression_, {}, "not a number");
  const bool is_set = kind_ == OracleKind::set;
  const int columns = kind_ == OracleKind::linear_map ? sizes.second : sizes.first;
  if (array.sizes.size() == 2 && array.sizes[1] == columns && (is_set || array.sizes[0] == sizes.first))
    return array.entries;
  source_.fail(
      0, is_set
             ? fmt::format("a set is ball(r), box(n, lo, hi), simplex(n), or a list of vertices with {} entries each",
                           columns)
             : fmt::format("a {} x {} matrix is needed here", sizes.first, columns));
}

std::vector<Formula> GivenFormula::read(Sizes sizes) const {
  if (is_matrix_) return read_matrix(sizes);
  const int wanted = kind_ == OracleKind::vector_field ? sizes.first : 1;
  const FormulaArray array =
      read_formula_array(source_, expression_, variables(sizes), "not an entry of the claim's points");
  const auto count = std::ssize(array.entries);
  if (array.sizes.size() > 1) source_.fail(0, "this gives a matrix, where a number or a vector is needed");
  if (count == wanted) return array.entries;
  source_.fail(0, fmt::format("in dimension {} this gives {}, not {}{}", sizes.first, counted(count, "number"), wanted,
                              wanted == 1 ? "; add them up with sum(...)" : ""));
}

}  // namespace saddlecheck::single_run
