#include "saddlecheck/language/loop_flow.hpp"

#include <algorithm>

namespace saddlecheck {
namespace {

using Stretch = Program::Stretch;

bool is_loop(const Instruction& in) { return in.op == Op::loop_start || in.op == Op::loop_next; }

// The range of a loop is its own affair.
std::vector<int> reads_of(const Instruction& in) {
  std::vector<int> places{in.a, in.b, is_loop(in) ? no_register : in.c, in.d,
                          updates_in_place(in.op) ? in.to : no_register};
  std::erase(places, no_register);
  return places;
}

std::vector<bool> registers_that_depend_on_points(const Program& program) {
  return registers_that_depend_on(
      program, [](const Instruction& in) { return family_of(in.op) == Family::draw; },
      [](const Instruction& in) { return in.op == Op::draw_real || in.op == Op::draw_integer; });
}

// The operand that is the set in which the instruction's answer lies, if it has one.
int set_of_answer(const Instruction& in) {
  if (in.op == Op::project || in.op == Op::argmin_linear) return in.a;
  return in.op == Op::solve ? in.b : in.op == Op::prox ? in.d : no_register;
}

}  // namespace

std::vector<bool> registers_that_depend_on(const Program& program, const InstructionTest& is_source,
                                           const InstructionTest& is_barrier) {
  std::vector<bool> depends(program.registers);
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const Instruction& in : program.code) {
      if (in.to == no_register || depends[in.to] || is_barrier(in)) continue;
      if (is_source(in) || std::ranges::any_of(reads_of(in), [&](int place) -> bool { return depends[place]; }))
        has_grown = depends[in.to] = true;
    }
  }
  return depends;
}

LoopFlow::LoopFlow(const Program& program, const Program::Loop& loop)
    : code_(program.code), loop_(loop), depends_on_points_(registers_that_depend_on_points(program)) {
  for (int i = loop.start + 1; i < loop.next; ++i) {
    if (code_[i].to != no_register) written_.insert(code_[i].to);
  }
}

const Program::Carried* LoopFlow::carried(int place) const {
  const auto found = std::ranges::find(loop_.carried, place, &Program::Carried::place);
  return found != loop_.carried.end() ? &*found : nullptr;
}

bool LoopFlow::is_live(int place, int from) const {
  return is_live_within(place, from, static_cast<int>(code_.size()));
}

bool LoopFlow::is_live_within(int place, int from, int end) const {
  std::set<int> seen;
  for (std::vector<int> waiting{from}; !waiting.empty();) {
    const int i = waiting.back();
    waiting.pop_back();
    if (i >= end || !seen.insert(i).second) continue;
    const Instruction& in = code_[i];
    if (std::ranges::count(reads_of(in), place) > 0) return true;
    // The code of an assumption for all points follows the jump over it.
    if (in.op == Op::suppose) waiting.push_back(i + 2);
    // A loop writes its counter only on the way into a pass.
    const bool writes = in.to == place;
    if (in.jumps() && !(writes && in.op == Op::loop_next)) waiting.push_back(in.extra);
    if (in.op != Op::jump && (!writes || in.op == Op::loop_next)) waiting.push_back(i + 1);
  }
  return false;
}

std::set<int> LoopFlow::inputs_of(Stretch part) const {
  std::set<int> inputs;
  for (int i = part.begin; i < part.end; ++i) {
    for (const int place : reads_of(code_[i])) inputs.insert(place);
  }
  std::erase_if(inputs, [&](int place) { return !is_live_within(place, part.begin, part.end); });
  return inputs;
}

std::optional<int> LoopFlow::last_write(int place, int before) const {
  for (int i = before - 1; i > loop_.start; --i) {
    if (code_[i].to == place) return i;
  }
  return std::nullopt;
}

std::optional<Stretch> LoopFlow::last_assignment(int place) const {
  const int last = last_write(place, loop_.next).value_or(loop_.start);
  const auto line =
      std::ranges::find_if(loop_.assignments, [&](Stretch part) { return part.begin <= last && last < part.end; });
  return line != loop_.assignments.end() ? std::optional(*line) : std::nullopt;
}

bool LoopFlow::is_in_every_pass(int instruction) const {
  return std::none_of(code_.begin() + loop_.start + 1, code_.begin() + instruction,
                      [&](const Instruction& in) { return in.jumps() && in.extra > instruction; });
}

// It holds after the pass what it held there, and is either a name or no concern of the loop.
bool LoopFlow::is_unchanged_from(int place, int instruction) const {
  const std::optional<int> last = last_write(place, loop_.next);
  return !last || (*last < instruction && carried(place) != nullptr);
}

bool LoopFlow::is_repeatable(Stretch part) const {
  // Noise drawn again would be independent of the state, which the noise of the last pass is not.
  if (std::any_of(code_.begin() + part.begin, code_.begin() + part.end, std::mem_fn(&Instruction::is_noise)))
    return false;
  return std::ranges::all_of(inputs_of(part), [&](int place) { return is_unchanged_from(place, part.begin); });
}

std::optional<Stretch> LoopFlow::repeatable_assignment(int place) const {
  const std::optional<Stretch> line = last_assignment(place);
  return line && is_repeatable(*line) ? line : std::nullopt;
}

std::optional<LoopFlow::Home> LoopFlow::home_of(int place) const {
  const std::optional<Stretch> line = last_assignment(place);
  const auto is_on_line = [&](const std::optional<int>& i) {
    return line && i && *i >= line->begin && is_in_every_pass(*i);
  };
  std::optional<int> source = last_write(place, loop_.next);
  while (is_on_line(source) && code_[*source].op == Op::move) source = last_write(code_[*source].a, *source);
  const int set = is_on_line(source) ? set_of_answer(code_[*source]) : no_register;
  if (set == no_register) return std::nullopt;
  if (is_unchanged_from(set, *source)) return Home{set};
  const std::optional<int> maker = last_write(set, loop_.next);
  if (!is_on_line(maker) || *maker > *source || code_[*maker].op != Op::make_ball) return std::nullopt;
  const Stretch part{*maker, *maker + 1};
  return is_repeatable(part) ? std::optional(Home{set, part}) : std::nullopt;
}

}  // namespace saddlecheck
