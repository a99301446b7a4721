// How hard to try on one claim. With no time limit, effort is counted, and results do not depend on `jobs`.
#pragma once

#include <atomic>
#include <chrono>
#include <set>

#include "saddlecheck/claim/result.hpp"
#include "saddlecheck/generate/effort.hpp"

namespace saddlecheck {

struct RunOptions {
  Overrides overrides = {};
  std::uint64_t seed = 1;
  std::optional<std::int64_t> cases = {};
  // Sampling passes over the blocks of cases before this one, which are another part of the hunt.
  std::int64_t first_block = 0;
  std::optional<double> seconds = {};
  int jobs = 1;
  // Judge every sampled case in `Real`, starting at this many bits.
  std::optional<int> precision = {};
  std::set<Stage> stages = {Stage::sample, Stage::search, Stage::sdp, Stage::example};
  // Off to look for the largest left / right, however far past 1 it is: no case then counts as a refutation.
  bool stops_at_violation = true;
  // Off to certify a counterexample as it was found.
  bool shrinks = true;
  // Only a proof will do, so the sdp stage runs even where it is not cheap.
  bool requires_proof = false;
  // Work for the sdp stage, in the units of `sdp::Effort`, in place of what it would choose.
  std::optional<double> sdp_effort = {};
  // Once set, the run ends early with what it has.
  const std::atomic<bool>* interrupted = nullptr;
};

class Deadline {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Deadline(const RunOptions& options) : seconds_(options.seconds), interrupted_(options.interrupted) {}

  // The moment at which this share of the time is used up.
  Deadline at_share(double share) const {
    Deadline earlier = *this;
    if (seconds_) earlier.seconds_ = *seconds_ * share;
    return earlier;
  }
  bool is_timed() const { return seconds_.has_value(); }
  bool is_interrupted() const { return interrupted_ != nullptr && interrupted_->load(std::memory_order_relaxed); }
  bool has_passed() const { return is_interrupted() || (seconds_ && elapsed() >= *seconds_); }
  double elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  Clock::time_point start_ = Clock::now();
  std::optional<double> seconds_;
  const std::atomic<bool>* interrupted_;
};

// What every stage is given.
struct Job {
  const Claim& claim;
  const RunOptions& options;
  Deadline deadline;
  DefaultEffort effort = default_effort(claim);
};

}  // namespace saddlecheck
