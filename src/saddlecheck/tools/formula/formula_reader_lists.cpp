// The lists of formula_reader.hpp: variables, points and boxes.
#include <set>

#include "saddlecheck/language/expression_parser.hpp"
#include "saddlecheck/problem/formula_program.hpp"
#include "saddlecheck/tools/formula/formula_reader.hpp"

namespace saddlecheck {
namespace {

class ListReader {
 public:
  explicit ListReader(const Source& source) : source_(source), in_(source) {}

  // Calls `item(names, at)` with the cursor after each name or run of names.
  template <class Item>
  void read(Item item) {
    do {
      const std::size_t at = in_.peek().at;
      item(names(), at);
      while (in_.take(",") || in_.take(";") || in_.take("\n")) continue;
    } while (in_.peek().kind != Token::Kind::text_end);
  }

  Formula value() {
    in_.expect("=", "and a value after the name, as in x=0");
    return constant();
  }

  std::pair<Formula, Formula> range() {
    if (!in_.take("in")) in_.expect("=", "and a range after the name, as in x=-1..1");
    const std::size_t at = in_.peek().at;
    const bool is_bracketed = in_.take("[");
    const Formula low = constant();
    in_.expect(is_bracketed ? "," : "..", "between the ends of the range");
    const Formula high = constant();
    if (is_bracketed) in_.expect("]", "after the range");
    if (is_less(value_of(high), value_of(low)) == Truth::yes)
      source_.fail(at, "this range is empty; its lower end comes first");
    return {low, high};
  }

 private:
  Formula constant() { return read_constant(source_, in_.expression()); }

  std::vector<std::string> names() {
    if (!seen_.empty() && in_.peek().kind == Token::Kind::number) {
      source_.fail(in_.peek().at, "a name is needed here; a decimal is written with a point, and a range as -1..1");
    }
    const Expression first = in_.name("the name of a variable");
    std::vector<std::string> run{first.text};
    if (in_.take("..")) run = names_between(first, in_.name("the last name of the run"));
    for (const std::string& name : run) {
      if (name == "pi") source_.fail(first.at, "pi is a constant; give the variable another name");
      if (!seen_.insert(name).second) source_.fail(first.at, "'" + name + "' is listed twice");
    }
    if (std::ssize(seen_) > max_formula_variables) fail_too_many(first);
    return run;
  }

  std::vector<std::string> names_between(const Expression& first, const Expression& last) const {
    const auto split = [&](const Expression& name) {
      const std::size_t digits = name.text.find_last_not_of("0123456789") + 1;
      if (digits == name.text.size() || name.text.size() - digits > 6)
        source_.fail(name.at, "a run of names looks like x1..x20");
      return std::pair(name.text.substr(0, digits), std::stoi(name.text.substr(digits)));
    };
    const auto [stem, from] = split(first);
    const auto [last_stem, to] = split(last);
    if (stem != last_stem || to < from) source_.fail(last.at, "a run of names looks like x1..x20");
    if (to - from >= max_formula_variables) fail_too_many(first);
    std::vector<std::string> run;
    for (int k = from; k <= to; ++k) run.push_back(stem + std::to_string(k));
    return run;
  }

  [[noreturn]] void fail_too_many(const Expression& name) const {
    source_.fail(name.at, "this passes the limit of " + std::to_string(max_formula_variables) + " variables");
  }

  const Source& source_;
  ExpressionParser in_;
  std::set<std::string> seen_;
};

}  // namespace

std::vector<std::string> read_variables(const Source& source) {
  std::vector<std::string> variables;
  ListReader(source).read([&](const std::vector<std::string>& names, std::size_t /*at*/) {
    variables.insert(variables.end(), names.begin(), names.end());
  });
  return variables;
}

std::vector<Coordinate> read_point(const Source& source) {
  std::vector<Coordinate> point;
  ListReader reader(source);
  reader.read([&](const std::vector<std::string>& names, std::size_t at) {
    const Formula value = reader.value();
    for (const std::string& name : names) point.push_back({name, at, value});
  });
  return point;
}

std::vector<CoordinateRange> read_box(const Source& source) {
  std::vector<CoordinateRange> box;
  ListReader reader(source);
  reader.read([&](const std::vector<std::string>& names, std::size_t at) {
    const auto [low, high] = reader.range();
    for (const std::string& name : names) box.push_back({name, at, low, high});
  });
  return box;
}

}  // namespace saddlecheck
