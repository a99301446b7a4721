#include "saddlecheck/language/compile/types.hpp"

#include <stdexcept>

namespace saddlecheck {

Type::Kind kind_of(OracleKind oracle) {
  switch (oracle) {
    case OracleKind::function:
      return Type::Kind::function;
    case OracleKind::vector_field:
      return Type::Kind::vector_field;
    case OracleKind::game:
      return Type::Kind::game;
    case OracleKind::set:
      return Type::Kind::set;
  }
  throw std::logic_error("an oracle of no kind");
}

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
  switch (type.kind) {
    case Type::Kind::number:
      return "a number";
    case Type::Kind::vector:
      if (size(type.space).constant) return "a vector of " + extent(type.space);
      return size(type.space).place == no_register ? "a point" : "a vector";
    case Type::Kind::matrix:
      return "a " + extent(type.space) + " x " + extent(type.second_space) + " matrix";
    case Type::Kind::function:
      return "a function";
    case Type::Kind::vector_field:
      return "an operator";
    case Type::Kind::game:
      return "a game";
    case Type::Kind::set:
      return "a set";
    case Type::Kind::definition:
      return "a def";
    case Type::Kind::unknown:
      break;
  }
  return "a value";
}

}  // namespace saddlecheck
