// The ways in which a computation or an input can fail.
#pragma once

#include <stdexcept>

namespace saddlecheck {

// The working precision cannot settle a question. More bits may.
struct Undecided : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The value certainly does not exist: a division by zero, the log of 0, a minimum that is not attained.
struct Undefined : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The user's input is at fault; the message is fit to show.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace saddlecheck
