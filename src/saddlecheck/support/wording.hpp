// Small helpers for messages to people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace saddlecheck {

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

// "1 case", "2 cases". The plural is the singular with an s unless it is given.
std::string counted(std::int64_t count, std::string_view singular, std::string_view plural = {});

// Of the ASCII letters.
std::string lower_case(std::string_view text);

// The first place of `wanted` outside double quotes, straight or curly, or `npos`.
std::size_t find_unquoted(std::string_view text, std::string_view wanted);

// `offset`, moved back to the first byte of the UTF-8 character that it lies in.
std::size_t character_start(std::string_view text, std::size_t offset);

// At most about `length` bytes, ending in "..." if cut.
std::string abbreviate(std::string_view text, std::size_t length);

// The candidate that is fewest edits away, ignoring case; empty if there are no candidates.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

// "; did you mean 'x'?" if a candidate is close enough to be a likely slip, else nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

// "FILE:LINE:COLUMN: message", then the line itself with a mark under the byte at `offset`.
std::string message_at(std::string_view file, std::string_view text, std::size_t offset, std::string_view message);

}  // namespace saddlecheck
