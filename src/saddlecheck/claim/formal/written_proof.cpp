#include "saddlecheck/claim/formal/written_proof.hpp"

#include <algorithm>
#include <set>

#include "saddlecheck/claim/formal/argument_text.hpp"
#include "saddlecheck/claim/formal/case_text.hpp"
#include "saddlecheck/claim/formal/formal_oracle.hpp"
#include "saddlecheck/claim/formal/phrase.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

using Definition = WrittenCase::Definition;

// Each leaf is its named vector less earlier leaves, so the last leaf can always be traded for a name.
Phrase by_names(const FormalProgram& program, FormalPoint point) {
  Phrase phrase;
  while (!point.is_zero()) {
    const Combination::Term last = point.terms().back();
    const NamedPoint& named = program.leaves[last.index];
    if (!last.factor.is_constant() || last.factor.is_never_zero()) phrase.terms.emplace_back(last.factor, named.name);
    point = point.without(last.index) - last.factor * named.point.without(last.index);
  }
  return phrase;
}

// The same for values, each of which came with an answer of an oracle.
Phrase by_names(const FormalProgram& program, FormalNumber number) {
  std::map<int, std::pair<std::string, const FormalNumber*>> answers;
  for (const FormalDraw& draw : program.draws) {
    const auto* oracle = std::get_if<std::shared_ptr<const FormalOracle>>(&draw.object);
    for (std::size_t k = 0; oracle != nullptr && k < (*oracle)->rows.size(); ++k) {
      const FormalOracle::Row& row = (*oracle)->rows[k];
      if (row.actual.f.values.is_zero()) continue;
      const std::string place = row.point + (row.second_point.empty() ? "" : ", " + row.second_point);
      answers.try_emplace(row.actual.f.values.terms().back().index, (*oracle)->name + "(" + place + ")", &row.actual.f);
    }
  }
  for (const Obligation& obligation : program.obligations) {
    for (const auto& [name, held] : obligation.state) {
      const auto* carried = std::get_if<FormalNumber>(&held);
      if (carried != nullptr && !carried->values.is_zero())
        answers.try_emplace(carried->values.terms().back().index, name, carried);
    }
  }
  Phrase phrase;
  while (!number.values.is_zero()) {
    const auto [index, factor] = number.values.terms().back();
    const auto answer = answers.find(index);
    phrase.terms.emplace_back(factor, answer != answers.end()                ? answer->second.first
                                      : program.extremes.contains(index)     ? program.extremes.at(index).name
                                      : program.expectations.contains(index) ? program.expectations.at(index).name
                                                                             : "value_" + std::to_string(index));
    if (answer != answers.end()) number = number - factor * *answer->second.second;
    number.values = number.values.without(index);
  }
  for (const auto& [factor, a, b] : number.products) {
    phrase = phrase +
             factor * (a.is_same(b) ? sqnorm(by_names(program, a)) : dot(by_names(program, a), by_names(program, b)));
  }
  return phrase + number.constant;
}

// Whether the text has this name as a whole word.
bool mentions(std::string_view text, std::string_view name) {
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (!is_in_word(at - 1) && !is_in_word(at + name.size())) return true;
  }
  return false;
}

class CaseWriter {
 public:
  CaseWriter(const ProvedCase& proved, std::vector<RationalFunction>& named)
      : proved_(proved), program_(proved.program), region_(*proved.program.region), named_(named) {}

