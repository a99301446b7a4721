#include "saddlecheck/claim/claim.hpp"

#include "saddlecheck/claim/formal/program.hpp"

namespace saddlecheck {

FormalProgram Claim::formalise(const Overrides& /*overrides*/, const Path& /*path*/) const {
  throw OutOfReach("only a claim file can run on formal points");
}

}  // namespace saddlecheck
