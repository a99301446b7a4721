// Standard output, standard error and Ctrl-C.
#pragma once

#include <atomic>
#include <string>

namespace saddlecheck {

// Throws `InputError` if the text cannot be written.
void print(const std::string& text);
bool has_printed();
void print_error(const std::string& message);

bool output_takes_colour();
// Replaces the line of progress on standard error, if that is a terminal. Empty text clears it.
void show_progress(const std::string& text);

// A closed pipe or a cap on file size becomes a write error, and GMP running out of memory an exit with status 2.
void survive_faults();

const std::atomic<bool>& interrupt_flag();
// From now on the first Ctrl-C sets that flag, and a second ends the program.
const std::atomic<bool>& catch_interrupt();

}  // namespace saddlecheck
