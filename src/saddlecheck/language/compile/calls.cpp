// Calls: built-in functions, questions to oracles, and definitions, which are inlined.
#include <fmt/core.h>

#include "saddlecheck/language/compile/compiler.hpp"
#include "saddlecheck/language/expression_parser.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck::compiler {
namespace {

struct Builtin {
  std::string_view name;
  Op op;
  std::size_t least;
  std::size_t most;
  std::string_view usage;
  Kind asked = Kind::number;  // the kind of oracle that it asks
};

const std::vector<Builtin>& builtins() {
  static const std::vector<Builtin> all{
      {"sqrt", Op::sqrt, 1, 1, "a"},
      {"exp", Op::exp, 1, 1, "a"},
      {"log", Op::log, 1, 1, "a"},
      {"ln", Op::log, 1, 1, "a"},
      {"sin", Op::sin, 1, 1, "a"},
      {"cos", Op::cos, 1, 1, "a"},
      {"tanh", Op::tanh, 1, 1, "a"},
      {"abs", Op::abs, 1, 1, "a"},
      {"sign", Op::sign, 1, 1, "a"},
      {"min", Op::least, 1, max_vector_size, "v) or min(a, b"},
      {"max", Op::greatest, 1, max_vector_size, "v) or max(a, b"},
      {"sum", Op::sum, 1, 1, "v"},
      {"norm", Op::norm, 1, 1, "v"},
      {"sqnorm", Op::sqnorm, 1, 1, "v"},
      {"dot", Op::dot, 2, 2, "a, b"},
      {"transpose", Op::transpose, 1, 1, "A"},
      {"softmax", Op::softmax, 1, 1, "v"},
      {"kl", Op::kl, 2, 2, "u, p"},
      {"zeros", Op::fill, 1, 1, "n"},
      {"ones", Op::fill, 1, 1, "n"},
      {"expect", Op::expect, 1, 1, "a"},
      {"ball", Op::make_ball, 1, 1, "r"},
      {"box", Op::make_box, 3, 3, "n, lo, hi"},
      {"simplex", Op::make_simplex, 1, 1, "n"},
      {"grad", Op::gradient, 2, 2, "f, x", Kind::function},
      {"grad_x", Op::gradient_x, 3, 3, "g, x, y", Kind::game},
      {"grad_y", Op::gradient_y, 3, 3, "g, x, y", Kind::game},
      {"prox", Op::prox, 3, 3, "f, x, step", Kind::function},
      {"resolvent", Op::prox, 3, 3, "F, z, step", Kind::vector_field},
      {"minimizer", Op::solve, 1, 2, "f) or minimizer(f, K", Kind::function},
      {"minimiser", Op::solve, 1, 2, "f) or minimiser(f, K", Kind::function},
      {"root", Op::solve, 1, 2, "F) or root(F, K", Kind::vector_field},
      {"saddle_point", Op::saddle_point, 1, 3, "g) or saddle_point(g, X, Y", Kind::game},
      {"argmin_x", Op::argmin_x, 2, 3, "g, y) or argmin_x(g, y, X", Kind::game},
      {"argmax_y", Op::argmax_y, 2, 3, "g, x) or argmax_y(g, x, Y", Kind::game},
      {"project", Op::project, 2, 2, "K, x", Kind::set},
      {"argmin_linear", Op::argmin_linear, 2, 2, "K, g", Kind::set},
      {"external", Op::external, 1, max_vector_size, "\"name\", a, b"},
  };
  return all;
}

}  // namespace

std::vector<std::string> builtin_names() {
  std::vector<std::string> names;
  for (const Builtin& builtin : builtins()) names.emplace_back(builtin.name);
  return names;
}

Operands Compiler::call(const Expression& node) {
  const std::size_t at = node.at;
  if (node.kind == Expression::Kind::apply) {
    const Operand callee = expression(node.parts.front());
    return apply(callee, expressions(std::span(node.parts).subspan(1)), at);
  }
  // A number called `sum` or `root` does not hide the function.
  const auto builtin = std::ranges::find(builtins(), lower_case(node.text), &Builtin::name);
  const Operand* own = find(node.text);
  if (builtin == builtins().end() ||
      (own != nullptr && (own->type.can_be_scaled() || own->type.is(Kind::definition)))) {
    const Operand callee = lookup(node.text, at);
    return apply(callee, expressions(node.parts), at);
  }
  const Op op = builtin->op;
  if (node.parts.size() < builtin->least || node.parts.size() > builtin->most ||
      (op == Op::saddle_point && node.parts.size() == 2)) {
    fail(at, fmt::format("wrong number of arguments; write {}({})", builtin->name, builtin->usage));
  }
  if (op == Op::external) return {external(node)};
  const Operands arguments = expressions(node.parts);
  if (op <= Op::sign) return {entrywise(op, at, arguments)};
  if (op <= Op::kl) return {array_function(op, arguments, at)};
  if (op == Op::fill) {
    return {emit(op, {Kind::vector, space_of_size(arguments[0])}, at,
                 {arguments[0], constant(builtin->name == "ones" ? 1 : 0, at)})};
  }
  if (op == Op::expect) {
    require_numeric(arguments[0]);
    return {emit(op, arguments[0].type, at, arguments)};
  }
  if (op <= Op::make_simplex) return {fixed_set(op, arguments, at)};
  if (op <= Op::gradient_y && arguments[0].type.is(Kind::definition))
    return {gradient_of_definition(op, arguments, at)};
  return question(op, builtin->asked, arguments, at);
}

