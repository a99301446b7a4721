#include "saddlecheck/report/evidence_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "saddlecheck/claim/formal/written_proof.hpp"
#include "saddlecheck/language/claim_file.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/report/terminal.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

constexpr std::size_t longest_formula = 4000;
constexpr std::size_t longest_fraction = 60;

// Its own backticks would end it early.
std::string formula(std::string text) {
  std::ranges::replace(text, '`', '\'');
  return "`" + abbreviate(text, longest_formula) + "`";
}

// From "line 12: check a <= b" or "line 12: assume label: a <= b".
std::string comparison_in(std::string text) {
  // A class follows a colon too.
  constexpr std::string_view invariant = ": invariant ";
  if (const std::size_t at = text.find(invariant); at != std::string::npos)
    return formula(text.substr(at + invariant.size()));
  for (std::size_t colon = 0; (colon = find_unquoted(text, ":")) != std::string::npos;) text.erase(0, colon + 1);
  text.erase(0, text.find_first_not_of(' '));
  for (const std::string_view keyword : {"check ", "assume "}) {
    if (text.starts_with(keyword)) text.erase(0, keyword.size());
  }
  return formula(text);
}

// "  at 1:  gradient -1/2,  value 0", with the words set apart from the numbers.
std::string row_of_answers(const std::string& line) {
  std::string prose;
  for (std::size_t start = line.find_first_not_of(' '); start < line.size();) {
    const std::size_t end = std::min(line.find("  ", start), line.size());
    const std::size_t stop = end < line.size() ? end - 1 : end;  // before the colon or comma
    const std::size_t number = std::min(line.find(' ', start), stop);
    prose +=
        line.substr(start, number - start) + " " + formula(line.substr(number, stop - number)) + line.substr(stop, 2);
    start = line.find_first_not_of(' ', end);
  }
  return prose;
}

class Writer {
 public:
  Writer(std::string heading, std::size_t most_lines) : evidence_text_{std::move(heading)}, most_lines_(most_lines) {}

  EvidenceText take() && { return std::move(evidence_text_); }

  void say(const std::string& text) { evidence_text_.lines.push_back({{text}}); }
  void item(const std::string& text) { evidence_text_.lines.push_back({{text}, true}); }

  void overrides(const Overrides& used) {
    std::vector<std::string> values;
    for (const auto& [name, value] : used.fixed.record()) values.push_back(formula(name + " = " + to_string(value)));
    if (!values.empty()) say("Here " + join(values) + ".");
    if (used.scale) say("Each right side is scaled by " + formula(to_string(*used.scale)) + ".");
  }

  void objects(const std::vector<ShownObject>& shown) {
    for (std::size_t i = 0; i < shown.size(); ++i) {
      if (evidence_text_.lines.size() > most_lines_) return item(fmt::format("and {} more objects.", shown.size() - i));
      std::istringstream lines(shown[i].text);
      std::string line;
      std::getline(lines, line);
      const bool is_table = line.starts_with("any member");
      const bool is_phrase = shown[i].name.find(' ') != std::string::npos && line.empty();
      item(is_phrase  ? shown[i].name + ":"
           : is_table ? formula(shown[i].name) + ", " + line
                      : formula(shown[i].name + " = " + line));
      while (std::getline(lines, line)) item(is_table ? row_of_answers(line) : formula(line));
    }
  }

  void counterexample(const Evidence& evidence, const Violation& violation) {
    if (!evidence.objects.empty()) say("Take");
    objects(evidence.objects);
    const std::string check = evidence.check.substr(0, find_unquoted(evidence.check, "; given "));
    const std::string pass = violation.occurrence > 0 ? fmt::format(" in pass {}", violation.occurrence + 1) : "";
    if (evidence.check.ends_with(answers_on_trust)) say("The program's recorded answers are taken on trust.");
    const std::string named = evidence.certificate.source ? comparison_in(check) : "the part “" + check + "”";
    say("Every hypothesis is met, and " + named + " fails" + pass +
        (violation.relation == Relation::holds ? "." : ":"));
    if (violation.relation == Relation::holds) return;
    // The verifier has turned a >= around, and an equality has no smaller side.
    const bool is_turned = evidence.certificate.source && (find_unquoted(check, ">") != std::string::npos ||
                                                           find_unquoted(check, "≥") != std::string::npos);
    const int digits = digits_to_separate(violation.left, violation.right);
    item("the left side " + side(is_turned ? violation.right : violation.left, digits) + ",");
    item("the right side " + side(is_turned ? violation.left : violation.right, digits) + ".");
  }

