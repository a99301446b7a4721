#include "saddlecheck/language/formal_world.hpp"

#include <algorithm>

#include "saddlecheck/claim/formal/case_text.hpp"
#include "saddlecheck/claim/formal/evaluation.hpp"
#include "saddlecheck/claim/formal/invariant_goals.hpp"
#include "saddlecheck/claim/formal/substitution.hpp"
#include "saddlecheck/claim/formal/vanishing.hpp"
#include "saddlecheck/claim/formal/whole_powers.hpp"
#include "saddlecheck/language/containers.hpp"
#include "saddlecheck/language/formal_comparisons.hpp"
#include "saddlecheck/language/formal_lists.hpp"
#include "saddlecheck/language/formal_noise.hpp"
#include "saddlecheck/language/formal_values.hpp"
#include "saddlecheck/language/hypotheses.hpp"
#include "saddlecheck/language/induction.hpp"
#include "saddlecheck/language/linear_maps.hpp"
#include "saddlecheck/language/machine.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

using Held = Value<Real>;

class FormalWorld final : public World<Real> {
 public:
  FormalWorld(const Program& program, const Overrides& overrides, const Path& path, const FormalListener& listener)
      : program_(program),
        overrides_(overrides),
        run_(path.run),
        listener_(listener),
        case_(path.run == Path::Run::literal, path.is_exactly_linear),
        parameters_(path, case_.program(), [this](const std::string& letter) { return case_.unique(letter, true); }) {}

  FormalProgram run() && {
    using Ending = FormalProgram::Ending;
    FormalProgram stopped;
    try {
      follow_the_claim();
      use_hypotheses();
      noise_.add_facts();
      FormalProgram program = std::move(case_).finish();
      if (!program.parameters.empty()) program.transform(&Coefficient::reduced);
      if (run_ == Path::Run::symbolic) add_vanishing_vectors(program);
      if (run_ == Path::Run::enclosed) eliminate_leaves(program);
      return program;
    } catch (const EmptyRegion&) {
      stopped.ending = Ending::empty;
    } catch (Split& split) {
      stopped.ending = Ending::split;
      stopped.split = std::move(split);
    }
    stopped.region = case_.program().region;
    stopped.parameters = case_.program().parameters;
    return stopped;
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
        case WorldOp::draw_norm:
        case WorldOp::make_norm:
        case WorldOp::make_linear:
        case WorldOp::transpose_map:
        case WorldOp::take_block:
        case WorldOp::measure:
        case WorldOp::dual_measure:
          registers[in.to] = geometry();
          return;
        case WorldOp::suppose:
          hypotheses_.push_back({&program_.hypotheses[in.extra], in.a, registers});
          return case_.note_relaxed();
        case WorldOp::draw_array:
        case WorldOp::draw_symmetric:
          registers[in.to] = array(program_.draws[in.extra]);
          return;
        case WorldOp::draw_equilibrium:
          throw NotFormal("no proof can use nash");
        case WorldOp::make_box:
        case WorldOp::make_simplex:
          throw NotFormal("this object is given by its entries");
        case WorldOp::evaluate:
        case WorldOp::apply_map:
        case WorldOp::gradient:
        case WorldOp::gradient_x:
        case WorldOp::gradient_y:
        case WorldOp::prox:
        case WorldOp::prox_of_game:
        case WorldOp::line_search:
        case WorldOp::fixed_point:
        case WorldOp::solve:
        case WorldOp::nearest_minimizer:
        case WorldOp::saddle_point:
        case WorldOp::argmin_x:
        case WorldOp::argmax_y:
        case WorldOp::project:
        case WorldOp::argmin_linear: {
          const int first_leaf = case_.program().size();
          Held answered = answer();
          noise_.note_answer(in, registers, first_leaf);
          if (listener_) listener_(in, registers, answered, case_.program());
          registers[in.to] = std::move(answered);
          return;
        }
        case WorldOp::assume:
          return assume();
        case WorldOp::check:
        case WorldOp::check_in:
        case WorldOp::check_class:
          if (listener_) listener_(in, registers, {}, case_.program());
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
    return within_reach([&] {
      if (op == Op::power && parameters_.is_symbolic() && !program_.loops.empty() && b.shape == Shape::formal) {
        const Coefficient exponent = values_.coefficient(b);
        if (!exponent.is_constant() && powers_.is_whole(exponent))
          return FormalValues::hold(FormalNumber(powers_.power(values_.coefficient(a), exponent)));
      }
      return values_.operate(op, a, b);
    });
  }