  WrittenCase run(bool bounds_ratio) && {
    WrittenCase written{.values = describe_values(program_, proved_.path),
                        .obligation = describe_obligations(program_)};
    define_parameters_and_points();
    for (std::size_t k = 0; k < proved_.goals.size(); ++k) {
      const bool is_ratio = bounds_ratio && program_.ending == FormalProgram::Ending::finished;
      if (is_ratio && program_.goals[k].is_identity) continue;
      WrittenGoal& goal =
          written.goals.emplace_back(write_goal(program_.goals[k], proved_.goals[k].identity, proved_.derivations[k]));
      const std::optional<Real>& ratio = proved_.goals[k].ratio;
      if (is_ratio) goal.slack = ratio ? to_string(*ratio) + " * right - left" : "-right";
      goal.is_strict &= !is_ratio;
      if (const std::shared_ptr<const Argument>& argument = proved_.goals[k].argument) {
        goal.argument =
            lines_of(*argument, lemma_for(program_, target_of(program_.goals[k], is_ratio, ratio), goal.is_strict));
        noted(join(goal.argument));
      }
    }
    written.definitions = used_definitions();
    return written;
  }

 private:
  void define_parameters_and_points() {
    for (std::size_t k = 0; k < program_.parameters.size(); ++k) {
      const Parameter& parameter = program_.parameters[k];
      const std::string& name = region_.variables()[k].name;
      if (parameter.kind == Parameter::Kind::drawn || parameter.text == name) continue;
      definitions_.push_back(
          {name, parameter.text.empty() ? to_string(by_names(program_, parameter.number)) : parameter.text});
    }
    for (const auto& [index, extreme] : program_.extremes) {
      std::vector<std::string> entries;
      for (const FormalNumber& entry : extreme.entries) entries.push_back(to_string(by_names(program_, entry)));
      definitions_.push_back({extreme.name, (extreme.is_max ? "max(" : "min(") + join(entries) + ")"});
    }
    for (const auto& [index, mean] : program_.expectations)
      definitions_.push_back({mean.name, "expect(" + to_string(by_names(program_, mean.of)) + ")"});
    for (const auto& [name, point] : program_.queries) {
      Phrase formula = by_names(program_, point);
      std::ranges::reverse(formula.terms);
      definitions_.push_back({name, to_string(formula)});
    }
  }

  // Each comes after those that it uses.
  std::vector<Definition> used_definitions() const {
    std::vector<Definition> used;
    std::set<std::string> met;
    const auto visit = [&](const auto& self, const std::string& text) -> void {
      for (const Definition& definition : definitions_) {
        if (!mentions(text, definition.name) || !met.insert(definition.name).second) continue;
        self(self, definition.formula);
        used.push_back(definition);
      }
    };
    visit(visit, all_text_);
    return used;
  }

  const std::string& noted(const std::string& text) {
    all_text_ += " " + text;
    return text;
  }

  Coefficient value_of(const Multivariate& p, const Identity& identity) const {
    return {substitute(p, [&](int k) { return identity.quantities[k]; }), program_.region};
  }

  // A sum is left in terms of the quantities, since that shows its sign.
  std::string text_of(const Multivariate& p, const Identity& identity) {
    if (p.terms().size() <= 1) return to_string(value_of(p, identity));
    return "(" + to_string(p, [&](int k) { return name_of(identity.quantities[k]); }) + ")";
  }

  std::string name_of(const RationalFunction& quantity) {
    std::string formula = region_.text_of(quantity);
    if (formula.find(' ') == std::string::npos && formula.find('^') == std::string::npos && formula[0] != '-')
      return formula;
    const auto index = std::ranges::find(named_, quantity) - named_.begin();
    if (index == std::ssize(named_)) named_.push_back(quantity);
    definitions_.push_back({"w_" + std::to_string(index + 1), formula});
    return definitions_.back().name;
  }

  std::string statement_of(const Fact& fact) {
    const std::string statement = fact.statement ? fact.statement() : "";
    return !statement.empty() ? statement
                              : to_string(by_names(program_, fact.slack)) + (fact.is_equality ? " == 0" : " >= 0");
  }

