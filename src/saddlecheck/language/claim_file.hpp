// A .claim file as a claim like any other.
#pragma once

#include "saddlecheck/claim/claim.hpp"
#include "saddlecheck/language/numeric_world.hpp"

namespace saddlecheck {

// How the description of a check ends if the claim calls an external program.
inline constexpr std::string_view answers_on_trust = "; given the program's recorded answers, which are taken on trust";

class ClaimFile final : public Claim {
 public:
  // `fixed` holds the values of --set, which are compiled in. Throws `InputError` with a position. It only
  // compiles; `load_claim_file` also looks for the mistakes that show in a run.
  explicit ClaimFile(Source source, const Datum& fixed = {});

  const Program& program() const { return program_; }
  // No other claim of this process has the same.
  std::uint64_t serial() const { return serial_; }
  // Returns the steps taken.
  template <class S>
  std::int64_t run_on(Case<S>& c) const;

  const ClaimInfo& info() const override { return info_; }
  void run(Case<double>& c) const override;
  void run(Case<Real>& c) const override;
  FormalProgram formalise(const Overrides& overrides, const Path& path) const override;
  std::optional<Names> names() const override;
  std::string describe_check(std::string_view name) const override;

 private:
  std::vector<const Program::Comparison*> comparisons(Op op) const;

  Program program_;
  std::uint64_t serial_;
  ClaimInfo info_;
};

Source read_claim_source(const std::string& path);

}  // namespace saddlecheck
