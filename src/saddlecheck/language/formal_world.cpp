#include "saddlecheck/language/formal_world.hpp"

#include <algorithm>

#include "saddlecheck/language/formal_values.hpp"
#include "saddlecheck/language/machine.hpp"

namespace saddlecheck {
namespace {

using Held = Value<Real>;

// An assumption on the parameters fails, or a range is empty, so there is nothing to prove for these values.
struct Vacuous {};

class FormalWorld final : public World<Real> {
 public:
  FormalWorld(const Program& program, const Overrides& overrides, const std::vector<Span>& spans)
      : program_(program), overrides_(overrides), spans_(spans) {}

  FormalProgram run() && {
    Registers<Real> registers = load_registers<Real>(program_);
    try {
      execute(program_, registers, *this);
    } catch (const Vacuous&) {
      case_.program().goals.clear();
    }
    return std::move(case_).finish();
  }

  void perform(const Instruction& in, Registers<Real>& registers) override {
    in_ = &in;
    registers_ = &registers;
    within_reach([&] {
      switch (WorldOp(in.op)) {
        case WorldOp::draw_real:
        case WorldOp::draw_integer:
        case WorldOp::draw_point:
        case WorldOp::draw_oracle:
        case WorldOp::make_ball:
          registers[in.to] = draw();
          return;
        case WorldOp::draw_array:
        case WorldOp::make_box:
        case WorldOp::make_simplex:
          throw NotFormal("this object is given by its entries");
        case WorldOp::evaluate:
        case WorldOp::gradient:
        case WorldOp::gradient_x:
        case WorldOp::gradient_y:
        case WorldOp::prox:
        case WorldOp::solve:
        case WorldOp::saddle_point:
        case WorldOp::argmin_x:
        case WorldOp::argmax_y:
        case WorldOp::project:
        case WorldOp::argmin_linear:
          registers[in.to] = answer();
          return;
        case WorldOp::assume:
          return assume();
        case WorldOp::check:
          return check();
        case WorldOp::external:
          throw NotFormal("another program's answers cannot be reasoned about");
        case WorldOp::snapshot:
          return;
      }
      fail_family(in.op);
    });
  }

  Held formal_operation(Op op, const Held& a, const Held& b) override {
    Held result;
    within_reach([&] { result = values_.operate(op, a, b); });
    return result;
  }

  bool formally_equal(const Held& a, const Held& b) override { return FormalValues::are_alike(a, b); }

 private:
  // The machine adds the position to a `NotFormal`.
  template <class Step>
  static void within_reach(Step step) {
    try {
      step();
    } catch (const OutOfReach& error) {
      throw NotFormal(error.what());
    } catch (const Undecided& error) {
      throw NotFormal(error.what());
    }
  }

  const Held& at(int place) const { return (*registers_)[place]; }
  Coefficient coefficient(int place) const { return FormalValues::coefficient(at(place)); }
  FormalPoint point(int place) const { return FormalValues::point(at(place)); }
  Query query(int place) const { return {point(place), name_of(place)}; }
  FormalOracle* set(int place) const { return place == no_register ? nullptr : sum(place).front().oracle; }

  OracleSum sum(int place) const {
    if (!at(place).is_oracle()) throw NotFormal("this is not a function, operator, game or set");
    OracleSum terms;
    at(place).for_each_term([&](const Real& weight, const std::shared_ptr<void>& handle) {
      if (!weight.is_exact_zero()) terms.push_back({weight, static_cast<FormalOracle*>(handle.get())});
    });
    if (terms.empty()) throw NotFormal("this sum is zero");
    return terms;
  }

  // The variable that a register is, or is about to be moved to.
  std::string name_of(int place) const {
    const Instruction* const next = in_ + 1 < program_.code.data() + program_.code.size() ? in_ + 1 : in_;
    const int target = place == in_->to && next->op == Op::move && next->a == place ? next->to : place;
    const auto variable = std::ranges::find(program_.variables, target, &Program::Variable::place);
    return variable != program_.variables.end() ? variable->name : "p";
  }

  void note_space(int space) {
    FormalProgram& program = case_.program();
    const auto& [size, name, proposal] = program_.spaces[space];
    if (size != no_register) {
      if (at(size).shape == Shape::number) program.fixed_dimension = size_in(at(size));
      case_.note_relaxed();
    } else if (std::ranges::count(program.dimensions, name) == 0) {
      program.dimensions.push_back(name);
    }
  }

