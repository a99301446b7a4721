// Each register that depends on the argument gets a tangent register, and each instruction its chain rule.
// The result is ordinary code, so it can be differentiated again.
#include <algorithm>

#include "saddlecheck/language/compile/emitter.hpp"

namespace saddlecheck {
namespace {

bool updates_in_place(Op op) { return op == Op::append || op == Op::set_index || op == Op::put_entry; }

// The operands through which a change passes to the result; the others are sizes, indices and signs.
std::vector<int> carriers(const Instruction& in) {
  if (in.op == Op::fill || in.op == Op::choose_extreme) return {in.b};
  if (in.op == Op::choose) return {in.b, in.c};
  if (in.op == Op::index || updates_in_place(in.op)) return {in.a};
  const bool is_flat = in.op >= Op::zero_like && in.op <= Op::loop_next;
  return is_flat ? std::vector<int>() : std::vector{in.a, in.b, in.c};
}

class Differentiator {
 public:
  Differentiator(Emitter& emitter, std::vector<Instruction> code, int argument)
      : out_(emitter), code_(std::move(code)) {
    tangents_[argument] = out_.new_register();
    for (std::size_t known = 0; std::exchange(known, tangents_.size()) < tangents_.size();) {
      for (const Instruction& in : code_) {
        if (in.to != no_register && !varies(in.to) && passes_change(in)) tangents_[in.to] = out_.new_register();
      }
    }
  }

  // A register that does not vary gets a tangent of zeros on the spot.
  int tangent(int place) { return varies(place) ? tangents_.at(place) : op(Op::zero_like, place); }

  void emit(int old_begin) {
    std::vector<int> new_places;
    std::vector<int> jumps;
    for (const Instruction& in : code_) {
      new_places.push_back(out_.next());
      if (in.jumps()) jumps.push_back(out_.next());
      at_ = in.at;
      emit(in);
    }
    new_places.push_back(out_.next());
    for (const int jump : jumps) out_.program.code[jump].extra = new_places[out_.program.code[jump].extra - old_begin];
  }

 private:
  bool varies(int place) const { return tangents_.contains(place); }
  bool passes_change(const Instruction& in) const {
    return std::ranges::any_of(carriers(in), [&](int place) { return varies(place); });
  }

  int op(Op code, int a, int b = no_register, int c = no_register) { return out_.compute(code, at_, a, b, c); }
  int times(int a, int b) { return op(Op::multiply, a, b); }
  int number(int value) { return out_.constant(value); }

  void emit(Instruction in) {
    if ((in.op >= Op::random && in.op <= Op::draw_oracle) || in.op >= Op::assume) {
      out_.program.source.fail(at_, "a def whose gradient is taken may only compute; this line does more");
    }
    if (!varies(in.to) || in.jumps() || in.op == Op::forget) {
      if (in.jumps() && varies(in.to))
        out_.program.source.fail(at_, "to take a gradient, give this loop a name of its own");
      out_.add(in);
      return;
    }
    const int to = in.to;
    if (updates_in_place(in.op)) {
      out_.add({in.op, tangents_.at(to), tangent(in.a), in.b, in.c, in.d, in.extra, at_});
      out_.add(in);
      return;
    }
    // The result may overwrite an operand that the rule still needs.
    in.to = out_.new_register();
    out_.add(in);
    const int change = passes_change(in) ? rule(in) : op(Op::zero_like, in.to);
    out_.add({.op = Op::move, .to = tangents_.at(to), .a = change, .at = at_});
    out_.add({.op = Op::move, .to = to, .a = in.to, .at = at_});
  }

  // The sum of the terms of the operands that vary.
  template <class First, class Second>
  int both(int a, First through_a, int b, Second through_b) {
    if (!varies(a) || !varies(b)) return varies(a) ? through_a(tangent(a)) : through_b(tangent(b));
    const int first = through_a(tangent(a));
    return op(Op::add, first, through_b(tangent(b)));
  }