Operand Compiler::array_function(Op op, const Operands& arguments, std::size_t at) {
  if (arguments.size() > 1 && op <= Op::greatest) {
    Operand extreme = arguments.front();
    for (std::size_t i = 1; i < arguments.size(); ++i) {
      extreme = entrywise(op == Op::least ? Op::minimum : Op::maximum, at, {extreme, arguments[i]});
    }
    return extreme;
  }
  if (op <= Op::greatest && arguments[0].type.many == Type::Many::list) {
    const Operand element{no_register, arguments[0].type.element(), at};
    if (op != Op::sum || !element.type.can_be_scaled()) require_numeric(element);
    return emit(op, element.type, at, arguments);
  }
  const Operand first = op == Op::transpose ? as_array(arguments[0]) : arguments[0];
  require_numeric(first);
  Type type = first.type;
  if (op == Op::transpose && type.is(Kind::matrix)) std::swap(type.space, type.second_space);
  if (op == Op::softmax) require(first, Kind::vector);
  if (op == Op::transpose || op == Op::softmax) return emit(op, type, at, {first});
  if (arguments.size() == 2) {
    require_numeric(arguments[1]);
    if (type.is(Kind::matrix) != arguments[1].type.is(Kind::matrix))
      fail(at, "the product of a matrix and a vector is written @");
    require_same_size(type.space, arguments[1].type.space, at);
  }
  return emit(op, type.is(Kind::unknown) && op <= Op::greatest ? typed(Kind::unknown) : Type{}, at, arguments);
}

Operand Compiler::fixed_set(Op op, const Operands& arguments, std::size_t at) {
  for (const Operand& argument : arguments) require(argument, Kind::number);
  if (op == Op::make_box) require_ordered(arguments[1], arguments[2]);
  if (op == Op::make_ball && arguments[0].constant && *arguments[0].constant < 0)
    fail(arguments[0].at, "the radius is negative");
  const Type type{Kind::set, op == Op::make_ball ? spaces_.add() : space_of_size(arguments[0])};
  Operand set = emit(op, type, at, arguments);
  out_.program.code.back().extra = type.space;
  return set;
}

Operands Compiler::question(Op op, Kind asked, const Operands& arguments, std::size_t at) {
  const Type& oracle = arguments[0].type;
  require(arguments[0], asked,
          oracle.is(Kind::definition)                           ? "; only grad, grad_x and grad_y work on a def"
          : oracle.is(Kind::game) && op == Op::gradient         ? "; write grad_x(g, x, y) or grad_y(g, x, y)"
          : oracle.is(Kind::vector_field) && op == Op::gradient ? "; write F(z)"
          : oracle.is(Kind::vector)                             ? "; the function, operator or set comes first"
                                                                : "");
  const Type x{Kind::vector, oracle.space};
  const Type y{Kind::vector, oracle.second_space};
  const auto set_over = [&](std::size_t i, const Type& points) {
    if (i < arguments.size())
      require_same_size(points.space, require(arguments[i], Kind::set).type.space, arguments[i].at);
  };
  if (op == Op::solve || op == Op::saddle_point) {
    set_over(1, x);
    set_over(2, y);
    Operand solution = emit(op, x, at, arguments);
    if (op == Op::solve) return {solution};
    return {emit(Op::index, x, at, {solution, constant(1, at)}), emit(Op::index, y, at, {solution, constant(2, at)})};
  }
  require_point_of(op == Op::argmin_x ? y.space : x.space, arguments[1]);
  if (op == Op::prox) require(arguments[2], Kind::number);
  if (op == Op::gradient_x || op == Op::gradient_y) require_point_of(y.space, arguments[2]);
  const Type& answer = op == Op::gradient_y || op == Op::argmax_y ? y : x;
  if (op == Op::argmin_x || op == Op::argmax_y) set_over(2, answer);
  return {emit(op, answer, at, arguments)};
}

