#include "saddlecheck/claim/datum.hpp"

#include <algorithm>
#include <limits>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

[[noreturn]] void expected(const std::string& shape, const Datum& found) {
  throw InputError("expected " + shape + ", but found " + abbreviate(to_string(found), 60));
}

}  // namespace

Datum::Datum(const Datum&) = default;
Datum::Datum(Datum&&) noexcept = default;
Datum& Datum::operator=(const Datum&) = default;
Datum& Datum::operator=(Datum&&) noexcept = default;
Datum::~Datum() = default;

Datum::Datum() : value_(Record()) {}
Datum::Datum(int number) : value_(Real(number)) {}
Datum::Datum(std::string text) : value_(std::move(text)) {}
Datum::Datum(const char* text) : value_(std::string(text)) {}
Datum::Datum(List list) : value_(std::move(list)) {}
Datum::Datum(Record record) : value_(std::move(record)) {}
Datum::Datum(const Vector<Real>& vector) : value_(List(vector.begin(), vector.end())) {}

Datum::Datum(Real exact) : value_(std::move(exact)) {
  if (!std::get<Real>(value_).is_exact()) throw Undecided("a drawn object is not exact");
}

Datum::Datum(const Matrix<Real>& matrix) : value_(List()) {
  for (int i = 0; i < matrix.rows(); ++i) std::get<List>(value_).emplace_back(matrix.row(i));
}

Real Datum::exact() const {
  if (is_text()) return parse_real(text());
  if (!is_number()) expected("a number", *this);
  return std::get<Real>(value_);
}

int Datum::integer() const {
  const auto whole = exact().as_integer();
  if (!whole || std::abs(*whole) > std::numeric_limits<int>::max()) expected("an integer below 2^31", *this);
  return static_cast<int>(*whole);
}

const std::string& Datum::text() const {
  if (!is_text()) expected("text", *this);
  return std::get<std::string>(value_);
}

const Datum::List& Datum::list() const {
  if (!is_list()) expected("a list", *this);
  return std::get<List>(value_);
}

const Datum::List& Datum::list_of(int size) const {
  if (std::ssize(list()) != size) expected("a list of " + std::to_string(size), *this);
  return list();
}

const Datum::Record& Datum::record() const {
  if (!is_record()) expected("a record", *this);
  return std::get<Record>(value_);
}

const Datum* Datum::find(std::string_view field) const {
  // Names are short and mostly differ at once, which is quicker to see than to call memcmp.
  for (const Field& known : record()) {
    if (known.name.size() == field.size() && (field.empty() || known.name[0] == field[0]) &&
        (field.size() == 1 || known.name == field))
      return &known.value;
  }
  return nullptr;
}

const Datum& Datum::operator[](std::string_view field) const {
  const Datum* found = find(field);
  if (found == nullptr) throw InputError("'" + std::string(field) + "' is missing");
  return *found;
}

void Datum::allow_only(std::initializer_list<std::string_view> fields) const {
  for (const Field& field : record()) {
    if (std::ranges::find(fields, field.name) != fields.end()) continue;
    throw InputError("unknown field '" + field.name + "'" + suggestion(field.name, {fields.begin(), fields.end()}));
  }
}

Datum& Datum::set(std::string_view field, Datum value) {
  auto& fields = std::get<Record>(value_);
  const auto found = std::ranges::find(fields, field, &Field::name);
  if (found == fields.end()) {
    fields.push_back({std::string(field), std::move(value)});
  } else {
    found->value = std::move(value);
  }
  return *this;
}

bool Datum::is_zero() const {
  return is_list() ? std::ranges::all_of(list(), &Datum::is_zero) : is_number() && exact().is_exact_zero();
}

Datum& Datum::set_unless_zero(std::string_view field, Datum value) {
  return value.is_zero() ? *this : set(field, std::move(value));
}

void Datum::append(std::string_view field, Datum entry) {
  if (find(field) == nullptr) set(field, List());
  Datum& list = std::ranges::find(std::get<Record>(value_), field, &Field::name)->value;
  std::get<List>(list.value_).push_back(std::move(entry));
}

std::vector<Real*> Datum::numbers() {
  std::vector<Real*> found;
  const auto collect = [&](const auto& self, Datum& datum) -> void {
    if (auto* number = std::get_if<Real>(&datum.value_)) found.push_back(number);
    if (auto* entries = std::get_if<List>(&datum.value_)) {
      for (Datum& entry : *entries) self(self, entry);
    }
    if (auto* fields = std::get_if<Record>(&datum.value_)) {
      for (Field& field : *fields) self(self, field.value);
    }
  };
  collect(collect, *this);
  return found;
}

bool operator==(const Datum& a, const Datum& b) { return a.value_ == b.value_; }

std::string to_string(const Datum& datum) {
  if (datum.is_number()) return to_string(datum.exact());
  if (datum.is_text()) return datum.text();
  std::vector<std::string> parts;
  if (datum.is_list()) {
    for (const Datum& entry : datum.list()) parts.push_back(to_string(entry));
    return "[" + join(parts) + "]";
  }
  for (const Field& field : datum.record()) parts.push_back(field.name + ": " + to_string(field.value));
  return "{" + join(parts) + "}";
}

}  // namespace saddlecheck