  void proof(const std::vector<ProvedCase>& cases) {
    const std::size_t terms = terms_in(cases);
    if (is_induction(cases)) say("The proof is by induction.");
    if (terms > most_lines_) return say(fmt::format("It has about {} terms; saddlecheck explain prints them.", terms));
    for (const WrittenCase& written : write_out(cases)) {
      if (!written.obligation.empty()) say("This part is for " + written.obligation + ".");
      if (!written.values.empty())
        say("For " + formula(written.values) + (written.goals.empty() ? " nothing is claimed." : ":"));
      if (!written.definitions.empty()) say("Let");
      for (const auto& [name, value] : written.definitions) item(formula(join({name, value}, " = ")));
      for (const WrittenGoal& goal : written.goals) derivation(goal);
    }
  }

 private:
  static std::string side(const Real& x, int digits) {
    if (x.is_exact() && to_string(x).size() <= longest_fraction) return "is " + formula(to_string(x));
    return "lies between " + formula(to_decimal(x, digits, Rounding::down)) + " and " +
           formula(to_decimal(x, digits, Rounding::up));
  }

  void derivation(const WrittenGoal& goal) {
    if (goal.inequalities.empty() && goal.squares.empty())
      return say("The two sides of " + comparison_in(goal.check) + " are equal.");
    const std::string times = goal.multiplier.empty() ? "" : ", times " + formula(goal.multiplier) + ",";
    say((goal.multiplier == "0" || goal.slack == "-1"
             ? "No instance gets here, or these terms would add up to too little. None of them is negative"
             : "The slack of " + comparison_in(goal.check) + times +
                   " is the sum of these terms, none of which is negative") +
        (goal.is_in_expectation ? " in expectation" : "") +
        (goal.is_exact ? ":" : " (numbers are shown to ten digits):"));
    for (const auto& [name, weight, statement] : goal.inequalities)
      item(formula(weight) + " times the slack of " + comparison_in(statement) + " (" + name + ");");
    for (const auto& [weight, vector] : goal.squares)
      item(formula(vector.empty() ? weight : fmt::format("{} * sqnorm({})", weight, vector)) + ";");
    evidence_text_.lines.back().prose.text.back() = '.';
  }

  EvidenceText evidence_text_;
  std::size_t most_lines_;
};

}  // namespace

Prose statement_of_file(const Claim& claim) {
  const Program& program = dynamic_cast<const ClaimFile&>(claim).program();
  const auto listed = [&](Op op) {
    std::vector<std::string> formulas;
    for (const Instruction& in : program.code) {
      const std::string next = in.op == op ? comparison_in(program.relations[in.extra].text) : "";
      if (!next.empty() && std::ranges::count(formulas, next) == 0) formulas.push_back(next);
    }
    return join(formulas, " and ");
  };
  const std::string assumptions = listed(Op::assume);
  return {listed(Op::check) + (assumptions.empty() ? "" : ", given " + assumptions)};
}

Article article_about(const Subject& subject, const std::string& topic, std::vector<Prose> findings,
                      std::vector<Plot> plots, Table table) {
  const ClaimInfo& info = subject.claim->info();
  return {topic + ": " + info.id,
          subject.statement,
          std::move(findings),
          std::move(plots),
          std::move(table),
          "Claim file",
          info.source ? render_source(*info.source) : ""};
}

std::string plain_lines(const std::vector<Prose>& lines) {
  std::string text;
  for (const Prose& line : lines) text += line.text + "\n";
  std::erase(text, '`');
  return text;
}

std::optional<EvidenceText> evidence_text_of(const Result& result, std::size_t most_lines) {
  if (!result.evidence && result.trouble.empty()) return std::nullopt;
  Writer writer(!result.evidence         ? "Instance at fault"
                : result.evidence->proof ? "Proof"
                                         : "Counterexample",
                most_lines);
  writer.overrides(result.provenance.overrides);
  writer.objects(result.trouble);
  if (result.evidence && result.evidence->proof) writer.proof(*result.evidence->proof);
  if (result.evidence && result.evidence->violation)
    writer.counterexample(*result.evidence, *result.evidence->violation);
  return std::move(writer).take();
}

}  // namespace saddlecheck
