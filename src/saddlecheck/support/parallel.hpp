// A loop spread over threads.
#pragma once

#include <functional>

namespace saddlecheck {

// Calls body(0), ..., body(count - 1), starting them in order, on up to `jobs` threads including the caller's.
// After an exception no further call starts, and the exception is passed on.
void parallel_for(int count, int jobs, const std::function<void(int)>& body);

}  // namespace saddlecheck
