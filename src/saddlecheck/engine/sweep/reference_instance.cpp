#include "saddlecheck/engine/sweep/reference_instance.hpp"

#include <algorithm>

#include "saddlecheck/claim/judgement.hpp"
#include "saddlecheck/generate/random.hpp"

namespace saddlecheck {
namespace {

constexpr int first_case = 128;  // earlier ones are full of zeros
constexpr int most_candidates = 400;
constexpr int most_trials = 600;

struct Reading {
  std::string check;
  Real right;
  bool meets_assumptions;
};

// Of the last inequality that is checked, or the last of this name.
template <class S>
std::optional<Reading> read_in(const Sweep::Member& member, const Tape& tape, const std::string& check) {
  std::vector<Sides> sides;
  std::vector<Margin> margins;
  Replay replay(tape);
  try {
    Case<S> c(member.options.overrides, replay, {.last_attempt = true, .margins = &margins, .sides = &sides});
    member.claim->run(c);
    const Findings findings = std::move(c).finish();
    std::erase_if(sides, [&](const Sides& made) {
      return !std::ranges::find(findings.scores, made.check, &Score::check)->is_inequality ||
             (!check.empty() && made.check != check);
    });
    if (sides.empty() || is_less(0, sides.back().right) != Truth::yes) return std::nullopt;
    return Reading{std::string(sides.back().check), sides.back().right, !findings.is_outside};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

// A run in `double` goes on where an assumption fails, so even an equality leaves something to measure.
std::optional<Reading> read_quickly(const Sweep::Member& member, const Tape& tape, const std::string& check) {
  std::optional<Reading> reading =
      member.claim->info().exact_only ? std::nullopt : read_in<double>(member, tape, check);
  return reading ? reading : read_in<Real>(member, tape, check);
}

class Choosing {
 public:
  Choosing(const Sweep::Member& first, const Sweep::Member& last)
      : first_(first), last_(last), job_{*last.claim, last.options, Deadline(last.options)} {}

  std::pair<Tape, std::string> run() && {
    for (int index = 0; index < most_candidates && !(best_ && best_->meets_assumptions); ++index) {
      RandomChoices choices(1, first_case + index);
      offer(record(job_, choices));
    }
    if (!best_) throw InputError("no instance was found on which an inequality has a positive right side");
    for (int pass = 0; pass < 2; ++pass) {
      for (std::size_t slot = 0; slot < tape_.slots().size(); ++slot) {
        for (int i = 0; slot < tape_.slots().size() && i < tape_.slots()[slot].count; ++i) simplify(slot, i);
      }
    }
    return {tape_, best_->check};
  }

 private:
  bool offer(const Tape& tape) {
    const std::optional<Reading> late = read_quickly(last_, tape, best_ ? best_->check : "");
    std::optional<Reading> early = late ? read_quickly(first_, tape, late->check) : std::nullopt;
    if (!late || !early) return false;
    early->meets_assumptions &= late->meets_assumptions;
    if (best_ && best_->meets_assumptions && !early->meets_assumptions) return false;
    best_ = std::move(early);
    Replay replay(tape);
    tape_ = record(job_, replay);
    return true;
  }

  // Sequences stay as they were drawn: with all but one of their terms 0, a sum in the bound would not grow.
  void simplify(std::size_t place, int entry) {
    const Tape::Slot slot = tape_.slots()[place];
    if (tape_.layout->series[slot.series].draws.size() > 1) return;
    for (const double value : {slot.range.simplest(), slot.range.clamp(1)}) {
      if (tape_[slot][entry] == value || ++trials_ > most_trials) return;
      Tape simpler = tape_;
      simpler[slot][entry] = value;
      if (offer(simpler)) return;
    }
  }

  const Sweep::Member& first_;
  const Sweep::Member& last_;
  Job job_;
  Tape tape_;
  std::optional<Reading> best_;
  int trials_ = 0;
};

}  // namespace

ReferenceInstance::ReferenceInstance(const Sweep::Member& first, const Sweep::Member& last) {
  std::tie(tape_, check_) = Choosing(first, last).run();
}

std::optional<Real> ReferenceInstance::bound_in(const Sweep::Member& member) const {
  std::optional<Reading> reading = read_in<Real>(member, tape_, check_);
  if (!reading) reading = read_quickly(member, tape_, check_);
  return reading ? std::optional(reading->right) : std::nullopt;
}

std::vector<ShownObject> ReferenceInstance::objects_in(const Sweep::Member& member) const {
  Replay replay(tape_);
  Judgement judgement =
      judge(*member.claim, member.options.overrides, replay, {.cap = default_precision, .record = true});
  if (judgement.outcome == Judgement::Outcome::rejected) return {};
  return std::move(judgement.recording.shown);
}

}  // namespace saddlecheck