Operands Compiler::apply(const Operand& callee, const Operands& arguments, std::size_t at) {
  const Type& type = callee.type;
  if (type.is(Kind::definition)) return inline_definition(callee, arguments, at);
  if (!type.can_be_scaled() && !type.is(Kind::unknown)) {
    fail(at, "this is " + spaces_.describe(type) + ", which cannot be called; " +
                 (type.is(Kind::number) ? "a product needs a '*'" : "an index goes in square brackets"));
  }
  const std::size_t wanted = type.is(Kind::game) || (type.is(Kind::unknown) && arguments.size() == 2) ? 2 : 1;
  if (arguments.size() != wanted)
    fail(at, spaces_.describe(type) + (wanted == 2 ? " takes two points" : " takes one point"));
  require_point_of(type.space, arguments[0]);
  if (wanted == 2) require_point_of(type.second_space, arguments[1]);
  Operands operands = arguments;
  operands.insert(operands.begin(), callee);
  const Type result = type.is(Kind::vector_field) ? Type{Kind::vector, type.space}
                      : type.is(Kind::unknown)    ? type
                                                  : Type{};
  return {emit(Op::evaluate, result, at, operands)};
}

Operands Compiler::inline_definition(const Operand& callee, const Operands& arguments, std::size_t at) {
  const Statement& definition = *callee.definition;
  if (arguments.size() != definition.targets.size()) {
    fail(at,
         fmt::format("{} takes {} arguments, not {}", definition.name, definition.targets.size(), arguments.size()));
  }
  if (std::ranges::count(calls_in_progress_, &definition) > 0) fail(at, "a def cannot call itself; use a loop");
  if (calls_in_progress_.size() >= max_nesting)
    fail(at, fmt::format("calls nest deeper than the limit of {}", max_nesting));

  // Parameters only name the arguments. A name that the body assigns gets a register of its own, which starts as a
  // copy.
  Scope parameters{callee.home};
  for (std::size_t i = 0; i < arguments.size(); ++i) parameters.names[definition.targets[i].text] = arguments[i];
  Scope locals{&parameters};
  Scope* const caller = std::exchange(scope_, &locals);
  calls_in_progress_.push_back(&definition);
  for (const std::string& name : assigned_in(definition.body)) {
    effort_ += 1;
    const Operand* outer = find(name);
    if (outer == nullptr || outer->type.is(Kind::definition) || outer->type.is(Kind::unknown)) {
      if (!parameters.names.contains(name) || outer->type.is(Kind::definition)) continue;
    }
    assign({Expression::Kind::name, at, name}, lookup(name, at), false);
  }
  // What a loop or an 'if' may leave unassigned must not keep its value from the call before.
  std::map<std::string, int> forgetting;
  for (const Statement& part : definition.body) {
    if (passes_.size() == 1 || (part.body.empty() && part.otherwise.empty())) continue;
    for (const std::string& name : assigned_in({&part, 1})) {
      if (!locals.names.contains(name) && !forgetting.contains(name))
        forgetting[name] = out_.add({.op = Op::forget, .to = out_.new_register(), .at = at});
    }
  }
  block(definition.body);
  for (const auto& [name, instruction] : forgetting) {
    if (locals.names.contains(name)) out_.program.code[instruction].to = locals.names.at(name).place;
  }

  Operands results = definition.values.size() == 1 && definition.values[0].kind == Expression::Kind::call
                         ? call(definition.values[0])
                         : expressions(definition.values);
  for (const Operand& result : results) {
    if (result.type.is(Kind::definition)) fail(result.at, "a def cannot return a def");
  }
  calls_in_progress_.pop_back();
  scope_ = caller;
  return results;
}

Operand Compiler::gradient_of_definition(Op op, Operands arguments, std::size_t at) {
  const Operand callee = arguments.front();
  arguments.erase(arguments.begin());
  // A register of its own, so that the def's other uses of the same value count as constants.
  Operand& varied = arguments[op == Op::gradient_y ? 1 : 0];
  require_numeric(varied);
  varied = emit(Op::move, varied.type, varied.at, {varied});
  const int begin = out_.next();
  const Operands results = inline_definition(callee, arguments, at);
  if (results.size() != 1 || !results[0].type.may_be(Kind::number))
    fail(at, "a gradient needs a def that returns one number");
  return {differentiate(out_, begin, varied.place, results[0].place, at), varied.type, at};
}

Operand Compiler::external(const Expression& node) {
  if (node.parts[0].kind != Expression::Kind::quoted)
    fail(node.parts[0].at, "the name of the call comes first, in double quotes");
  const Operands arguments = expressions(std::span(node.parts).subspan(1));
  const int list = out_.compute(Op::new_list, node.at);
  for (const Operand& argument : arguments) {
    require_numeric(argument);
    out_.add({.op = Op::append, .to = list, .a = argument.place, .at = argument.at});
  }
  Operand answer = emit(Op::external, typed(Kind::unknown), node.at, {{list}});
  out_.program.code.back().extra = static_cast<int>(out_.program.calls.size());
  out_.program.calls.push_back(node.parts[0].text);
  return answer;
}

}  // namespace saddlecheck::compiler
