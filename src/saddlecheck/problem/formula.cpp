#include "saddlecheck/problem/formula.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

using Kind = Formula::Kind;

struct Formula::Node {
  Kind kind = Kind::number;
  std::vector<Formula> operands;
  Real number;
  int index = 0;
  bool has_variables = false;
  bool is_total = true;  // defined everywhere, so that multiplying by 0 hides no error
};

namespace {

// The result of an operation on exact numbers, if it exists and is exact.
std::optional<Real> folded(Kind kind, const Formula& a, const Formula& b) {
  if (a.kind() != Kind::number || b.kind() != Kind::number) return std::nullopt;
  try {
    Real value = compute(kind, a.number(), b.number());
    return value.is_exact() ? std::optional(std::move(value)) : std::nullopt;
  } catch (const Undefined&) {
    return std::nullopt;
  } catch (const Undecided&) {
    return std::nullopt;
  }
}

std::optional<std::int64_t> whole_number(const Formula& f) {
  return f.kind() == Kind::number ? f.number().as_integer() : std::nullopt;
}

Real enclosed_sign(const Real& x) {
  const int least = is_less(0, x) == Truth::yes ? 1 : is_less_equal(0, x) == Truth::yes ? 0 : -1;
  const int largest = is_less(x, 0) == Truth::yes ? -1 : is_less_equal(x, 0) == Truth::yes ? 0 : 1;
  return hull(least, largest);
}
double enclosed_sign(double x) { return sign(x); }

// `weight` times the derivative of `part` in its operand number `which`.
Formula chain_rule(const Formula& weight, const Formula& part, std::size_t which) {
  const Formula& a = part.operands().front();
  const Formula& b = part.operands().back();
  const bool first = which == 0;
  switch (part.kind()) {
    case Kind::negate:
      return -weight;
    case Kind::sqrt:
      return weight / (2 * part);
    case Kind::exp:
      return weight * part;
    case Kind::log:
      return weight / a;
    case Kind::sin:
      return weight * cos(a);
    case Kind::cos:
      return -(weight * sin(a));
    case Kind::tanh:
      return weight * (1 - pow(part, 2));
    case Kind::abs:
      return weight * sign(a);
    case Kind::add:
      return weight;
    case Kind::subtract:
      return first ? weight : -weight;
    case Kind::multiply:
      return weight * (first ? b : a);
    case Kind::divide:
      return first ? weight / b : -(weight * a / pow(b, 2));
    case Kind::power:
      return first ? weight * b * pow(a, b - 1) : weight * part * log(a);
    case Kind::min:
      return weight * (1 + sign(first ? b - a : a - b)) / 2;
    case Kind::max:
      return weight * (1 + sign(first ? a - b : b - a)) / 2;
    default:
      return 0;
  }
}

class Printer {
 public:
  Printer(const std::vector<std::string>& names, std::size_t limit) : names_(names), limit_(limit) {}

  std::string print(const Formula& f) {
    write(f, sum, 0);
    return is_cut_ ? text_ + "..." : text_;
  }

 private:
  enum Binding { sum, product, negation, power, atom };

  static Binding binding_of(const Formula& f) {
    switch (f.kind()) {
      case Kind::add:
      case Kind::subtract:
        return sum;
      case Kind::multiply:
      case Kind::divide:
        return product;
      case Kind::negate:
        return negation;
      case Kind::power:
        return power;
      case Kind::number:
        return !f.number().as_integer() ? product : f.number() < 0 ? negation : atom;
      default:
        return atom;
    }
  }

  void append(const std::string& piece) {
    is_cut_ = is_cut_ || text_.size() > limit_;
    if (!is_cut_) text_ += piece;
  }

  void write(const Formula& f, int needed, std::size_t depth) {
    static constexpr std::array symbols{"",    "pi",   "",    "-",   "sqrt", "exp", "log", "sin", "cos", "tanh",
                                        "abs", "sign", " + ", " - ", "*",    "/",   "^",   "min", "max"};
    is_cut_ = is_cut_ || depth > limit_;
    if (is_cut_) return;
    const Binding binding = binding_of(f);
    const std::string symbol = symbols.at(static_cast<std::size_t>(f.kind()));
    if (binding < needed) append("(");
    if (f.kind() == Kind::number) {
      append(to_string(f.number()));
    } else if (f.operands().empty()) {
      append(f.kind() == Kind::variable ? names_.at(f.index()) : symbol);
    } else if (binding == negation) {
      append(symbol);
      write(f.operands()[0], power, depth + 1);
    } else if (binding == atom) {
      for (const Formula& operand : f.operands()) {
        append(&operand == f.operands().data() ? symbol + "(" : ", ");
        write(operand, sum, depth + 1);
      }
      append(")");
    } else {
      write(f.operands()[0], binding == power ? atom : binding, depth + 1);
      append(symbol);
      write(f.operands()[1], binding == power ? power : binding + 1, depth + 1);
    }
    if (binding < needed) append(")");
  }

  const std::vector<std::string>& names_;
  std::size_t limit_;
  std::string text_;
  bool is_cut_ = false;
};

}  // namespace

Formula::Formula(const Real& number) : node_(std::make_shared<Node>(Node{Kind::number, {}, number})) {}
Formula Formula::pi() { return join(Kind::pi, {}); }
Formula Formula::variable(int index) {
  return Formula(std::make_shared<Node>(Node{Kind::variable, {}, 0, index, true}));
}

