#include "saddlecheck/report/templates.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace saddlecheck {

std::string escape_markup(const std::string& text) {
  using boost::locale::conv::utf_to_utf;
  std::u32string letters = utf_to_utf<char32_t>(text);
  // XML has no way to write these.
  for (char32_t& letter : letters) {
    if ((letter < ' ' && letter != '\n' && letter != '\t') || letter == 0xFFFE || letter == 0xFFFF) letter = ' ';
  }
  return kainjow::mustache::html_escape(utf_to_utf<char>(letters));
}

Filling partial(const std::string& name) {
  return kainjow::mustache::partial([name] { return std::string(embedded(name)); });
}

std::string fill(const std::string& name, const Fields& fields) {
  kainjow::mustache::mustache form{std::string(embedded(name))};
  if (!form.is_valid()) throw std::logic_error(name + ": " + form.error_message());
  form.set_custom_escape(escape_markup);
  return form.render(Filling(fields));
}

}  // namespace saddlecheck
