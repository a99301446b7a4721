#include "saddlecheck/claim/formal/program.hpp"

namespace saddlecheck {

void FormalProgram::transform(const CoefficientMap& change) {
  for (std::vector<NamedPoint>* points : {&leaves, &queries}) {
    for (NamedPoint& named : *points) named.point = named.point.transformed(change);
  }
  for (Fact& fact : facts) fact.slack = fact.slack.transformed(change);
  for (Goal& goal : goals) {
    goal.left = goal.left.transformed(change);
    goal.right = goal.right.transformed(change);
  }
}

}  // namespace saddlecheck