Formula Formula::join(Kind kind, std::vector<Formula> operands) {
  Node node{kind, std::move(operands), 0};
  for (const Formula& operand : node.operands) {
    node.has_variables = node.has_variables || operand.has_variables();
    node.is_total = node.is_total && operand.node_->is_total;
  }
  const bool may_fail = kind == Kind::sqrt || kind == Kind::log || kind == Kind::divide ||
                        (kind == Kind::power && whole_number(node.operands[1]).value_or(-1) < 0);
  if (may_fail) node.is_total = false;
  return Formula(std::make_shared<Node>(std::move(node)));
}

Formula Formula::apply(Kind kind, const Formula& operand) {
  if (const auto value = folded(kind, operand, operand)) return *value;
  if (kind == Kind::negate && operand.kind() == Kind::negate) return operand.operands()[0];
  return join(kind, {operand});
}

Formula Formula::apply(Kind kind, const Formula& left, const Formula& right) {
  if (const auto value = folded(kind, left, right)) return *value;
  const bool is_additive = kind == Kind::add || kind == Kind::subtract;
  const bool is_multiplicative = kind == Kind::multiply || kind == Kind::divide || kind == Kind::power;
  if ((is_additive && right.is(0)) || (is_multiplicative && right.is(1))) return left;
  if (is_additive && left.is(0)) return kind == Kind::add ? right : -right;
  if (kind == Kind::multiply) {
    if (left.is(1)) return right;
    if ((left.is(0) || right.is(0)) && left.node_->is_total && right.node_->is_total) return 0;
  }
  if (kind == Kind::power) {
    if (right.is(0) && left.node_->is_total) return 1;
    // An even power of abs has no kink.
    if (left.kind() == Kind::abs && whole_number(right).value_or(1) % 2 == 0) return pow(left.operands()[0], right);
  }
  return join(kind, {left, right});
}

Kind Formula::kind() const { return node_->kind; }
const std::vector<Formula>& Formula::operands() const { return node_->operands; }
const Real& Formula::number() const { return node_->number; }
int Formula::index() const { return node_->index; }
bool Formula::has_variables() const { return node_->has_variables; }
bool Formula::is(int value) const { return whole_number(*this) == value; }

template <class S>
S compute(Kind kind, const S& a, const S& b) {
  switch (kind) {
    case Kind::negate:
      return -a;
    case Kind::sqrt:
      return sqrt(a);
    case Kind::exp:
      return exp(a);
    case Kind::log:
      return log(a);
    case Kind::sin:
      return sin(a);
    case Kind::cos:
      return cos(a);
    case Kind::tanh:
      return tanh(a);
    case Kind::abs:
      return abs(a);
    case Kind::sign:
      return enclosed_sign(a);
    case Kind::add:
      return a + b;
    case Kind::subtract:
      return a - b;
    case Kind::multiply:
      return &a == &b ? square(a) : a * b;
    case Kind::divide:
      return a / b;
    case Kind::power:
      return pow(a, b);
    case Kind::min:
      return min(a, b);
    case Kind::max:
      return max(a, b);
    default:
      throw std::logic_error("a leaf of a formula is not an operation");
  }
}

std::vector<Formula> parts_in_order(const std::vector<Formula>& formulas) {
  std::vector<Formula> order;
  std::unordered_set<const void*> seen;
  // Long sums are deep, so the walk keeps its own stack: each part, with how many of its operands are done.
  std::vector<std::pair<const Formula*, std::size_t>> stack;
  const auto enter = [&](const Formula& f) {
    if (seen.insert(f.identity()).second) stack.emplace_back(&f, 0);
  };
  for (const Formula& root : formulas) {
    for (enter(root); !stack.empty();) {
      auto& [part, done] = stack.back();
      if (done < part->operands().size()) {
        enter(part->operands()[done++]);
      } else {
        order.push_back(*part);
        stack.pop_back();
      }
    }
  }
  return order;
}

// Reverse accumulation: one pass gives every partial derivative.
std::vector<Formula> gradient(const Formula& f, int dimension) {
  std::vector<Formula> partials(dimension);
  std::unordered_map<const void*, Formula> weights{{f.identity(), 1}};
  std::vector<Formula> order = parts_in_order({f});
  std::ranges::reverse(order);
  for (const Formula& part : order) {
    const auto found = weights.find(part.identity());
    if (found == weights.end() || found->second.is(0)) continue;
    const Formula weight = found->second;
    if (part.kind() == Kind::variable && part.index() < dimension) partials[part.index()] += weight;
    for (std::size_t k = 0; k < part.operands().size(); ++k) {
      const Formula& operand = part.operands()[k];
      if (operand.has_variables()) weights[operand.identity()] += chain_rule(weight, part, k);
    }
  }
  return partials;
}

Formula substitute(const Formula& f, const std::vector<Formula>& values) {
  const auto leaf = [&](const Formula& part) { return part.kind() == Kind::variable ? values.at(part.index()) : part; };
  const auto operation = [](Kind kind, const Formula& a, const Formula& b) {
    return kind < Kind::add ? Formula::apply(kind, a) : Formula::apply(kind, a, b);
  };
  return interpret({f}, leaf, operation).front();
}

std::string to_string(const Formula& f, const std::vector<std::string>& names, std::size_t limit) {
  return Printer(names, limit).print(f);
}

#define INSTANTIATE(S) template S compute(Kind, const S&, const S&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
