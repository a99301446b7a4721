// Results as a person reads them. These functions return text; the command line prints it.
#pragma once

#include "saddlecheck/claim/result.hpp"

namespace saddlecheck {

struct TerminalStyle {
  bool colour = false;
  std::size_t id_width = 0;
};

// The verdict, or "error" for a file that cannot be read or run.
std::string verdict_text(const Result& result);

// The suite, or "claim files" for a claim that is in none.
std::string suite_text(const Result& result);

// Its evidence is no counterexample to the claim, but a cycle of the method, which rules out every potential.
bool has_cycle(const Result& result);

// One line, followed by the details of a refutation, a proof or a table.
std::string render_result(const Result& result, const TerminalStyle& style);
std::string render_summary(const std::vector<Result>& results, double seconds);

// A line with the options that changed the claim; nothing if there are none.
std::string render_overrides(const Overrides& overrides);

// The instance and both sides of the check. Objects past `most_objects`, and very long numbers, are cut short.
std::string render_evidence(const Evidence& evidence, std::size_t most_objects);

// A line under a heading; and the objects of an instance as such lines, of which those past `most` are left out.
std::string labelled(std::string_view label, const std::string& text);
std::string render_objects(const std::vector<ShownObject>& objects, std::size_t most);

std::string render_table(const Table& table);
std::string render_replay(const Replayed& old);

// Enough digits to tell the two sides apart.
int digits_to_separate(const Real& left, const Real& right);

// With line numbers.
std::string render_source(const std::string& source);

// Users' text with its control characters replaced, so that it cannot steer the terminal.
std::string printable(std::string text);

}  // namespace saddlecheck
