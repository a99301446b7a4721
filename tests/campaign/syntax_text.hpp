// Syntax trees as the text of a claim, and back.
#pragma once

#include "saddlecheck/language/syntax.hpp"

namespace saddlecheck::test {

using Statements = std::vector<Statement>;

std::string text_of(const Expression& node);
std::string text_of(const Statements& statements);

Expression expression_in(const std::string& text);
Statements statements_in(const std::string& text);

}  // namespace saddlecheck::test
