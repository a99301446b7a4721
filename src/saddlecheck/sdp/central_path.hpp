// The central path of a reduced problem's self-dual embedding: XZ = mu I, with residuals mu times those of X = Z = I.
// So X - mu I meets the equations. It is followed in `double` as far as that goes, and then in double-double.
#pragma once

#include <memory>

#include "saddlecheck/sdp/block_diagonal.hpp"
#include "saddlecheck/sdp/double_double.hpp"
#include "saddlecheck/sdp/reduced_problem.hpp"

namespace saddlecheck::sdp {

struct PathPoint {
  BlockDiagonal<DoubleDouble> x;
  double mu;
};

class CentralPath {
 public:
  enum class Arrival {
    on_path,     // at about the mu that was asked for
    definite,    // earlier, where X - mu I is well inside the cone
    infeasible,  // earlier, where Z - mu I is, or the unit has all but vanished
    stalled,     // or out of work
  };

  CentralPath(const ReducedProblem& problem, WorkMeter& meter);
  ~CentralPath();

  Arrival descend_to(double mu, bool stops_if_definite);
  const PathPoint& point() const { return point_; }
  // Powers of two, for all rows of all blocks: an entry of the problem is that of the point times two of them.
  const std::vector<double>& scales() const { return scales_; }

 private:
  template <class T>
  class Follower;

  bool step(bool centres);

  const ReducedProblem& problem_;
  WorkMeter& meter_;
  std::vector<double> scales_;
  std::unique_ptr<Follower<double>> fast_;
  std::unique_ptr<Follower<DoubleDouble>> precise_;
  PathPoint point_;
};

}  // namespace saddlecheck::sdp
