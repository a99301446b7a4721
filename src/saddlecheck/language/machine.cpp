#include "saddlecheck/language/machine.hpp"

#include <fmt/core.h>

#include "saddlecheck/language/arithmetic.hpp"
#include "saddlecheck/language/containers.hpp"

namespace saddlecheck {
namespace {

// Registers, summed over the outcomes that are alive at once.
constexpr std::int64_t max_outcome_cells = 4'000'000;

[[noreturn, gnu::noinline]] void fail_steps() {
  throw ShapeError(fmt::format("one run takes more than the limit of {} steps", max_steps));
}

template <class S>
class Machine {
 public:
  Machine(const Program& program, World<S>& world) : program_(program), world_(world) {}

  std::int64_t run(Registers<S>& registers) {
    for (const int place : program_.cleared) registers[place].shape = Shape::unset;
    try {
      const int stop = advance(registers, 0, false);
      if (stop < std::ssize(program_.code)) run_outcomes({registers, stop, 1});
    } catch (const ShapeError& error) {
      program_.source.fail(current_->at, error.what());
    } catch (NotFormal& error) {
      error.at = current_->at;
      throw;
    } catch (const Undefined& error) {
      if constexpr (!is_rigorous<S>) throw;
      throw Undefined(fmt::format("line {}: {}", program_.source.line_of(current_->at), error.what()));
    }
    return steps_;
  }

 private:
  struct Outcome {
    Registers<S> registers;
    int next;
    S probability;
  };

  // Runs up to the end or a `random`, or among several outcomes up to an `expect` or a check. Returns where it stopped.
  int advance(Registers<S>& registers, int next, bool among_others) {
    Value<S>* const r = registers.data();
    const Instruction* const code = program_.code.data();
    const int end = static_cast<int>(program_.code.size());
    for (; next < end; ++next) {
      const Instruction& in = *(current_ = code + next);
      ++steps_;
      if (in.op <= Op::maximum) {
        binary(in.op, r[in.to], r[in.a], r[in.b]);
      } else if (in.op <= Op::sign) {
        unary(in.op, r[in.to], r[in.a]);
      } else if (in.op <= Op::kl) {
        whole(in.op, r[in.to], r[in.a], r[in.b == no_register ? in.a : in.b]);
      } else if (in.op <= Op::equal) {
        rearrange(in, r);
      } else if (in.op <= Op::loop_next) {
        if (takes_jump(in, r)) next = in.extra - 1;
      } else if (in.op == Op::random || (among_others && (in.op == Op::expect || in.op == Op::check))) {
        break;
      } else if (in.op == Op::expect) {
        assign(r[in.to], r[in.a]);
      } else {
        world_.perform(in, registers);
        charge(in.to != no_register ? 16 + 4 * r[in.to].entries.size() : 0);
      }
    }
    return next;
  }

  void charge(std::int64_t entries) {
    steps_ += entries / 4;
    if (steps_ > max_steps) fail_steps();
  }

  [[gnu::always_inline]] void binary(Op op, Value<S>& to, const Value<S>& a, const Value<S>& b) {
    if (!a.is_numeric() || !b.is_numeric()) return unusual(op, to, a, b);
    with_binary<S>(
        op, [&](auto function) __attribute__((always_inline)) { entrywise(to, a, b, function); });
    if (to.shape != Shape::number) charge(to.entries.size());
  }

  void unary(Op op, Value<S>& to, const Value<S>& a) {
    if (!a.is_numeric()) return unusual(op, to, a, a);
    with_unary<S>(op, [&](auto function) { set_entries(to, a, [&](int i) { return function(a.entry(i)); }); });
    charge(to.count());
  }

  [[gnu::noinline]] void unusual(Op op, Value<S>& to, const Value<S>& a, const Value<S>& b) {
    const auto is_usable = [](const Value<S>& value) { return value.is_numeric() || value.shape == Shape::formal; };
    if (a.is_oracle() || b.is_oracle()) {
      to = combine_oracles(op, a, b);
      charge(std::ssize(to.items) * std::ssize(to.items));
    } else if (is_usable(a) && is_usable(b)) {
      to = world_.formal_operation(op, a, b);
    } else {
      fail_expecting("a number, vector or matrix", is_usable(a) ? b : a);
    }
  }

  void whole(Op op, Value<S>& to, const Value<S>& a, const Value<S>& b) {
    if (a.shape == Shape::list && op <= Op::greatest) return fold(op, to, a.items);
    if (a.shape == Shape::formal || b.shape == Shape::formal) return unusual(op, to, a, b);
    const bool multiplies_matrices = op == Op::matrix_product && a.shape == Shape::matrix && b.shape == Shape::matrix;
    charge(multiplies_matrices ? std::int64_t{a.count()} * b.columns : std::max(a.count(), b.count()));
    whole_array_operation(op, to, a, b);
  }

