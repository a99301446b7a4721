// Reading a sketch. Its mistakes show in a stand-in that is compiled, in which the unknowns are drawn.
#include <fmt/format.h>

#include "saddlecheck/engine/find/sketch.hpp"
#include "saddlecheck/language/claim_file.hpp"
#include "saddlecheck/language/compile/compiler.hpp"
#include "saddlecheck/language/formal_world.hpp"
#include "saddlecheck/language/lexer.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

using Form = Statement::Kind;
using Statements = std::vector<Statement>;

bool is_objective(const Statement& line) { return line.kind == Form::minimize || line.kind == Form::maximize; }
bool is_about_unknowns(const Statement& line) { return line.kind == Form::find || is_objective(line); }

bool defines(std::span<const Statement> statements, const std::string& name) {
  return std::ranges::any_of(statements, [&](const Statement& line) {
    return (line.kind == Form::define && line.name == name) || defines(line.body, name);
  });
}

bool is_quadratic_call(const Expression& node) {
  return node.kind == Expression::Kind::call && lower_case(node.text) == "any_quadratic";
}

// A file that gives the name a meaning of its own keeps it.
std::vector<Expression> quadratics_in(Statements statements) {
  std::vector<Expression> calls;
  for_each_node(statements, [&](const Expression& node) {
    if (is_quadratic_call(node)) calls.push_back(node);
  });
  std::erase_if(calls, [&](const Expression& call) {
    return defines(statements, call.text) || compiler::assigned_in(statements).contains(call.text);
  });
  std::ranges::sort(calls, {}, &Expression::at);
  return calls;
}

Expression call_of(const std::string& name, std::vector<Expression> arguments) {
  const std::size_t at = arguments.front().at;
  return {Expression::Kind::call, at, name, std::move(arguments)};
}

// Each `any_quadratic` is the sum of its arguments' squares. The one at `place` also has the extra term.
Program compile_stand_in(const Source& source, std::span<const Statement> original, const Datum& fixed,
                         std::size_t place = 0, const std::optional<Expression>& extra = {}) {
  Statements statements(original.begin(), original.end());
  const std::vector<Expression> calls = quadratics_in(statements);
  std::erase_if(statements, is_objective);
  for (Statement& line : statements) {
    if (line.kind == Form::find) line.kind = line.values.empty() ? Form::forall_real : Form::forall_class;
  }
  for_each_node(statements, [&](Expression& node) {
    if (!is_quadratic_call(node) || std::ranges::count(calls, node.at, &Expression::at) == 0) return;
    Expression sum{Expression::Kind::number, node.at};
    std::vector<Expression> terms;
    for (const Expression& argument : node.parts) terms.push_back(call_of("sqnorm", {argument}));
    if (extra && node.at == place) terms.push_back(*extra);
    for (Expression& term : terms) sum = {Expression::Kind::arithmetic, node.at, "+", {sum, std::move(term)}};
    node = std::move(sum);
  });
  return compile(source, statements, {fixed});
}

// The value of an expression that rests only on assignments above it. It is an interval if it is irrational.
Real known_value(const Source& source, std::span<const Statement> above, const Expression& wanted, const Datum& fixed) {
  constexpr std::string_view not_known =
      "the range and size of an unknown must be known numbers; to relate unknowns "
      "to each other, write a 'check' on them";
  Statement check{.kind = Form::check, .at = wanted.at, .end = wanted.at};
  check.values.push_back({Expression::Kind::comparison, wanted.at, "<=", {wanted, wanted}});
  Statements needed{check};
  NameSet names = names_in(wanted);
  for (std::size_t at = above.size(); at-- > 0;) {
    const Statement& line = above[at];
    const NameSet given = line.kind == Form::define ? NameSet{line.name} : compiler::assigned_in({&line, 1});
    if (!overlap(given, names)) continue;
    Statement used = line;
    if (used.kind == Form::find) used.kind = Form::forall_real;
    names.merge(names_in(used));
    needed.insert(needed.begin(), std::move(used));
  }
  try {
    const FormalProgram program = run_formally(compile(source, needed, {fixed}), {}, {});
    const FormalNumber* value = program.goals.size() == 1 ? &program.goals[0].right : nullptr;
    if (value != nullptr && value->is_constant() && value->constant.is_constant()) return value->constant.constant();
  } catch (const OutOfReach&) {
    // The message below says it.
  }
  source.fail(wanted.at, not_known);
}

