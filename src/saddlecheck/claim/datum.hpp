// The exact data of a drawn object: a tree of numbers, words, lists and records, which JSON can hold.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

struct Field;

class Datum {
 public:
  using List = std::vector<Datum>;
  using Record = std::vector<Field>;

  Datum();  // an empty record
  Datum(Real exact);
  Datum(int number);
  Datum(std::string text);
  Datum(const char* text);
  Datum(List list);
  Datum(Record record);
  Datum(const Vector<Real>& vector);
  Datum(const Matrix<Real>& matrix);
  // Defined where `Field` is complete.
  Datum(const Datum&);
  Datum(Datum&&) noexcept;
  Datum& operator=(const Datum&);
  Datum& operator=(Datum&&) noexcept;
  ~Datum();

  template <class S>
  static Datum of(const S& numbers) {
    return Datum(convert<Real>(numbers));
  }

  bool is_number() const { return std::holds_alternative<Real>(value_); }
  bool is_text() const { return std::holds_alternative<std::string>(value_); }
  bool is_list() const { return std::holds_alternative<List>(value_); }
  bool is_record() const { return std::holds_alternative<Record>(value_); }

  // Each of these throws `InputError` on a datum of another shape. Text that spells a number counts as one.
  Real exact() const;
  int integer() const;
  const std::string& text() const;
  const List& list() const;
  const Record& record() const;
  const Datum& operator[](std::string_view field) const;
  const Datum* find(std::string_view field) const;
  void allow_only(std::initializer_list<std::string_view> fields) const;

  template <class S>
  S number() const {
    return convert<S>(exact());
  }
  template <class S>
  Vector<S> vector(int size) const {
    const List& entries = list_of(size);
    return Vector<S>::from(size, [&](int i) { return entries[i].number<S>(); });
  }
  template <class S>
  Matrix<S> matrix(int rows, int columns) const {
    for (const Datum& row : list_of(rows)) row.list_of(columns);
    return Matrix<S>::from(rows, columns, [&](int i, int j) { return list()[i].list()[j].number<S>(); });
  }
  // An optional field, which is 0 if absent.
  template <class S>
  S number_or_zero(std::string_view field) const {
    const Datum* found = find(field);
    return found != nullptr ? found->number<S>() : S(0);
  }
  template <class S>
  Vector<S> vector_or_zero(std::string_view field, int size) const {
    const Datum* found = find(field);
    return found != nullptr ? found->vector<S>(size) : Vector<S>(size);
  }

  // Adds or replaces a field of a record.
  Datum& set(std::string_view field, Datum value);
  Datum& set_unless_zero(std::string_view field, Datum value);
  // Adds an entry to the list in a field of a record.
  void append(std::string_view field, Datum entry);
  // Every number in the tree, in order.
  std::vector<Real*> numbers();

  friend bool operator==(const Datum& a, const Datum& b);

 private:
  const List& list_of(int size) const;
  bool is_zero() const;

  std::variant<Real, std::string, List, Record> value_;
};

struct Field {
  std::string name;
  Datum value;

  friend bool operator==(const Field&, const Field&) = default;
};

// Each drawn object under its name; a name that is drawn again and again holds a list.
using Instance = Datum;

// On one line, for people: {slope: [1, -3/4]}.
std::string to_string(const Datum& datum);

}  // namespace saddlecheck
