#include "saddlecheck/support/version.hpp"

namespace saddlecheck {

std::string version() { return SADDLECHECK_VERSION; }

}  // namespace saddlecheck
