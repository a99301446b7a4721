// What is known about a value before the claim runs: its kind, and which vectors must share its size.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "saddlecheck/language/program.hpp"

namespace saddlecheck {

struct Type {
  enum class Kind {
    number,
    vector,
    matrix,
    function,
    vector_field,
    game,
    set,
    definition,
    unknown,  // settled when the claim runs: an external answer, or a name that a later pass of a loop assigns
  };
  enum class Many { no, list, sequence };

  Kind kind = Kind::number;
  int space = -1;         // a vector's size, a matrix's rows, or the points that an oracle takes
  int second_space = -1;  // a matrix's columns, or a game's y
  Many many = Many::no;

  bool is(Kind wanted) const { return many == Many::no && kind == wanted; }
  bool may_be(Kind wanted) const { return is(wanted) || is(Kind::unknown); }
  bool is_numeric() const { return is(Kind::number) || is(Kind::vector) || may_be(Kind::matrix); }
  bool can_be_scaled() const { return is(Kind::function) || is(Kind::vector_field) || is(Kind::game); }
  Type element() const { return {kind, space, second_space}; }
};

Type::Kind kind_of(OracleKind oracle);

// Sizes, as a union-find forest: two vectors that meet have their spaces joined.
class Spaces {
 public:
  struct Size {
    int place = no_register;  // the register that holds it, if anything fixes it
    std::optional<std::int64_t> constant = {};
  };

  int add(Size size);
  int add() { return add({}); }
  int root(int space) const;
  const Size& size(int space) const { return nodes_[root(space)].size; }
  // False, and nothing is joined, if both have constant sizes that differ.
  bool join(int a, int b);

  // "a vector of 3"
  std::string describe(const Type& type) const;

 private:
  struct Node {
    int parent;
    int rank;
    Size size;
  };
  std::vector<Node> nodes_;
};

}  // namespace saddlecheck
