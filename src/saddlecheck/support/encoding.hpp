// From the bytes of a file to well-formed UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace saddlecheck {

// What stands in a text for bytes that spell no character.
inline constexpr std::string_view replacement_character = "\uFFFD";

// The bytes are UTF-8 too, unless they open with the byte order mark of UTF-16 or UTF-32. A mark is dropped.
std::string to_utf8(std::string_view bytes);

}  // namespace saddlecheck
