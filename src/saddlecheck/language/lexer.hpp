// Splits UTF-8 text into tokens. Signs pasted from a paper, such as a true minus, become their ASCII forms.
#pragma once

#include <vector>

#include "saddlecheck/language/source.hpp"

namespace saddlecheck {

struct Token {
  enum class Kind { number, word, quoted, sign, line_end, text_end };

  Kind kind;
  std::string text;
  std::size_t at;
  std::size_t end;
};

// The last token is `text_end`. A line does not end inside brackets. Throws `InputError`.
std::vector<Token> tokenise(const Source& source);

}  // namespace saddlecheck