  bool takes_over(const Instruction& loop_start, Registers<Real>& registers, const RunStretch& run) override {
    const auto assume_invariant = [&](const Instruction& check) {
      in_ = &check;
      registers_ = &registers;
      assume();
    };
    if (!program_.loops.empty()) noise_.start_induction();
    return within_reach([&] {
      return induct({program_, registers, case_, parameters_, values_, powers_, run, assume_invariant}, loop_start);
    });
  }

  bool formal_comparison(Op op, const Held& a, const Held& b) override {
    return within_reach([&] { return values_.compare(op, a, b); });
  }

  Real known_integer(const Held& formal) override {
    return within_reach([&] { return parameters_.value_of(values_.coefficient(formal)); });
  }

  bool keeps_constants_exact() const override { return parameters_.is_symbolic(); }

  bool follows_one_outcome_of_noise() const override { return true; }

  Held expectation(const Held& value) override {
    if (!case_.program().is_random || value.is_numeric()) return value;
    if (!FormalValues::is_number(value)) throw NotFormal("with noise, a proof takes expectations only of numbers");
    return within_reach([&] {
      const FormalNumber number = values_.number(value);
      return FormalValues::hold(number.is_constant() ? number : noise_.expectation_of(number));
    });
  }

  Truth formally_equal(const Held& a, const Held& b) override { return FormalValues::are_equal(a, b); }

 private:
  // The machine adds the position to a `NotFormal`.
  template <class Step>
  static std::invoke_result_t<Step> within_reach(Step step) {
    try {
      return step();
    } catch (const OutOfReach& error) {
      throw NotFormal(error.what());
    } catch (const Undecided& error) {
      throw NotFormal(error.what());
    }
  }

  void follow_the_claim() {
    Registers<Real> registers = load_registers<Real>(program_);
    try {
      execute(program_, registers, *this);
    } catch (const PassEnds&) {
      return;
    } catch (NotFormal& error) {
      if (case_.program().obligations.empty()) throw;
      NotFormal placed(error.what() + (" (in " + describe_obligations(case_.program()) + ")"));
      placed.at = error.at;
      throw std::move(placed);
    } catch (const Undefined& error) {
      case_.program().ending = FormalProgram::Ending::undefined;
      case_.program().goals = {{error.what(), {1}, {}}};
    }
  }

  // At each choice of the points that the run knows. Leaving one out only makes the proof stronger.
  void use_hypotheses() {
    for (StatedHypothesis<Real>& stated : hypotheses_) {
      const Program::Hypothesis& code = *stated.code;
      registers_ = &stated.registers;
      std::vector<std::vector<FormalPoint>> pools;
      std::vector<std::size_t> sizes;
      for (const int space : code.spaces)
        sizes.push_back(pools.emplace_back(case_.known_points(space, set(stated.set))).size());
      for (const std::vector<std::size_t>& tuple : tuples_below(sizes)) {
        std::vector<std::string> names;
        for (std::size_t k = 0; k < tuple.size(); ++k) {
          stated.registers[code.places[k]] = FormalValues::hold(pools[k][tuple[k]]);
          names.push_back(case_.name_of({pools[k][tuple[k]]}));
        }
        instance_ = " (" + join(names, "; ") + ")";
        try {
          execute_part(program_, stated.registers, *this, code.begin, code.end + 1);
        } catch (const NotFormal&) {
        } catch (const Undefined&) {
        }
      }
    }
  }

  std::shared_ptr<FormalNorm> norm(int place) const {
    if (at(place).shape != Shape::norm) fail_expecting("a norm", at(place));
    return std::static_pointer_cast<FormalNorm>(at(place).handle);
  }