  // An irrational end is rounded outwards, which only adds to what is proved.
  Held parameter(const Program::Draw& draw) {
    if (draw.low_is_open || draw.high_is_open) throw NotFormal("a range with an open end cannot be proved yet");
    const bool is_integer = in_->op == Op::draw_integer;
    const auto end = [&](int place, Real (*round)(const Real&, int)) {
      return is_integer ? Real(integer_in(at(place))) : round(coefficient(place).constant(), 40);
    };
    Span range{draw.name, end(in_->a, exact_below), {}};
    if (in_->b != no_register) range.high = end(in_->b, exact_above);
    if (range.high && *range.high < range.low) throw Vacuous();

    std::vector<Parameter>& met = case_.program().parameters;
    const Span taken = met.size() < spans_.size() ? spans_[met.size()] : Span{range.name, range.low, range.low};
    const bool is_inside = taken.low >= range.low && (taken.high ? taken.low <= *taken.high : !range.high) &&
                           (!range.high || *taken.high <= *range.high);
    const bool is_whole = taken.low.as_integer() && (!taken.high || taken.high->as_integer());
    if (taken.name != range.name || !is_inside || (is_integer && !is_whole))
      throw NotFormal("the values given are not in this range");
    if (!taken.is_single() &&
        std::ranges::any_of(met, [](const Parameter& other) { return !other.taken.is_single(); })) {
      throw NotFormal("only one parameter can be left open");
    }
    met.push_back({range, is_integer, taken});
    case_.program().draws.push_back({draw.name, draw.repeats, taken.low});
    if (taken.is_single()) return taken.low;
    return FormalValues::hold(
        FormalNumber(Coefficient(Polynomial{0, 1}, Polynomial{1}, std::make_shared<const Span>(taken))));
  }

  Held draw() {
    if (in_->op == Op::make_ball) {
      note_space(in_->extra);
      return {Shape::oracle, case_.ball(coefficient(in_->a), in_->extra)};
    }
    const Program::Draw& draw = program_.draws[in_->extra];
    if (in_->op == Op::draw_real || in_->op == Op::draw_integer) return parameter(draw);
    note_space(draw.space);
    if (draw.second_space >= 0) note_space(draw.second_space);
    std::string name = draw.name.substr(0, draw.name.find('#'));
    if (draw.repeats) name += "_" + std::to_string(++passes_[name]);
    if (in_->op == Op::draw_point) {
      FormalPoint drawn = case_.draw_point(name, draw.space, set(in_->a));
      case_.program().draws.push_back({draw.name, draw.repeats, drawn});
      return FormalValues::hold(std::move(drawn));
    }
    std::vector<Coefficient> parameters;
    for (const int place : {in_->a, in_->b, in_->c}) {
      if (place != no_register) parameters.push_back(coefficient(place));
    }
    const auto oracle =
        case_.draw_oracle(name, FormalClass(draw.oracle_class, parameters), draw.space, draw.second_space);
    case_.program().draws.push_back({draw.name, draw.repeats, oracle});
    return {Shape::oracle, oracle};
  }

  Held answer() {
    const Instruction& in = *in_;
    const OracleSum asked = sum(in.a);
    if (in.op == Op::gradient && asked.front().oracle->of.kind() == OracleKind::vector_field)
      throw ShapeError(no_jacobian);
    if (family_of(in.op) == Family::query) {
      const FormalObservation seen = case_.ask(asked, query(in.b), in.c == no_register ? Query() : query(in.c));
      if (in.op == Op::evaluate && asked.front().oracle->of.kind() != OracleKind::vector_field)
        return FormalValues::hold(seen.f);
      return FormalValues::hold(in.op == Op::gradient_y ? seen.gy : seen.g);
    }
    return solution(asked);
  }

  Held solution(const OracleSum& asked) {
    const Instruction& in = *in_;
    const std::string name = name_of(in.to);
    switch (StepOp(in.op)) {
      case StepOp::prox:
        return FormalValues::hold(case_.prox(name, asked, point(in.b), coefficient(in.c)));
      case StepOp::solve:
        return FormalValues::hold(case_.solve(name, asked, set(in.b)));
      case StepOp::saddle_point: {
        const auto [x, y] = case_.play("saddle", asked, {.set = set(in.b)}, {.set = set(in.c)});
        Held pair(Shape::list, nullptr);
        pair.items = {FormalValues::hold(x), FormalValues::hold(y)};
        return pair;
      }
      case StepOp::argmin_x:
        return FormalValues::hold(case_.play(name, asked, {.set = set(in.c)}, {query(in.b)}).first);
      case StepOp::argmax_y:
        return FormalValues::hold(case_.play(name, asked, {query(in.b)}, {.set = set(in.c)}).second);
      case StepOp::project:
        return FormalValues::hold(case_.project(name, *set(in.a), point(in.b)));
      case StepOp::argmin_linear:
        return FormalValues::hold(case_.argmin_linear(name, *set(in.a), point(in.b)));
    }
    fail_family(in.op);
  }

