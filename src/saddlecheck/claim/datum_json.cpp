#include "saddlecheck/claim/datum_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

using nlohmann::json;

// Events, not a document: only they give a number's own digits, a repeated key, and the depth before it is too late.
class DatumReader final : public json::json_sax_t {
 public:
  explicit DatumReader(const char* const& cursor, const char* begin) : cursor_(cursor), begin_(begin) {}

  Datum result;
  std::string error;
  std::size_t error_offset = 0;

  bool null() override { return fail("null has no meaning here"); }
  bool boolean(bool /*value*/) override { return fail("true and false have no meaning here"); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool number_integer(number_integer_t value) override { return add(Real(value)); }
  bool number_unsigned(number_unsigned_t value) override { return number_float(0, std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    try {
      return add(parse_real(text));
    } catch (const InputError& problem) {
      return fail(problem.what());
    }
  }
  bool string(string_t& text) override { return add(std::move(text)); }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }
  bool key(string_t& name) override {
    if (!open_.back().names.insert(name).second) return fail("the key '" + abbreviate(name, 40) + "' is repeated");
    open_.back().record.push_back({std::move(name), {}});
    return true;
  }
  bool end_object() override { return close(std::move(open_.back().record)); }
  bool end_array() override { return close(std::move(open_.back().list)); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const json::exception& problem) override {
    // The library reads a number as a double before it hands over the digits.
    constexpr int number_overflow = 406;
    if (problem.id == number_overflow) return fail("a number this large must be written in double quotes");
    const std::string_view what = problem.what();
    const std::size_t cause = what.find(" - ");
    return fail("not valid JSON: " + abbreviate(cause == std::string::npos ? what : what.substr(cause + 3), 120));
  }

 private:
  struct Container {
    bool is_record;
    Datum::List list = {};
    Datum::Record record = {};
    std::set<std::string> names = {};
  };

  bool fail(std::string message) {
    error = std::move(message);
    error_offset = std::max<std::ptrdiff_t>(cursor_ - begin_ - 1, 0);
    return false;
  }
  bool open(bool is_record) {
    open_.push_back({is_record});
    return open_.size() <= max_json_depth || fail("nested deeper than the limit of " + std::to_string(max_json_depth));
  }
  bool close(Datum datum) {
    open_.pop_back();
    return add(std::move(datum));
  }
  bool add(Datum datum) {
    if (open_.empty()) {
      result = std::move(datum);
    } else if (open_.back().is_record) {
      open_.back().record.back().value = std::move(datum);
    } else {
      open_.back().list.push_back(std::move(datum));
    }
    return true;
  }

  const char* const& cursor_;
  const char* begin_;
  std::vector<Container> open_;
};

// Reads through a cursor that others can see, since the events carry no position.
struct SharedCursor : std::iterator_traits<const char*> {
  const char** position;

  const char& operator*() const { return **position; }
  SharedCursor& operator++() {
    ++*position;
    return *this;
  }
  void operator--() const { --*position; }
  void operator+=(std::ptrdiff_t count) const { *position += count; }
  bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

std::string quoted(const std::string& text) { return json(text).dump(-1, ' ', false, json::error_handler_t::replace); }

}  // namespace

Datum parse_datum(std::string_view text, std::string_view origin) {
  const char* cursor = text.data();
  const char* end = text.data() + text.size();
  DatumReader reader(cursor, text.data());
  if (!json::sax_parse(SharedCursor{{}, &cursor}, SharedCursor{{}, &end}, &reader)) {
    throw InputError(message_at(origin, text, reader.error_offset, reader.error));
  }
  return std::move(reader.result);
}

std::string to_json(const Datum& datum, int indent) {
  if (datum.is_number()) return '"' + to_string(datum) + '"';
  if (datum.is_text()) return quoted(to_string(datum));
  std::vector<std::string> parts;
  std::size_t length = 0;
  const auto add = [&](std::string part) { length += parts.emplace_back(std::move(part)).size(); };
  if (datum.is_list()) {
    for (const Datum& entry : datum.list()) add(to_json(entry, indent + 2));
  } else {
    for (const Field& field : datum.record()) add(quoted(field.name) + ": " + to_json(field.value, indent + 2));
  }
  const std::string open = datum.is_list() ? "[" : "{";
  const std::string close = datum.is_list() ? "]" : "}";
  const bool is_vector = datum.is_list() && std::ranges::all_of(datum.list(), &Datum::is_number);
  if (is_vector || length <= 80) return open + join(parts) + close;
  const std::string margin = "\n" + std::string(indent, ' ');
  return open + margin + "  " + join(parts, "," + margin + "  ") + margin + close;
}

}  // namespace saddlecheck
