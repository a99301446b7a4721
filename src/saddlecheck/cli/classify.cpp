// saddlecheck classify
#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/number/errors.hpp"

namespace saddlecheck {

Command classify_command() {
  return {"classify", "Not available yet", {"INPUT", ""}, {}, [](const Arguments&) -> ExitStatus {
            throw InputError("classify is not available yet");
          }};
}

}  // namespace saddlecheck