  Held geometry() {
    const Instruction& in = *in_;
    if (in.op == Op::make_linear) return {Shape::oracle, case_.linear(point(in.a))};
    if (in.op == Op::transpose_map) return FormalValues::hold(case_.transposed(linear_map(in.a)));
    if (in.op == Op::take_block) {
      FormalOracle& whole = blocks(in.a);
      const int part = part_among(integer_in<Real>(parameters_.value_of(coefficient(in.b))), whole.sides.size());
      return FormalValues::hold(OracleSum{{1, &case_.side_of(whole, part)}});
    }
    if (in.op == Op::make_norm)
      return {Shape::norm, case_.draw_norm(std::string(norm_names.at(in.extra)), static_cast<NormKind>(in.extra))};
    if (in.op == Op::draw_norm) {
      const Program::Draw& draw = program_.draws[in.extra];
      case_.program().draws.push_back({draw.name, draw.repeats, Real()});
      return {Shape::norm, case_.draw_norm(draw.name.substr(0, draw.name.find('#')))};
    }
    const auto [factor, length] = case_.measure(*norm(in.b), query(in.a), in.op == Op::dual_measure, true);
    return FormalValues::hold_norm(factor, length);
  }

  const Held& at(int place) const { return (*registers_)[place]; }
  Coefficient coefficient(int place) { return values_.coefficient(at(place)); }
  FormalPoint point(int place) const { return FormalValues::point(at(place)); }
  Query query(int place) const { return {point(place), name_of(place)}; }
  FormalOracle* set(int place) const { return place == no_register ? nullptr : sum(place).front().oracle; }

  OracleSum sum(int place) const {
    OracleSum terms = FormalValues::terms(at(place));
    if (terms.empty()) throw NotFormal("this sum is zero");
    return terms;
  }

  OracleSum linear_map(int place) const {
    OracleSum terms = FormalValues::terms(at(place));
    for (const OracleTerm& term : terms) require_linear_map(term.oracle->of.signature());
    return terms;
  }

