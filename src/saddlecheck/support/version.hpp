// The version of saddlecheck, which certificates and saved results record.
#pragma once

#include <string>

namespace saddlecheck {

// "MAJOR.MINOR.PATCH"
std::string version();

}  // namespace saddlecheck