  void fold(Op op, Value<S>& to, const std::vector<Value<S>>& items) {
    if (items.empty() && op != Op::sum) throw Undefined("the min or max of an empty list");
    Value<S> total = items.empty() ? Value<S>(S(0)) : items.front();
    for (std::size_t i = 1; i < items.size(); ++i) {
      join(op == Op::sum ? Op::add : op == Op::least ? Op::minimum : Op::maximum, total, items[i]);
    }
    to = std::move(total);
  }

  [[gnu::noinline]] void join(Op op, Value<S>& total, const Value<S>& other) { binary(op, total, total, other); }

  void rearrange(const Instruction& in, Value<S>* r) {
    Value<S>& to = r[in.to];
    const Value<S>* const column = in.c == no_register ? nullptr : &r[in.c];
    switch (in.op) {
      case Op::move:
        assign(to, r[in.a]);
        return charge(size_of(to));
      case Op::forget:
        to.shape = Shape::unset;
        return;
      case Op::pi:
        return to.set(pi<S>());
      case Op::fill:
        to.set(Vector<S>(size_in(r[in.a]), number_in(r[in.b])));
        return charge(to.count());
      case Op::new_list:
      case Op::new_sequence:
        to.shape = in.op == Op::new_list ? Shape::list : Shape::sequence;
        return to.items.clear();
      case Op::append:
        if (r[in.a].shape == Shape::list || r[in.a].shape == Shape::sequence) fail_expecting("one value", r[in.a]);
        assign(to.items.emplace_back(), r[in.a]);
        return charge(stored_value_cost + 4 * size_of(r[in.a]));
      case Op::pack:
        pack(to, r[in.a], in.extra != 0);
        return charge(size_of(to));
      case Op::index:
        read_entry(to, r[in.a], r[in.b], column);
        return charge(size_of(to));
      case Op::set_index:
        write_entry(to, r[in.a], r[in.b], column);
        return charge(to.shape == Shape::sequence ? stored_value_cost + 4 * size_of(r[in.a]) : 0);
      case Op::less:
        return to.set(S(number_in(r[in.a]) < number_in(r[in.b]) ? 1 : 0));
      case Op::less_equal:
        return to.set(S(number_in(r[in.a]) <= number_in(r[in.b]) ? 1 : 0));
      case Op::equal:
        return to.set(S(number_in(r[in.a]) == number_in(r[in.b]) ? 1 : 0));
      default:
        derivative_operation(in.op, to, r[in.a], r[in.b == no_register ? in.a : in.b], column ? *column : r[in.a]);
        return charge(size_of(to));
    }
  }

  static std::int64_t size_of(const Value<S>& value) {
    if (value.is_numeric()) return value.count();
    if (value.shape != Shape::list && value.shape != Shape::sequence) return 0;
    return std::ssize(value.items) * stored_value_cost +
           (value.items.empty() ? 0 : value.items.back().count() * std::ssize(value.items));
  }

  // A loop's counter keeps its value in `first`, and the passes still to come in `columns`.
  bool takes_jump(const Instruction& in, Value<S>* r) {
    if (in.op == Op::jump) return true;
    if (in.op == Op::jump_unless) return is_exact_zero(r[in.a].number);
    Value<S>& counter = r[in.c];
    if (in.op == Op::loop_start) {
      counter.first = integer_in(r[in.a]);
      const std::int64_t length = integer_in(r[in.b]) - counter.first + 1;
      if (length <= 0) return true;
      if (length > max_loop_length + 1) {
        throw ShapeError(fmt::format("this loop has {} passes, past the limit of {}", length, max_loop_length));
      }
      counter.columns = static_cast<int>(length) - 1;
    } else {
      if (counter.columns-- == 0) return false;
      ++counter.first;
      charge(0);
    }
    r[in.to].set(static_cast<S>(counter.first));
    return in.op == Op::loop_next;
  }

