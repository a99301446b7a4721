// The Mustache templates of report/templates/, and the other files that are built into the program.
#pragma once

#include <kainjow/mustache.hpp>
#include <map>
#include <string_view>

namespace saddlecheck {

using Fields = kainjow::mustache::object;
using Items = kainjow::mustache::list;
using Filling = kainjow::mustache::data;

// Empty text becomes false, so that a section of its name is left out.
inline Filling unless_empty(const std::string& text) { return text.empty() ? Filling(false) : Filling(text); }

// The bytes of a built-in file, by its name without a folder.
std::string_view embedded(const std::string& name);

// A template for use within another, as {{>name}}.
Filling partial(const std::string& name);

// As valid UTF-8 that means only text in HTML and XML, within an element or an attribute.
std::string escape_markup(const std::string& text);

// {{name}} is escaped as markup. {{{name}}} is for what this program has rendered itself.
std::string fill(const std::string& name, const Fields& fields);

}  // namespace saddlecheck
