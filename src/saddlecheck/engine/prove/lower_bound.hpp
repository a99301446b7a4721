// The lower bound on a worst case: the largest left / right of the instances that have been tried.
#pragma once

#include "saddlecheck/engine/prove/worst_case.hpp"

namespace saddlecheck {

class LowerBound {
 public:
  // A brief search is for a ratio that is known to have a ceiling: it seldom gains much, so it gets little work.
  enum class Length { brief, full };

  // It writes `lower` and `worst` in the result. Both arguments must outlive it.
  LowerBound(const Job& job, WorstCase& result) : given_(job), result_(result) {}

  // The job with its effort, which is measured at the first call. Throws `InputError` for a mistake in those runs.
  const Job& measured_job();

  void consider(Draws draws, Stage stage);
  // A few samples, and one short climb from the best of each check.
  void climb_once(Length length);
  // The stages `sample` and `search`.
  void search(Length length);

 private:
  Job job_for(Length length);
  void search_in(const Job& job);

  const Job& given_;
  std::optional<Job> measured_;
  WorstCase& result_;
};

}  // namespace saddlecheck
