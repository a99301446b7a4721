#include "saddlecheck/language/compile/types.hpp"

#include <array>

namespace saddlecheck {

int Spaces::add(Size size) {
  const int space = static_cast<int>(nodes_.size());
  nodes_.push_back({space, 0, size});
  return space;
}

int Spaces::root(int space) const {
  while (nodes_[space].parent != space) space = nodes_[space].parent;
  return space;
}

bool Spaces::join(int a, int b) {
  if (a < 0 || b < 0 || root(a) == root(b)) return true;
  Node* upper = &nodes_[root(a)];
  Node* lower = &nodes_[root(b)];
  if (upper->size.constant && lower->size.constant && upper->size.constant != lower->size.constant) return false;
  // A constant is best; of two registers, the earlier is likelier to be set by the time that a point is drawn.
  const auto worth = [](const Size& size) {
    return std::tuple(size.constant.has_value(), size.place != no_register, -size.place);
  };
  const Size kept = worth(upper->size) >= worth(lower->size) ? upper->size : lower->size;
  if (upper->rank < lower->rank) std::swap(upper, lower);
  upper->rank = std::max(upper->rank, lower->rank + 1);
  upper->size = kept;
  lower->parent = upper->parent;
  return true;
}

std::string Spaces::describe(const Type& type) const {
  if (type.many != Type::Many::no) return type.many == Type::Many::list ? "a list" : "a sequence";
  const auto extent = [&](int space) { return size(space).constant ? std::to_string(*size(space).constant) : "?"; };
  if (type.kind == Type::Kind::matrix) return "a " + extent(type.space) + " x " + extent(type.second_space) + " matrix";
  if (type.kind == Type::Kind::vector && size(type.space).constant) return "a vector of " + extent(type.space);
  if (type.kind == Type::Kind::vector) return size(type.space).place == no_register ? "a point" : "a vector";
  return std::array{"a number", "", "", "a function", "an operator", "a game", "a set", "a def", "a value"}.at(
      static_cast<std::size_t>(type.kind));
}

}  // namespace saddlecheck
