// Linear functions, norms, Bregman divergences and mirror steps, and assumptions for all points.
#include "saddlecheck/language/compile/compiler.hpp"
#include "saddlecheck/problem/weighted_norm.hpp"

namespace saddlecheck::compiler {

Operand Compiler::geometry(Op op, const Operands& arguments, std::size_t at) {
  const Operand& x = require(arguments[0], Kind::vector);
  if (op != Op::make_linear) return emit(op, {}, at, {x, require(arguments[1], Kind::norm)});
  return emit(op, {Kind::function, x.type.space}, at, {x});
}

// R(u) - R(z) - dot(grad(R, z), u - z), where R may be a def.
Operand Compiler::bregman(const Operands& arguments, std::size_t at) {
  const Operand& map = arguments[0];
  const Operand& u = arguments[1];
  const Operand& z = arguments[2];
  const bool is_written = map.type.is(Kind::definition);
  if (!is_written) require(map, Kind::function);
  const Operand slope =
      is_written ? gradient_of_definition(Op::gradient, {map, z}, at) : query(Op::gradient, {map, z}, at);
  const Operand rise = entrywise(Op::subtract, at, {apply(map, {u}, at).front(), apply(map, {z}, at).front()});
  const Operand tangent = array_function(Op::dot, {slope, entrywise(Op::subtract, at, {u, z})}, at);
  return entrywise(Op::subtract, at, {rise, tangent});
}

// minimizer(R + linear(g - grad(R, z)), K)
Operand Compiler::mirror(const Operands& arguments, std::size_t at) {
  const Operand& map = require(arguments[0], Kind::function);
  const Operand& g = arguments.back();
  require_point_of(map.type.space, g);
  const Operand slope = query(Op::gradient, {map, arguments[arguments.size() - 2]}, at);
  const Operand tilt = geometry(Op::make_linear, {entrywise(Op::subtract, at, {g, slope})}, at);
  Operands question{entrywise(Op::add, at, {map, tilt})};
  if (arguments.size() == 4) question.push_back(arguments[1]);
  return step(Op::solve, question, at).front();
}

std::optional<Operand> Compiler::fixed_norm(const std::string& name, std::size_t at) {
  const auto* const known = std::ranges::find(norm_names, name);
  if (known == norm_names.end()) return std::nullopt;
  Operand norm = emit(Op::make_norm, {Kind::norm}, at, {});
  out_.program.code.back().extra = static_cast<int>(known - norm_names.begin());
  return norm;
}

bool Compiler::is_euclidean(const Expression& norm) {
  return norm.kind == Expression::Kind::name && norm.text == "l2" && find(norm.text) == nullptr;
}

void Compiler::hypothesis(const Statement& node) {
  Program& program = out_.program;
  const Operand set = node.values.size() == 2 ? require(expression(node.values[1]), Kind::set) : Operand();
  Program::Hypothesis made;
  Scope inner{scope_};
  for (const Expression& name : node.quantified) {
    const Operand point{out_.new_register(), {Kind::vector, set.place != no_register ? set.type.space : spaces_.add()}};
    if (!inner.names.emplace(name.text, point).second) fail(name.at, "'" + name.text + "' is named twice");
    made.places.push_back(point.place);
    made.spaces.push_back(point.type.space);
  }
  out_.add({.op = Op::suppose, .a = set.place, .extra = static_cast<int>(program.hypotheses.size()), .at = node.at});
  const int over = out_.add({.op = Op::jump, .at = node.at});
  made.begin = out_.next();
  Scope* const outer = std::exchange(scope_, &inner);
  comparison(node);
  scope_ = outer;
  made.end = out_.next() - 1;
  out_.land(over);
  for (int i = made.begin; i < made.end; ++i) {
    const Instruction& in = program.code[i];
    const Family family = family_of(in.op);
    if (family == Family::chance || family == Family::draw || family == Family::step || family == Family::effect)
      fail(in.at, "an assumption for all points may only compute, and ask for values and gradients");
  }
  program.hypotheses.push_back(std::move(made));
}

}  // namespace saddlecheck::compiler