bool is_infinite(const Expression& end) {
  return end.kind == Expression::Kind::negation ? is_infinite(end.parts[0])
                                                : end.kind == Expression::Kind::name && lower_case(end.text) == "inf";
}

}  // namespace

Sketch::Sketch(Source source, Datum fixed) : source_(std::move(source)), fixed_(std::move(fixed)) {
  const Statements statements = parse_claim(source_);
  const std::function<void(const Statement&)> refuse_inner = [&](const Statement& outer) {
    for (const Statements* block : {&outer.body, &outer.otherwise}) {
      for (const Statement& line : *block) {
        if (is_about_unknowns(line)) source_.fail(line.at, "unknowns are chosen once, so put this outside any block");
        refuse_inner(line);
      }
    }
  };
  std::ranges::for_each(statements, refuse_inner);
  const Program plain = compile_stand_in(source_, statements, fixed_);
  for (std::size_t place = 0; place < statements.size(); ++place) {
    if (statements[place].kind == Form::find) read_find(statements, place);
  }
  for (const Expression& call : quadratics_in(statements)) read_quadratic(statements, call, plain);
  for (const Statement& line : statements) {
    if (is_objective(line)) read_objective(line);
  }
  std::ranges::sort(gaps_, {}, &Gap::at);
  for (std::size_t k = 1; k < gaps_.size(); ++k) {
    if (gaps_[k].at < gaps_[k - 1].end) source_.fail(gaps_[k].at, "'any_quadratic' cannot stand here");
  }
  open_stem_ = unused_name("unknown", source_.text);

  std::vector<std::string> checks;
  names_.draws = plain.settable;
  for (const Instruction& in : plain.code) {
    if (!in.checks() || std::ranges::count(checks, plain.relations[in.extra].text) > 0) continue;
    checks.push_back(plain.relations[in.extra].text);
    names_.checks.push_back(plain.relations[in.extra].name);
  }
  info_ = {.id = source_.name,
           .statement = join(checks, "; "),
           .source = source_.text,
           .expected_true = !plain.expected_false};
}

void Sketch::add_unknowns(int count, const Span& range, std::size_t at) {
  if (std::ssize(ranges_) + count > max_unknowns)
    source_.fail(at, fmt::format("there are more than the limit of {} unknowns", max_unknowns));
  ranges_.insert(ranges_.end(), count, range);
}

void Sketch::read_find(std::span<const Statement> statements, std::size_t place) {
  const Statement& line = statements[place];
  const auto value = [&](const Expression& node) {
    return known_value(source_, statements.first(place), node, fixed_);
  };
  RangeEnd low = line.low;
  RangeEnd high = line.high;
  Declared shape{};
  if (!line.values.empty() && lower_case(line.values[0].text) != "real") {
    const Expression& of = line.values[0];
    if (lower_case(of.text) != "vector" && lower_case(of.text) != "matrix")
      source_.fail(of.at, "an unknown is a real number, a vector(n, lo, hi) or a matrix(m, n, lo, hi)");
    const auto size = [&](const Expression& node) {
      const std::int64_t count = value(node).as_integer().value_or(0);
      if (count < 1 || count > max_unknowns)
        source_.fail(node.at, fmt::format("this size must be an integer from 1 to {}", max_unknowns));
      return static_cast<int>(count);
    };
    shape.rows = size(of.parts[0]);
    shape.columns = of.parts.size() == 4 ? size(of.parts[1]) : 0;
    low = {of.parts.end()[-2], false};
    high = {of.parts.back(), false};
    if (const NameSet names = names_in(of.parts[0]); names.size() == 1 && of.parts[0].kind != Expression::Kind::call)
      shape.length = {*names.begin(), value({Expression::Kind::name, of.at, *names.begin()})};
  }
  Span range{.low_is_open = low.is_open, .high_is_open = high.is_open};
  if (low.value && !is_infinite(*low.value)) range.low = exact_above(value(*low.value));
  if (high.value && !is_infinite(*high.value)) range.high = exact_below(value(*high.value));
  if (range.low && range.high && *range.low >= *range.high)
    source_.fail(line.at, "this range leaves nothing to choose; for one value, write an assignment");

  Gap& gap = gaps_.emplace_back(Gap{Gap::Kind::find, line.at, line.end});
  for (const Expression& target : line.targets) {
    if (std::ranges::count(declared_, target.text, &Declared::name) > 0)
      source_.fail(target.at, "'" + target.text + "' is an unknown already");
    gap.terms.push_back(target.text);
    if (fixed_.find(target.text) != nullptr) continue;
    shape.name = target.text;
    shape.first = static_cast<int>(ranges_.size());
    add_unknowns(shape.count(), range, target.at);
    declared_.push_back(shape);
  }
}