  int rule(const Instruction& in) {
    const int a = in.a;
    const int b = in.b;
    switch (in.op) {
      case Op::add:
      case Op::subtract:
        return op(in.op, tangent(a), tangent(b));
      case Op::multiply:
      case Op::dot:
      case Op::matrix_product:
        return both(
            a, [&](int da) { return op(in.op, da, b); }, b, [&](int db) { return op(in.op, a, db); });
      case Op::divide:
        return op(Op::divide, op(Op::subtract, tangent(a), times(in.to, tangent(b))), b);
      case Op::power:
        return both(
            a, [&](int da) { return times(times(b, op(Op::power, a, op(Op::subtract, b, number(1)))), da); }, b,
            [&](int db) { return times(times(in.to, op(Op::log, a)), db); });
      case Op::minimum:
        return op(Op::choose, op(Op::subtract, b, a), tangent(a), tangent(b));
      case Op::maximum:
        return op(Op::choose, op(Op::subtract, a, b), tangent(a), tangent(b));
      case Op::kl:
        return both(
            a, [&](int da) { return op(Op::dot, da, op(Op::add, op(Op::log, op(Op::divide, a, b)), number(1))); }, b,
            [&](int db) { return op(Op::negate, op(Op::dot, db, op(Op::divide, a, b))); });
      case Op::fill:
      case Op::choose_extreme:
        return op(in.op, a, tangent(b));
      case Op::choose:
        return op(in.op, a, tangent(b), tangent(in.c));
      case Op::evaluate:
        if (varies(a)) break;
        if (in.c == no_register) return op(Op::dot, op(Op::gradient, a, b), tangent(b));
        return both(
            b, [&](int dx) { return op(Op::dot, op(Op::gradient_x, a, b, in.c), dx); }, in.c,
            [&](int dy) { return op(Op::dot, op(Op::gradient_y, a, b, in.c), dy); });
      default:
        if (in.op <= Op::index) return one_operand_rule(in, a, tangent(a), in.to);
    }
    out_.program.source.fail(at_, "the gradient of this is not known: a class gives only first derivatives");
  }

  int one_operand_rule(Instruction in, int a, int da, int result) {
    switch (in.op) {
      case Op::square:
        return times(times(number(2), a), da);
      case Op::sqrt:
        return op(Op::divide, da, times(number(2), result));
      case Op::exp:
        return times(result, da);
      case Op::log:
        return op(Op::divide, da, a);
      case Op::sin:
        return times(op(Op::cos, a), da);
      case Op::cos:
        return op(Op::negate, times(op(Op::sin, a), da));
      case Op::tanh:
        return times(op(Op::subtract, number(1), op(Op::square, result)), da);
      case Op::abs:
        return op(Op::choose, a, da, op(Op::negate, da));
      case Op::sign:
        return op(Op::divide, number(0), a);  // undefined at the jump
      case Op::least:
      case Op::greatest:
        return op(Op::choose_extreme, in.op == Op::least ? op(Op::negate, a) : a, da);
      case Op::norm:
        return op(Op::divide, op(Op::dot, a, da), result);
      case Op::sqnorm:
        return times(number(2), op(Op::dot, a, da));
      case Op::softmax:
        return times(result, op(Op::subtract, da, op(Op::dot, result, da)));
      default:  // linear in its first operand
        in.a = da;
        in.to = out_.new_register();
        out_.add(in);
        return in.to;
    }
  }

  Emitter& out_;
  std::vector<Instruction> code_;
  std::map<int, int> tangents_;
  std::size_t at_ = 0;
};

}  // namespace

int differentiate(Emitter& emitter, int begin, int argument, int result, std::size_t at) {
  std::vector<Instruction>& code = emitter.program.code;
  Differentiator differentiator(emitter, {code.begin() + begin, code.end()}, argument);
  code.resize(begin);
  const int gradient = emitter.compute(Op::zero_like, at, argument);
  const int entry = emitter.new_register();
  const int loop = emitter.open_loop(entry, emitter.constant(1), emitter.compute(Op::entry_count, at, argument), at);
  emitter.add({.op = Op::unit_like, .to = differentiator.tangent(argument), .a = argument, .b = entry, .at = at});
  differentiator.emit(begin);
  emitter.add({.op = Op::put_entry, .to = gradient, .a = differentiator.tangent(result), .b = entry, .at = at});
  emitter.close_loop(loop);
  return gradient;
}

}  // namespace saddlecheck
