#include "saddlecheck/support/encoding.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

#include "saddlecheck/support/errors.hpp"

namespace saddlecheck {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  const char* name;
  std::string_view mark;  // as long as one code unit
};

// The mark of UTF-32LE opens with that of UTF-16LE, so it comes first.
constexpr std::array<WideEncoding, 4> wide_encodings{{{"UTF-32LE", "\xFF\xFE\0\0"sv},
                                                      {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                                      {"UTF-16LE", "\xFF\xFE"sv},
                                                      {"UTF-16BE", "\xFE\xFF"sv}}};
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::string converted(std::string bytes, const WideEncoding& encoding) {
  // A code unit, or a piece of one, never takes more than twice its bytes and one more.
  std::string text(2 * bytes.size() + 1, '\0');
  iconv_t converter = iconv_open("UTF-8", encoding.name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw InputError(std::string("this system cannot read ") + encoding.name + "; save the file as UTF-8");
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  while (iconv(converter, &from, &unread, &to, &room) == static_cast<std::size_t>(-1)) {
    const std::size_t skipped = errno == EILSEQ ? encoding.mark.size() : unread;
    from += skipped;
    unread -= skipped;
    to += replacement_character.copy(to, room);
    room -= replacement_character.size();
  }
  iconv_close(converter);
  text.resize(text.size() - room);
  return text;
}

struct Prefix {
  std::size_t size;
  bool is_character;
};

// The first character, or else the longest start of one: table 3-7 of the Unicode standard. `iconv` would let through
// numbers past the last character.
Prefix first_of(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  if (lead < 0xC2 || lead > 0xF4) return {1, lead < 0x80};
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  int low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  int high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  for (std::size_t k = 1; k < size; ++k) {
    const int next = k < bytes.size() ? static_cast<unsigned char>(bytes[k]) : 0;
    if (next < low || next > high) return {k, false};
    low = 0x80;
    high = 0xBF;
  }
  return {size, true};
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (bytes.starts_with(encoding.mark)) return converted(std::string(bytes.substr(encoding.mark.size())), encoding);
  }
  if (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto [size, is_character] = first_of(bytes);
    text += is_character ? bytes.substr(0, size) : replacement_character;
    bytes.remove_prefix(size);
  }
  return text;
}

}  // namespace saddlecheck
