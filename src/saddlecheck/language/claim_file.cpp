#include "saddlecheck/language/claim_file.hpp"

#include <atomic>

#include "saddlecheck/generate/oracle_sampler.hpp"
#include "saddlecheck/generate/random.hpp"
#include "saddlecheck/language/compile/compile.hpp"
#include "saddlecheck/language/formal_world.hpp"
#include "saddlecheck/support/files.hpp"

namespace saddlecheck {
namespace {

// A run of more steps than this gets fewer cases by default, so that the default time stays about the same.
constexpr double ordinary_steps = 1000;

// Climbs on formulas are cheap, and for oracles that no table can back they are all that can refute.
int search_waves(const Program& program, const OracleHints& hints) {
  bool has_oracle = false;
  for (const Instruction& in : program.code) {
    if (in.op != Op::draw_oracle) continue;
    if (may_have_table(program.draws[in.extra].oracle_class, hints)) return 4;
    has_oracle = true;
  }
  return has_oracle ? 12 : 4;
}
// A round trip to a program costs as much as a whole case without one.
constexpr double effort_with_program = 0.125;

std::atomic<std::uint64_t> claims_loaded = 0;

}  // namespace

ClaimFile::ClaimFile(Source source, const Datum& fixed)
    : program_(compile(std::move(source), {fixed})),
      hints_(program_),
      serial_(++claims_loaded),
      info_{.id = program_.source.name,
            .source = program_.source.text,
            .expected_true = !program_.expected_false,
            .search_waves = search_waves(program_, hints_.oracles)} {
  std::vector<std::string> checks;
  for (const Program::Comparison* check : comparisons(Op::check)) checks.push_back(check->text);
  info_.statement = join(checks, "; ");
  info_.effort = program_.calls.empty() ? std::min(1.0, ordinary_steps / typical_steps()) : effort_with_program;
}

// Loading the registers costs as much as a short run, so each thread keeps those of the claim that it ran last.
template <class S>
std::int64_t ClaimFile::run_on(Case<S>& c) const {
  thread_local std::uint64_t loaded = 0;
  thread_local Registers<S> registers;
  if (std::exchange(loaded, serial_) != serial_) registers = load_registers<S>(program_);
  return run_case(program_, hints_, registers, c);
}

void ClaimFile::run(Case<double>& c) const { run_on(c); }
void ClaimFile::run(Case<Real>& c) const { run_on(c); }

FormalProgram ClaimFile::formalise(const Overrides& overrides, const std::vector<Span>& values) const {
  return run_formally(program_, overrides, values);
}

double ClaimFile::typical_steps() const {
  constexpr int most_runs = 64;
  constexpr double enough_steps = 2e6;
  const Overrides none;
  double steps = 0;
  int finished = 0;
  for (std::int64_t run = 0; run < most_runs && steps < enough_steps; ++run) {
    RandomChoices choices(0, cases_per_swarm * (run + 8));
    std::vector<Margin> margins;
    try {
      Case<double> c(none, choices, {.margins = &margins});
      steps += static_cast<double>(run_on(c));
      ++finished;
    } catch (const InputError&) {
      // The run went on past any assumption that failed, and the mistake may lie only there.
      if (std::ranges::all_of(margins, [](const Margin& margin) { return margin.slack > 0 && !margin.is_equality; }))
        throw;
    } catch (const std::runtime_error&) {
      // A case that is rejected or in doubt says nothing about cost.
    }
  }
  return finished == 0 ? ordinary_steps : steps / finished;
}

std::vector<const Program::Comparison*> ClaimFile::comparisons(Op op) const {
  std::vector<bool> is_used(program_.relations.size());
  for (const Instruction& in : program_.code) {
    if (in.op == op) is_used[in.extra] = true;
  }
  std::vector<const Program::Comparison*> found;
  for (std::size_t i = 0; i < is_used.size(); ++i) {
    if (is_used[i]) found.push_back(&program_.relations[i]);
  }
  return found;
}

std::optional<Names> ClaimFile::names() const {
  Names known{program_.settable, {}};
  for (const Program::Comparison* check : comparisons(Op::check)) known.checks.push_back(check->name);
  return known;
}

// An assumption binds only the points that it names, so a refutation says which it relied on.
std::string ClaimFile::describe_check(std::string_view name) const {
  std::vector<std::string> lines;
  for (const Program::Comparison* check : comparisons(Op::check)) {
    if (check->name == name) lines.push_back(check->text);
  }
  std::string text = join(lines, " or ");
  for (const Program::Comparison* assumption : comparisons(Op::assume)) text += "; given " + assumption->text;
  if (!program_.calls.empty()) text += answers_on_trust;
  return text;
}

Source read_claim_source(const std::string& path) { return {path, read_file(path, max_claim_bytes)}; }

}  // namespace saddlecheck
