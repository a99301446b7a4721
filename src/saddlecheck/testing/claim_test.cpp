#include "saddlecheck/testing/claim_test.hpp"

#include <cstdlib>
#include <filesystem>

#include "saddlecheck/claim/certificate_file.hpp"
#include "saddlecheck/claim/judgement.hpp"
#include "saddlecheck/engine/run/runner.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/report/terminal.hpp"

namespace saddlecheck {
namespace {

using Kind = TestOutcome::Kind;

constexpr std::size_t most_objects = 1000;
constexpr int search_waves = 2;

class UserClaim final : public Claim {
 public:
  UserClaim(ClaimInfo info, ClaimBody body) : info_(std::move(info)), body_(body) {}

  const ClaimInfo& info() const override { return info_; }
  void run(Case<double>& c) const override { body_.in_double(c); }
  void run(Case<Real>& c) const override { body_.in_real(c); }

 private:
  ClaimInfo info_;
  ClaimBody body_;
};

std::optional<std::string> variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::optional<Real> number_variable(const char* name) {
  const std::optional<std::string> text = variable(name);
  try {
    return text ? std::optional(parse_real(*text)) : std::nullopt;
  } catch (const InputError& error) {
    throw InputError(std::string(name) + ": " + error.what());
  }
}

std::optional<std::int64_t> integer_variable(const char* name) {
  const std::optional<Real> number = number_variable(name);
  if (!number) return std::nullopt;
  if (!number->as_integer() || *number < 0) throw InputError(std::string(name) + " must be a whole number");
  return number->as_integer();
}

RunOptions run_options(const TestOptions& options) {
  RunOptions run{.seed = options.seed, .cases = options.cases, .seconds = options.seconds, .jobs = options.jobs};
  if (const auto seed = integer_variable("SADDLECHECK_SEED")) run.seed = *seed;
  if (const auto cases = integer_variable("SADDLECHECK_CASES")) run.cases = cases;
  if (const auto seconds = number_variable("SADDLECHECK_TIME")) run.seconds = seconds->to_double();
  if (run.cases.value_or(1) < 1 || !(run.seconds.value_or(1) > 0) || run.jobs < 1)
    throw InputError("the cases, the time and the jobs must be positive");
  return run;
}

// Nothing if the claim holds on the certificate's instance. One that no longer fits the claim guards nothing, and
// fails.
std::optional<TestOutcome> replay(const Claim& claim, const Certificate& certificate, const std::string& path) {
  if (certificate.id != claim.info().id) throw InputError(path + " is about " + certificate.id);
  const Verification verification = verify(claim, certificate);
  if (verification.evidence) {
    return TestOutcome{
        claim.info().expected_true ? Kind::failed : Kind::passed,
        "refuted   " + certificate.id + "  by " + path + "\n" + render_evidence(*verification.evidence, most_objects)};
  }
  if (judge(claim, certificate.overrides, certificate.instance).outcome == Judgement::Outcome::holds)
    return std::nullopt;
  throw InputError(path + " cannot be replayed: " + verification.reason);
}

std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

TestOutcome hunt(const Claim& claim, const TestOptions& options) {
  Result result = check_claim(claim, run_options(options));
  const bool is_failure = result.is_unexpected() || result.verdict == Verdict::undecided;
  std::string advice;
  try {
    if (is_failure && result.evidence) {
      const std::string folder = variable("SADDLECHECK_OUT").value_or(options.out);
      result.certificate_path = std::filesystem::absolute(save_certificate(result.evidence->certificate, folder));
      advice = "  again  SADDLECHECK_REPLAY=" + shell_word(*result.certificate_path);
    }
  } catch (const InputError& error) {
    advice = error.what();  // the counterexample is still worth showing
  }
  return {is_failure ? Kind::failed : Kind::passed, render_result(result, {}) + printable(advice)};
}

}  // namespace

TestOutcome test_claim(const std::string& id, ClaimBody body, const TestOptions& options) {
  const UserClaim claim({.id = id, .expected_true = options.expected_true, .search_waves = search_waves}, body);
  try {
    if (const std::optional<std::string> path = variable("SADDLECHECK_REPLAY")) {
      const Certificate certificate = load_certificate(*path);
      if (certificate.id != id) return {Kind::skipped, printable("SADDLECHECK_REPLAY is about " + certificate.id)};
      return replay(claim, certificate, *path)
          .value_or(TestOutcome{options.expected_true ? Kind::passed : Kind::failed,
                                "the claim holds on the instance in " + *path + "\n"});
    }
    for (const std::string& path : options.replay) {
      if (std::optional<TestOutcome> outcome = replay(claim, load_certificate(path), path)) return *std::move(outcome);
    }
    return hunt(claim, options);
  } catch (const InputError& error) {
    return {Kind::failed, printable(error.what())};
  }
}

}  // namespace saddlecheck
