#include "saddlecheck/engine/run/trace.hpp"

#include <fmt/core.h>

#include <map>

#include "saddlecheck/language/compile/compile.hpp"
#include "saddlecheck/language/numeric_world.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

class TraceBuilder {
 public:
  void put(std::size_t row, const std::string& column, const Real& value) {
    const auto [entry, is_new] = places_.try_emplace(column, trace_.columns.size());
    if (is_new) trace_.columns.push_back(column);
    trace_.rows.resize(std::max(trace_.rows.size(), row + 1));
    trace_.rows[row].resize(trace_.columns.size());
    trace_.rows[row][entry->second] = value;
  }

  void put(std::size_t row, const std::string& name, const Value<Real>& value) {
    if (value.shape == Shape::sequence && !value.items.empty()) return put(row, name, value.items[value.columns]);
    for (int i = 0; value.is_numeric() && i < value.count(); ++i) {
      // Too few bits would leave digits in doubt.
      if (log2_width(value.entry(i)) > std::max(log2_magnitude(value.entry(i)) - 64, -200.0))
        throw Undecided("a value is too wide to show");
      const std::string index = value.shape == Shape::matrix
                                    ? fmt::format("[{},{}]", i / value.columns + 1, i % value.columns + 1)
                                : value.shape == Shape::vector ? fmt::format("[{}]", i + 1)
                                                               : "";
      put(row, name + index, value.entry(i));
    }
  }

  void put(std::size_t row, const std::string& name, const Datum& object) {
    if (object.is_record()) {
      for (const Field& field : object.record()) put(row, name + "." + field.name, field.value);
    } else if (object.is_list()) {
      for (std::size_t i = 0; i < object.list().size(); ++i)
        put(row, fmt::format("{}[{}]", name, i + 1), object.list()[i]);
    } else if (object.is_number() || object.text().find_first_not_of("+-0123456789/.e") == std::string::npos) {
      put(row, name, object.exact());
    }
  }

  Trace finish() && {
    for (auto& row : trace_.rows) row.resize(trace_.columns.size());
    return std::move(trace_);
  }

 private:
  Trace trace_;
  std::map<std::string, std::size_t> places_;
};

// A list as long as the number of rounds has one entry a round.
Trace trace_of_objects(const Instance& instance) {
  const Datum* const rounds = instance.find("T");
  TraceBuilder builder;
  for (const auto& [name, object] : instance.record()) {
    const bool is_per_round = rounds != nullptr && object.is_list() && std::ssize(object.list()) == rounds->integer() &&
                              !object.list().front().is_number() && !object.list().front().is_text();
    for (std::size_t t = 1; is_per_round && t <= object.list().size(); ++t) builder.put(t, name, object.list()[t - 1]);
    if (!is_per_round) builder.put(0, name, object);
  }
  return std::move(builder).finish();
}

}  // namespace

Trace trace_of(const Certificate& certificate) {
  if (!certificate.source) return trace_of_objects(certificate.instance);
  const Program program = compile({certificate.id, *certificate.source}, {certificate.overrides.fixed, true});
  return with_enough_precision([&] {
    TraceBuilder builder;
    std::size_t row = 0;
    const RunHooks<Real> hooks{.snapshot = [&](const Registers<Real>& registers) {
      for (const Program::Variable& variable : program.variables)
        builder.put(row, variable.name, registers[variable.place]);
      ++row;
    }};
    Registers<Real> registers = load_registers<Real>(program);
    Case<Real> c(certificate.overrides, certificate.instance, {.last_attempt = true});
    run_case(program, registers, c, hooks);
    return std::move(builder).finish();
  });
}

}  // namespace saddlecheck