  void run_outcomes(Outcome root) {
    std::vector<Outcome> waiting;
    std::vector<Outcome> running;
    running.push_back(std::move(root));
    while (true) {
      while (!running.empty()) {
        Outcome outcome = std::move(running.back());
        running.pop_back();
        outcome.next = advance(outcome.registers, outcome.next, true);
        if (outcome.next < std::ssize(program_.code) && current_->op == Op::random) {
          split(std::move(outcome), running, waiting.size());
        } else {
          waiting.push_back(std::move(outcome));
        }
      }
      const int stop = std::ranges::min_element(waiting, {}, &Outcome::next)->next;
      if (stop == std::ssize(program_.code)) return;
      current_ = &program_.code[stop];
      if (std::ranges::count(waiting, stop, &Outcome::next) < std::ssize(waiting)) {
        throw ShapeError("only some outcomes of 'random' reach this line; move it out of the 'if'");
      }
      meet(waiting);
      for (Outcome& outcome : waiting) ++outcome.next;
      running.assign(std::move_iterator(waiting.rbegin()), std::move_iterator(waiting.rend()));
      waiting.clear();
    }
  }

  void split(Outcome outcome, std::vector<Outcome>& running, std::size_t waiting) {
    const Instruction& in = *current_;
    const Vector<S> p = vector_in(outcome.registers[in.a]);
    const S total = sum(p);
    if (min(p) < 0 || !may_be_equal(total, S(1))) throw Undefined("the probabilities are negative or do not sum to 1");
    std::vector<int> possible;
    for (int i = p.size(); i > 0; --i) {
      if (p[i - 1] > 0) possible.push_back(i);
    }
    const auto alive = static_cast<std::int64_t>(running.size() + waiting + possible.size());
    if (alive > std::min<std::int64_t>(max_outcomes, max_outcome_cells / program_.registers)) {
      throw ShapeError(fmt::format(
          "there are too many outcomes to enumerate; the limit is {}, and less for a long claim", max_outcomes));
    }
    std::int64_t copied = 0;
    for (const Value<S>& value : outcome.registers) copied += 8 + size_of(value);
    charge(copied * std::ssize(possible));
    const S reached = outcome.probability;
    running.insert(running.end(), possible.size() - 1, outcome);
    running.push_back(std::move(outcome));
    auto branch = running.end() - std::ssize(possible);
    for (const int i : possible) {
      branch->registers[in.to].set(S(i));
      branch->probability = reached * p[i - 1] / total;
      ++(branch++)->next;
    }
  }

  void meet(std::vector<Outcome>& outcomes) {
    const Instruction& in = *current_;
    Registers<S>& first = outcomes.front().registers;
    if (in.op == Op::check) {
      for (const Outcome& other : outcomes) {
        if (absorbs(first[in.a], other.registers[in.a]) && absorbs(first[in.b], other.registers[in.b])) continue;
        throw ShapeError("this check depends on the outcome of 'random'; put the random part inside expect(...)");
      }
      return world_.perform(in, first);
    }
    Value<S> mean(S(0));
    for (const Outcome& outcome : outcomes) {
      Value<S> term = outcome.probability;
      join(Op::multiply, term, outcome.registers[in.a]);
      join(Op::add, mean, term);
    }
    for (Outcome& outcome : outcomes) assign(outcome.registers[in.to], mean);
  }

  // Over `double` a difference may be rounding; the run is then passed to `Real`.
  static bool may_be_equal(const S& x, const S& y) {
    if constexpr (is_rigorous<S>) {
      return is_equal(x, y) != Truth::no;
    } else {
      if (std::abs(x - y) <= 1e-12 * std::abs(y)) return true;
      throw Undecided("two numbers that must agree differ");
    }
  }

  // Whether the two may be the same. Intervals that overlap may yet differ, so the first is widened to hold both.
  bool absorbs(Value<S>& a, const Value<S>& b) {
    if (!a.is_numeric() || !b.is_numeric()) return a.shape == b.shape && world_.formally_equal(a, b);
    if (a.count() != b.count()) return false;
    for (int i = 0; i < a.count(); ++i) {
      if (!may_be_equal(a.entry(i), b.entry(i))) return false;
    }
    if constexpr (is_rigorous<S>) set_entries(a, a, [&](int i) { return hull(a.entry(i), b.entry(i)); });
    return true;
  }

  static constexpr int stored_value_cost = 32;  // in entries; it makes the limit on steps bound memory too

  const Program& program_;
  World<S>& world_;
  const Instruction* current_ = nullptr;
  std::int64_t steps_ = 0;
};

}  // namespace

template <class S>
Registers<S> load_registers(const Program& program) {
  Registers<S> registers(program.registers);
  for (const auto& [place, value] : program.constants) registers[place].set(convert<S>(value));
  return registers;
}

template <class S>
std::int64_t execute(const Program& program, Registers<S>& registers, World<S>& world) {
  return Machine<S>(program, world).run(registers);
}

#define INSTANTIATE(S)                                  \
  template Registers<S> load_registers(const Program&); \
  template std::int64_t execute(const Program&, Registers<S>&, World<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
