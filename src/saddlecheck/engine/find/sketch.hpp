// A claim file with unknowns: `find`, `any_quadratic`, `minimize` and `maximize`. docs/unknowns.md describes them.
//
// It cannot be run. It writes itself out as an ordinary claim, with a number or an open parameter for each unknown.
#pragma once

#include "saddlecheck/claim/claim.hpp"
#include "saddlecheck/claim/formal/region.hpp"
#include "saddlecheck/engine/find/syntax_tools.hpp"

namespace saddlecheck {

inline constexpr int max_unknowns = 500;

// For each unknown its value, if it has been chosen.
using Choice = std::vector<std::optional<Real>>;
inline bool is_complete(const Choice& choice) { return std::ranges::all_of(choice, &std::optional<Real>::has_value); }

class Sketch final : public Claim {
 public:
  struct Objective {
    int unknown;
    int sign;  // 1 to minimise, and -1 to maximise
  };
  // A name of a `find`. Its unknowns follow one another, row by row.
  struct Declared {
    std::string name;
    int first;
    int rows = 0;     // 0 for a number
    int columns = 0;  // 0 for a number or a vector
    // The name on which a vector's size depends, and its value.
    std::optional<std::pair<std::string, Real>> length = {};

    int count() const { return std::max(rows, 1) * std::max(columns, 1); }
  };

  // A name in `fixed` is no unknown. Throws `InputError` with a position.
  Sketch(Source source, Datum fixed);

  const Source& source() const { return source_; }
  const Datum& fixed() const { return fixed_; }
  const std::vector<Span>& ranges() const { return ranges_; }
  const std::vector<Declared>& declared() const { return declared_; }
  const std::optional<Objective>& objective() const { return objective_; }
  // Whether it is a coefficient of an `any_quadratic`.
  bool is_coefficient(int unknown) const;

  // Unknowns with no value are its first parameters, in order. A term of weight 0 is left out, unless `asks_all`: the
  // question in it may be of use to a proof.
  std::string text_with(const Choice& choice, bool asks_all = false) const;
  // The assignments of the names whose unknowns have values, if any of them has.
  std::vector<std::string> lines_with(const Choice& choice) const;
  // By name. Every unknown must have a value.
  Datum values_of(const Choice& choice) const;

  const ClaimInfo& info() const override { return info_; }
  void run(Case<double>& /*c*/) const override { refuse(); }
  void run(Case<Real>& /*c*/) const override { refuse(); }
  std::optional<Names> names() const override { return names_; }

 private:
  // A stretch of the text that gives way to the unknowns from `first` on.
  struct Gap {
    enum class Kind { find, quadratic, objective };

    Kind kind;
    std::size_t at;
    std::size_t end;
    int first = 0;
    std::vector<std::string> terms = {};  // the names of a `find`, or what each coefficient multiplies
    bool needs_brackets = true;
  };

  [[noreturn]] void refuse() const;

  // sketch_reader.cpp
  void read_find(std::span<const Statement> statements, std::size_t place);
  void read_objective(const Statement& statement);
  void read_quadratic(std::span<const Statement> statements, const Expression& call, const Program& plain);
  void add_unknowns(int count, const Span& range, std::size_t at);

  // sketch.cpp
  std::string open_name(int unknown) const;
  std::string assignments(const Gap& gap, const Choice& choice) const;
  std::string quadratic(const Gap& gap, const Choice& choice, bool asks_all) const;

  Source source_;
  Datum fixed_;
  ClaimInfo info_;
  Names names_;
  std::vector<Span> ranges_;
  std::vector<Declared> declared_;
  std::vector<Gap> gaps_;  // in the order of the text
  std::optional<Objective> objective_;
  std::string open_stem_;  // of the names of open unknowns
};

// A `Sketch` if the text has unknowns, and otherwise a `ClaimFile` that has not yet been run.
std::shared_ptr<const Claim> load_claim_or_sketch(Source source, const Datum& fixed);

}  // namespace saddlecheck
