// saddlecheck pl
#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/number/errors.hpp"

namespace saddlecheck {

Command pl_command() {
  return {"pl", "Not available yet", {"INPUT", ""}, {}, [](const Arguments&) -> ExitStatus {
            throw InputError("pl is not available yet");
          }};
}

}  // namespace saddlecheck