  FormalOracle& blocks(int place) const {
    FormalOracle& oracle = *sum(place).front().oracle;
    if (oracle.of.kind() != OracleKind::blocks) fail_expecting("blocks", at(place));
    return oracle;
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

  Held parameter(const Program::Draw& draw, const std::string& name) {
    if (draw.is_noise) {
      case_.program().draws.push_back({draw.name, draw.repeats, Real(1)});
      return Real(1);
    }
    if (case_.program().is_random)
      throw NotFormal(
          "a number that is drawn after noise may depend on it; draw it above the first noise and any loop");
    const auto end = [&](int place, bool is_open) {
      if (place == no_register) return Parameters::End();
      if (in_->op == Op::draw_integer && at(place).shape == Shape::number) integer_in(at(place));
      return Parameters::End{coefficient(place), is_open};
    };
    const Parameters::End low = end(in_->a, draw.low_is_open);
    const Coefficient drawn = parameters_.draw(name, low, end(in_->b, draw.high_is_open), in_->op == Op::draw_integer);
    case_.program().draws.push_back({draw.name, draw.repeats, drawn.is_constant() ? drawn.constant() : Real()});
    return FormalValues::hold(FormalNumber(drawn));
  }

  std::vector<Coefficient> class_parameters(const ClassSignature& of) {
    if (of.kind == OracleKind::blocks) return {Real(integer_in<Real>(parameters_.value_of(coefficient(in_->a))))};
    std::vector<Coefficient> parameters;
    if (of.takes_blocks) {
      const Held& list = at(in_->a);
      if (list.shape == Shape::vector) parameters.assign(list.entries.begin(), list.entries.end());
      for (std::size_t k = 0; list.shape == Shape::list && k < list.items.size(); ++k)
        parameters.push_back(values_.coefficient(list.items[k]));
      require_one_for_each(parameters.size(), blocks(in_->d).sides.size());
      return parameters;
    }
    for (const int place : {in_->a, in_->b, in_->c}) {
      if (place != no_register) parameters.push_back(coefficient(place));
    }
    return parameters;
  }

  // A size that may be past the limit is refused before its values are taken one by one.
  int side(int place, int longest) {
    const Coefficient size = coefficient(place);
    if (!(longest - size).is_never_negative())
      throw NotFormal("this object is given by its entries, and a side may have more than " + std::to_string(longest));
    return size_in(Held(parameters_.value_of(size)));
  }

  Held array(const Program::Draw& draw) {
    const Instruction& in = *in_;
    const auto is_exponential = [](const Instruction& one) {
      return one.op == Op::exp || one.op == Op::softmax || one.op == Op::kl;
    };
    if (!parameters_.is_symbolic() || draw.repeats || std::ranges::any_of(program_.code, is_exponential))
      throw NotFormal("this object is given by its entries");
    const bool is_vector = in.op == Op::draw_array && in.b == no_register;
    const int rows = side(in.a, is_vector ? max_formal_length : max_formal_side);
    const int columns = in.b != no_register ? side(in.b, max_formal_side) : 0;
    const Coefficient low = coefficient(in.c);
    const Coefficient high = coefficient(in.d);
    const std::string name = case_.unique(draw.name.substr(0, draw.name.find('#')));
    const FormalMatrix drawn = in.op == Op::draw_symmetric ? any_symmetric(parameters_, name, rows, low, high)
                                                           : any_entries(parameters_, name, rows, columns, low, high);
    if (std::ssize(case_.program().parameters) > max_components) throw NotFormal("there are too many entries");
    case_.note_relaxed();
    return hold_entries(drawn, is_vector);
  }

  Held draw() {
    if (in_->op == Op::make_ball) {
      note_space(in_->extra);
      if (coefficient(in_->a) < 0) throw Undefined("this set is empty");
      return {Shape::oracle, case_.ball(coefficient(in_->a), in_->extra)};
    }
    const Program::Draw& draw = program_.draws[in_->extra];
    std::string name = draw.name.substr(0, draw.name.find('#'));
    if (draw.repeats) name += "_" + std::to_string(++passes_[name]);
    if (in_->op == Op::draw_real || in_->op == Op::draw_integer) return parameter(draw, name);
    note_space(draw.space);
    if (draw.second_space >= 0) note_space(draw.second_space);
    if (in_->op == Op::draw_point) {
      FormalPoint drawn = draw.is_noise ? noise_.draw(name, set(in_->a)->radius.value())
                                        : case_.draw_point(name, draw.space, set(in_->a), set(in_->b));
      case_.program().draws.push_back({draw.name, draw.repeats, drawn});
      return FormalValues::hold(std::move(drawn));
    }
    FormalClass of(draw.oracle_class, class_parameters(signature_of(draw.oracle_class)));
    if (of.defect()) throw EmptyRegion();
    const auto oracle = case_.draw_oracle(name, std::move(of), draw.space, draw.second_space);
    noise_.note_drawn(*oracle);
    if (oracle->of.signature().takes_norm) oracle->norm = norm(in_->d);
    if (oracle->of.signature().takes_blocks) oracle->blocks = &blocks(in_->d);
    case_.program().draws.push_back({draw.name, draw.repeats, oracle});
    return {Shape::oracle, oracle};
  }

  Held answer() {
    const Instruction& in = *in_;
    if (in.op == Op::apply_map) return FormalValues::hold(case_.apply(linear_map(in.a), query(in.b)));
    const bool is_zero = (family_of(in.op) == Family::query || in.op == Op::prox || in.op == Op::solve) &&
                         FormalValues::terms(at(in.a)).empty();
    const OracleSum asked = is_zero ? OracleSum{{1, case_.linear({}).get()}} : sum(in.a);
    if (const OracleKind kind = asked.front().oracle->of.kind();
        kind == OracleKind::linear_map || kind == OracleKind::blocks)
      throw ShapeError("a linear map is applied as M @ x");
    if (in.op == Op::gradient && asked.front().oracle->of.kind() == OracleKind::vector_field)
      throw ShapeError(no_jacobian);
    if (family_of(in.op) == Family::query) {
      const bool is_value = in.op == Op::evaluate && asked.front().oracle->of.kind() != OracleKind::vector_field;
      if (!instance_.empty() && !FormalCase::surely_answers(asked, point(in.b), !is_value))
        throw NotFormal("a mirror map may have no answer here");
      const FormalObservation seen =
          case_.ask(asked, query(in.b), in.c == no_register ? Query() : query(in.c), !is_value);
      if (is_value) return FormalValues::hold(seen.f);
      return FormalValues::hold(in.op == Op::gradient_y ? seen.gy : seen.g);
    }
    return solution(asked);
  }

  // That the answer lies in the span is not linear, so only its consequences are kept (Drori and Taylor, 2020).
  FormalPoint line_search(const std::string& name, const OracleSum& f) {
    const Held& directions = at(in_->c);
    if (directions.shape != Shape::list) fail_expecting("a list of directions", directions);
    if (f.front().oracle->of.kind() != OracleKind::function) fail_expecting("a function", at(in_->a));
    case_.note_relaxed();
    const FormalObservation start = case_.ask(f, query(in_->b), {}, false);
    const FormalObservation end = case_.ask(f, {case_.draw_point(name, f.front().oracle->space)});
    const std::string search = "line search for " + case_.name_of({end.x});
    case_.assume(search + ": descent", "the function is no greater there than at the start", start.f - end.f, false);
    case_.assume(search + ": move", "the gradient there is orthogonal to the move", dot(end.g, end.x - start.x), true);
    LineSearch made{start.x, end.x, {}};
    for (const Held& direction : directions.items) {
      made.directions.push_back(FormalValues::point(direction));
      case_.assume(search + ": direction", "the gradient there is orthogonal to a direction",
                   dot(end.g, made.directions.back()), true);
    }
    case_.program().searches.push_back(std::move(made));
    return end.x;
  }

  Held solution(const OracleSum& asked) {
    const Instruction& in = *in_;
    const std::string name = name_of(in.to);
    const auto both = [](const std::pair<FormalPoint, FormalPoint>& players) {
      Held pair(Shape::list, nullptr);
      pair.items = {FormalValues::hold(players.first), FormalValues::hold(players.second)};
      return pair;
    };
    switch (StepOp(in.op)) {
      case StepOp::prox:
        if (coefficient(in.c) < 0) throw Undefined("a proximal step of negative length");
        if (!(coefficient(in.c) > 0) && in.d == no_register) return FormalValues::hold(point(in.b));
        return FormalValues::hold(case_.prox(name, asked, point(in.b), coefficient(in.c), set(in.d)));
      case StepOp::prox_of_game:
        return both(case_.prox_of_game(asked, point(in.b), point(in.c), coefficient(in.d)));
      case StepOp::line_search:
        return FormalValues::hold(line_search(name, asked));
      case StepOp::fixed_point:
        return FormalValues::hold(case_.fixed_point(name, asked));
      case StepOp::solve:
        return FormalValues::hold(case_.solve(name, asked, set(in.b)));
      case StepOp::nearest_minimizer:
        return FormalValues::hold(case_.nearest_minimiser(name, asked, query(in.b)));
      case StepOp::saddle_point:
        return both(case_.play("saddle", asked, {.set = set(in.b)}, {.set = set(in.c)}));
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

  void assume() { comparisons_.assume(*in_, at(in_->a), at(in_->b), instance_); }

  void check() {
    const Program::Comparison& comparison = program_.relations[in_->extra];
    const bool is_relied_on = comparison.is_invariant && !case_.program().obligations.empty();
    if (!overrides_.check.empty() && overrides_.check != comparison.name && !is_relied_on) return;
    noise_.require_settled(*in_);
    if (in_->op == Op::check_in) return check_in_set(case_, comparison.text, point(in_->a), *set(in_->b));
    if (in_->op == Op::check_class) {
      return check_in_class(case_, comparison.text, FormalValues::terms(at(in_->a)),
                            class_of_invariant(program_, *in_, *registers_, values_),
                            in_->d != no_register ? norm(in_->d).get() : nullptr);
    }
    comparisons_.check(*in_, at(in_->a), at(in_->b));
  }

  const Program& program_;
  const Overrides& overrides_;
  const Path::Run run_;
  const FormalListener& listener_;
  FormalCase case_;
  Parameters parameters_;
  FormalValues values_{case_, parameters_};
  FormalComparisons comparisons_{program_, overrides_.scale, case_, parameters_, values_};
  WholePowers powers_{case_, parameters_};
  FormalNoise noise_{program_, case_};
  std::map<std::string, int> passes_;
  std::vector<StatedHypothesis<Real>> hypotheses_;
  std::string instance_;  // the points at which a hypothesis is being used
  const Instruction* in_ = nullptr;
  const Registers<Real>* registers_ = nullptr;
};

}  // namespace

FormalProgram run_formally(const Program& program, const Overrides& overrides, const Path& path,
                           const FormalListener& listener) {
  try {
    const bool is_exact = path.run == Path::Run::symbolic || path.run == Path::Run::evaluated;
    const std::optional<KeepExact> exact = is_exact ? std::optional<KeepExact>(std::in_place) : std::nullopt;
    const auto run = [&](const Path& along) { return FormalWorld(program, overrides, along, listener).run(); };
    return path.run == Path::Run::evaluated ? evaluated(path, run) : run(path);
  } catch (const NotFormal& error) {
    throw OutOfReach("line " + std::to_string(program.source.line_of(error.at)) + ": " + error.what());
  } catch (const std::runtime_error& error) {
    throw OutOfReach(error.what());
  }
}

}  // namespace saddlecheck
