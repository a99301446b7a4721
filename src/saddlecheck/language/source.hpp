// A user's text, with the means to point at a place in it.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "saddlecheck/support/errors.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {

struct Source {
  std::string name;
  std::string text;

  // Throws `InputError` as "NAME:LINE:COLUMN: message", with the line shown. Places are byte offsets.
  [[noreturn]] void fail(std::size_t at, std::string_view message) const {
    throw InputError(message_at(name, text, at, message));
  }
  int line_of(std::size_t at) const {
    return static_cast<int>(std::ranges::count(std::string_view(text).substr(0, at), '\n')) + 1;
  }
};

}  // namespace saddlecheck