  // The comparison as one between linear numbers, for each entry if its sides are known vectors.
  std::vector<Goal> sides(const Program::Comparison& comparison) {
    const Held& a = at(in_->a);
    const Held& b = at(in_->b);
    const bool is_identity = comparison.relation == Relation::equal;
    if (a.is_numeric() && b.is_numeric()) {
      if (a.count() != b.count() && a.shape != Shape::number && b.shape != Shape::number)
        throw ShapeError("the sizes differ");
      std::vector<Goal> goals;
      for (int i = 0; i < std::max(a.count(), b.count()); ++i) {
        goals.push_back({comparison.text, {a.entry(i)}, {b.entry(i)}, false, is_identity});
      }
      return goals;
    }
    if (is_identity && (FormalValues::is_point(a) || FormalValues::is_point(b))) {
      return {{comparison.text, sqnorm(point(in_->a) - point(in_->b)), {}, true, true}};
    }
    if (FormalValues::is_root(a) || FormalValues::is_root(b)) {
      return {{comparison.text, values_.radicand(a), values_.radicand(b), true, is_identity}};
    }
    return {{comparison.text, values_.number(a), values_.number(b), false, is_identity}};
  }

  // Leaving an assumption out only makes the proof stronger.
  void assume() {
    const Program::Comparison& comparison = program_.relations[in_->extra];
    std::vector<Goal> assumed;
    try {
      assumed = sides(comparison);
    } catch (const NotFormal&) {
      case_.note_relaxed();
    }
    for (const Goal& part : assumed) {
      const FormalNumber slack = part.right - part.left;
      if (!slack.is_constant()) {
        if (part.right.is_constant()) case_.note_bound(part.left, part.right.constant.typical());
        case_.assume("assumption of " + comparison.name, comparison.text, slack, part.is_identity);
        continue;
      }
      const Coefficient& gap = slack.constant;
      const bool fails = part.is_identity ? gap.is_never_zero()
                                          : (-gap).is_never_negative() &&
                                                (comparison.relation == Relation::less || gap.is_never_zero());
      if (fails) throw Vacuous();
    }
  }

  void check() {
    const Program::Comparison& comparison = program_.relations[in_->extra];
    if (!overrides_.check.empty() && overrides_.check != comparison.name) return;
    for (Goal& goal : sides(comparison)) {
      if (overrides_.scale && !goal.is_identity) goal.right = scaled_bound(goal, *overrides_.scale);
      const FormalNumber gap = goal.right - goal.left;
      if (comparison.relation == Relation::less && !(gap.is_constant() && gap.constant.is_never_zero())) {
        throw NotFormal("a strict inequality cannot be proved this way");
      }
      if (goal.is_identity) case_.check({goal.name + ", reversed", goal.right, goal.left, goal.is_squared, true});
      case_.check(std::move(goal));
    }
  }

  // right - (1 - C) |right|
  FormalNumber scaled_bound(const Goal& goal, const Real& scale) {
    if (goal.is_squared && scale < 0) throw NotFormal("a norm cannot be scaled by a negative number");
    if (goal.is_squared) return square(scale) * goal.right;
    if (is_sum_of_squares(goal.right)) return scale * goal.right;
    return case_.extreme(scale > 1, {scale * goal.right, (2 - scale) * goal.right});
  }

  const Program& program_;
  const Overrides& overrides_;
  const std::vector<Span>& spans_;
  FormalCase case_{overrides_.is_literal};
  FormalValues values_{case_};
  std::map<std::string, int> passes_;
  const Instruction* in_ = nullptr;
  const Registers<Real>* registers_ = nullptr;
};

}  // namespace

FormalProgram run_formally(const Program& program, const Overrides& overrides, const std::vector<Span>& values) {
  try {
    return FormalWorld(program, overrides, values).run();
  } catch (const NotFormal& error) {
    throw OutOfReach("line " + std::to_string(program.source.line_of(error.at)) + ": " + error.what());
  } catch (const std::runtime_error& error) {
    throw OutOfReach(error.what());
  }
}

}  // namespace saddlecheck
