#include "saddlecheck/language/containers.hpp"

#include <fmt/core.h>

#include "saddlecheck/language/program.hpp"

namespace saddlecheck {
namespace {

template <class S>
int place_among(int count, const Value<S>& index) {
  const std::int64_t i = integer_in(index);
  if (i < 1 || i > count) {
    throw ShapeError(fmt::format("the index {} is outside 1..{}{}", i, count,
                                 i < 1 ? "; entries count from 1" : "; 'dimension n' fixes the size of points"));
  }
  return static_cast<int>(i) - 1;
}

template <class S>
int place_in_matrix(const Value<S>& matrix, const Value<S>& row, const Value<S>& column) {
  if (matrix.shape != Shape::matrix) fail_expecting("a matrix before two indices", matrix);
  return place_among(matrix.rows(), row) * matrix.columns + place_among(matrix.columns, column);
}

// Grows the sequence to hold the index. Growth at the front doubles, so that counting down stays linear.
template <class S>
Value<S>& entry_to_write(Value<S>& sequence, std::int64_t index) {
  std::vector<Value<S>>& items = sequence.items;
  if (items.empty()) sequence.first = index;
  if (std::abs(index - sequence.first) > 2 * (max_loop_length + std::int64_t{1})) {
    throw ShapeError(fmt::format("the indices of a sequence may span at most {}", max_loop_length));
  }
  if (index < sequence.first) {
    const std::int64_t added =
        std::max(sequence.first - index, std::min<std::int64_t>(std::ssize(items), max_loop_length / 2));
    items.insert(items.begin(), added, Value<S>());
    sequence.first -= added;
  }
  sequence.last = index;
  const std::int64_t place = index - sequence.first;
  if (place >= std::ssize(items)) items.resize(place + 1);
  return items[place];
}

}  // namespace

template <class S>
void read_entry(Value<S>& to, const Value<S>& container, const Value<S>& index, const Value<S>* column) {
  if (column != nullptr) return to.set(container.entries[place_in_matrix(container, index, *column)]);
  switch (container.shape) {
    case Shape::vector:
      return to.set(container.entries[place_among(container.entries.size(), index)]);
    case Shape::matrix:
      return to.set(
          container.entries.segment(place_among(container.rows(), index) * container.columns, container.columns));
    case Shape::list:
      return assign(to, container.items[place_among(static_cast<int>(container.items.size()), index)]);
    case Shape::sequence: {
      const std::int64_t place = integer_in(index) - container.first;
      if (place < 0 || place >= std::ssize(container.items) || container.items[place].shape == Shape::unset) {
        throw ShapeError(fmt::format("entry {} of this sequence has not been set", integer_in(index)));
      }
      return assign(to, container.items[place]);
    }
    case Shape::number:
    case Shape::range:
    case Shape::oracle:
    case Shape::combination:
    case Shape::norm:
    case Shape::formal:
    case Shape::unset:
      break;
  }
  fail_expecting("a vector, matrix or sequence to index", container);
}

template <class S>
void write_entry(Value<S>& container, const Value<S>& entry, const Value<S>& index, const Value<S>* column) {
  if (column != nullptr) {
    container.entries[place_in_matrix(container, index, *column)] = number_in(entry);
  } else if (container.shape == Shape::vector) {
    container.entries[place_among(container.entries.size(), index)] = number_in(entry);
  } else if (container.shape == Shape::matrix) {
    const int start = place_among(container.rows(), index) * container.columns;
    std::ranges::copy(vector_in(entry, container.columns), container.entries.begin() + start);
  } else if (container.shape == Shape::sequence) {
    if (entry.shape == Shape::sequence || entry.shape == Shape::list) fail_expecting("one value", entry);
    assign(entry_to_write(container, integer_in(index)), entry);
  } else {
    fail_expecting("a vector, matrix or sequence to index", container);
  }
}

template <class S>
void pack(Value<S>& to, const Value<S>& list, bool rows_too) {
  const auto all_are = [&](Shape shape) {
    return list.shape == Shape::list && !list.items.empty() &&
           std::ranges::all_of(list.items, [&](const Value<S>& item) { return item.shape == shape; });
  };
  const int count = static_cast<int>(list.items.size());
  if (all_are(Shape::number)) return to.set(Vector<S>::from(count, [&](int i) { return list.items[i].number; }));
  if (!rows_too || !all_are(Shape::vector)) return assign(to, list);
  const int columns = list.items.front().count();
  if (std::max(count, columns) > max_vector_size) {
    throw ShapeError(fmt::format("a side of this matrix is past the limit of {}", max_vector_size));
  }
  to.set(Vector<S>::from(count * columns,
                         [&](int i) { return vector_in(list.items[i / columns], columns)[i % columns]; }));
  to.shape = Shape::matrix;
  to.columns = columns;
}

#define INSTANTIATE(S)                                                                     \
  template void read_entry(Value<S>&, const Value<S>&, const Value<S>&, const Value<S>*);  \
  template void write_entry(Value<S>&, const Value<S>&, const Value<S>&, const Value<S>*); \
  template void pack(Value<S>&, const Value<S>&, bool);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