  WrittenGoal write_goal(const Goal& goal, const Identity& identity, const Derivation& derivation) {
    WrittenGoal written{goal.name + (goal.is_squared ? ", squared" : "")};
    written.is_strict = goal.is_strict;
    written.is_in_expectation = program_.is_random;
    for (const auto& [index, extreme] : program_.extremes) {
      if (mentions(goal.name, extreme.name)) noted(extreme.name);
    }
    if (program_.ending == FormalProgram::Ending::undefined) written.slack = "-1";
    if (identity.multiplier != 1) written.multiplier = noted(text_of(identity.multiplier, identity));
    auto balanced = derivation.weights.begin();
    for (const auto& [index, weight, root] : identity.uses) {
      const Fact& fact = program_.facts[index];
      written.is_exact &= weight || balanced->value->is_exact();
      const std::string text = !weight ? to_string(*(balanced++)->value)
                               : root.terms().size() <= 1
                                   ? text_of(*weight * root * root, identity)
                                   : text_of(*weight, identity) + " * " + text_of(root, identity) + "^2";
      written.inequalities.push_back({fact.name, noted(text), noted(statement_of(fact))});
    }
    for (const auto& [weight, shares] : identity.squares) {
      if (shares.size() == 1 && shares.contains(unit_leaf)) {
        const Multivariate& root = shares.at(unit_leaf);
        const std::string text = root.terms().size() <= 1
                                     ? text_of(weight * root * root, identity)
                                     : text_of(weight, identity) + " * " + text_of(root, identity) + "^2";
        written.squares.push_back({noted(text), ""});
        continue;
      }
      FormalPoint vector;
      for (const auto& [leaf, share] : shares) vector = vector + value_of(share, identity) * FormalPoint::unit(leaf);
      written.squares.push_back({noted(text_of(weight, identity)), noted(to_string(by_names(program_, vector)))});
    }
    for (const Square& square : derivation.squares) {
      const bool is_constant = square.vector.terms().back().index == unit_leaf;
      written.squares.push_back(
          {noted(to_string(square.weight)), is_constant ? "" : noted(to_string(by_names(program_, square.vector)))});
      written.is_exact &= square.weight.is_exact();
    }
    return written;
  }

  const ProvedCase& proved_;
  const FormalProgram& program_;
  const Region& region_;
  std::vector<RationalFunction>& named_;
  std::vector<Definition> definitions_;
  std::string all_text_;
};

}  // namespace

std::vector<WrittenCase> write_out(const std::vector<ProvedCase>& cases, bool bounds_ratio) {
  const KeepExact exact;
  std::vector<WrittenCase> written;
  std::vector<RationalFunction> named;
  std::map<std::string, std::set<std::string>> formulas;
  for (const ProvedCase& proved : cases) {
    for (const auto& [name, formula] : written.emplace_back(CaseWriter(proved, named).run(bounds_ratio)).definitions)
      formulas[name].insert(formula);
  }
  std::set<std::string> given;
  std::string obligation;
  for (WrittenCase& one : written) {
    if (std::exchange(obligation, one.obligation) == one.obligation) one.obligation.clear();
    std::erase_if(one.definitions, [&](const Definition& definition) {
      const bool is_common = std::ranges::none_of(formulas, [&](const auto& other) {
        return other.second.size() > 1 && (other.first == definition.name || mentions(definition.formula, other.first));
      });
      return is_common && !given.insert(definition.name).second;
    });
  }
  return written;
}

bool is_induction(const std::vector<ProvedCase>& cases) {
  return std::ranges::any_of(cases, [](const ProvedCase& one) { return !one.program.obligations.empty(); });
}

std::size_t terms_in(const std::vector<ProvedCase>& cases) {
  std::size_t terms = 0;
  for (const ProvedCase& proved : cases) {
    for (std::size_t k = 0; k < proved.goals.size(); ++k) {
      const Identity& identity = proved.goals[k].identity;
      terms += identity.uses.size() + identity.squares.size() + proved.derivations[k].squares.size() + 1;
      if (proved.goals[k].argument) terms += moves_in(*proved.goals[k].argument);
    }
  }
  return terms;
}

}  // namespace saddlecheck
