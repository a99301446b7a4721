// saddlecheck game
#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/number/errors.hpp"

namespace saddlecheck {

Command game_command() {
  return {"game", "Not available yet", {"INPUT", ""}, {}, [](const Arguments&) -> ExitStatus {
            throw InputError("game is not available yet");
          }};
}

}  // namespace saddlecheck
