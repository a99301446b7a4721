#include "saddlecheck/cli/console.hpp"

#include <gmp.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/report/terminal.hpp"

namespace saddlecheck {
namespace {

std::atomic<bool> was_interrupted = false;
std::atomic<bool> printed = false;

// GMP has no way to report a failed allocation, and would abort.
void* or_exit(void* block) {
  if (block != nullptr) return block;
  std::fputs("out of memory\n", stderr);
  std::_Exit(bad_input);
}

bool is_capable_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

void print(const std::string& text) {
  printed = true;
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

bool has_printed() { return printed; }

void print_error(const std::string& message) {
  show_progress("");
  std::fputs((printable(message) + "\n").c_str(), stderr);
}

bool output_takes_colour() {
  const char* const refusal = std::getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
}

void show_progress(const std::string& text) {
  if (is_capable_terminal(STDERR_FILENO)) std::fputs(("\r\x1b[K" + text).c_str(), stderr);
}

void survive_faults() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  mp_set_memory_functions(
      [](std::size_t size) { return or_exit(std::malloc(size)); },
      [](void* block, std::size_t /*old_size*/, std::size_t size) { return or_exit(std::realloc(block, size)); },
      nullptr);
}

const std::atomic<bool>& interrupt_flag() { return was_interrupted; }

const std::atomic<bool>& catch_interrupt() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { was_interrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  return was_interrupted;
}

}  // namespace saddlecheck
