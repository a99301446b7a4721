#include "saddlecheck/language/operations.hpp"

#include <algorithm>
#include <stdexcept>

namespace saddlecheck {

void fail_family(Op op) {
  throw std::logic_error("the operation '" + std::string(operation(op).name) + "' is of another family");
}

bool Builtin::takes(std::size_t arguments) const {
  const auto commas = static_cast<std::size_t>(std::ranges::count(parameters, ','));
  return parameters.ends_with("...") ? arguments >= commas : arguments == commas + 1;
}

std::string Builtin::usage() const { return std::string(name) + "(" + std::string(parameters) + ")"; }

const std::vector<Operation>& operations() {
#define ROW(name, carriers, ...) {Op::name, #name, carriers, {__VA_ARGS__}},
#define ROWS_OF(family, Enum, ROWS) ROWS(ROW)
  static const std::vector<Operation> table{SADDLECHECK_FAMILIES(ROWS_OF)};
  return table;
}

const Operation& operation(Op op) { return operations().at(static_cast<std::size_t>(op)); }

bool is_arithmetic(Op op) {
  const Family family = family_of(op);
  return family == Family::binary || family == Family::unary || family == Family::array;
}

bool updates_in_place(Op op) { return op == Op::append || op == Op::set_index || op == Op::put_entry; }

std::optional<Op> joined_by(Op op) {
  if (op == Op::sum) return Op::add;
  if (op == Op::least) return Op::minimum;
  if (op == Op::greatest) return Op::maximum;
  return std::nullopt;
}

}  // namespace saddlecheck
