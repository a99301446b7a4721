// The one function of fmt's library that we call. Debian has that library only as a shared one, which would bring the
// shared C++ library with it, and loading the two takes a tenth of a small job.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace saddlecheck {

// Taking its address makes the compiler keep it.
std::string (*compiled_vformat)(fmt::string_view, fmt::format_args) = fmt::vformat;

}  // namespace saddlecheck