void Sketch::read_objective(const Statement& statement) {
  if (std::ranges::count(gaps_, Gap::Kind::objective, &Gap::kind) > 0)
    source_.fail(statement.at, "only one unknown can be minimised or maximised");
  gaps_.push_back({Gap::Kind::objective, statement.at, statement.end});
  const Expression& wanted = statement.values.front();
  const bool is_name = wanted.kind == Expression::Kind::name;
  if (is_name && fixed_.find(wanted.text) != nullptr) return;
  const auto one = std::ranges::find(declared_, wanted.text, &Declared::name);
  if (!is_name || one == declared_.end() || one->rows > 0)
    source_.fail(wanted.at, "expected the name of a number that a 'find' declares");
  objective_ = {one->first, statement.kind == Form::minimize ? 1 : -1};
}

void Sketch::read_quadratic(std::span<const Statement> statements, const Expression& call, const Program& plain) {
  const std::vector<Expression>& given = call.parts;
  if (given.empty()) source_.fail(call.at, "'any_quadratic' needs the points and numbers that it is made of");
  if (std::ssize(given) > max_unknowns) add_unknowns(static_cast<int>(given.size()), {}, call.at);
  const auto can_add = [&](const Expression& term) {
    try {
      return have_same_spaces(compile_stand_in(source_, statements, fixed_, call.at, term), plain);
    } catch (const InputError&) {
      return false;
    }
  };
  Gap gap{Gap::Kind::quadratic, call.at, call.at, static_cast<int>(ranges_.size())};
  // Points whose dimensions may differ have no product.
  std::vector<std::vector<Expression>> spaces;
  for (const Expression& one : given) {
    const Expression first{Expression::Kind::number, one.at, "1", {}, 1};
    if (!can_add({Expression::Kind::index, one.at, "", {one, first}})) {
      gap.terms.push_back(factor_text(one));
      continue;
    }
    auto space = std::ranges::find_if(spaces, [&](const auto& known) {
      return can_add(call_of("dot", {known[0], one}));
    });
    if (space == spaces.end()) space = spaces.emplace(space);
    for (const Expression& other : *space) gap.terms.push_back(text_of(call_of("dot", {other, one})));
    gap.terms.push_back(text_of(call_of("sqnorm", {one})));
    space->push_back(one);
  }
  add_unknowns(static_cast<int>(gap.terms.size()), {}, call.at);

  const std::vector<Token> tokens = tokenise(source_);
  const auto name = std::ranges::find(tokens, call.at, &Token::at);
  auto last = name + 1;
  for (int depth = 1; depth > 0; depth += last->text == "(" ? 1 : last->text == ")" ? -1 : 0) ++last;
  gap.end = last->end;
  gap.needs_brackets = name[-1].text != "=" || last[1].kind == Token::Kind::sign;
  gaps_.push_back(std::move(gap));
}

std::shared_ptr<const Claim> load_claim_or_sketch(Source source, const Datum& fixed) {
  const Statements statements = parse_claim(source);
  const std::function<bool(const Statement&)> has_unknowns = [&](const Statement& line) {
    return is_about_unknowns(line) || std::ranges::any_of(line.body, has_unknowns) ||
           std::ranges::any_of(line.otherwise, has_unknowns);
  };
  if (std::ranges::none_of(statements, has_unknowns) && quadratics_in(statements).empty())
    return std::make_shared<const ClaimFile>(std::move(source), fixed);
  return std::make_shared<const Sketch>(std::move(source), fixed);
}

}  // namespace saddlecheck
