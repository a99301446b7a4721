#include "saddlecheck/engine/find/potential_terms.hpp"

#include <fmt/format.h>

#include "saddlecheck/engine/find/requirements.hpp"

namespace saddlecheck {
namespace {

using Kind = Expression::Kind;
using Carried = Program::Carried::Kind;
using Texts = std::vector<std::string>;

constexpr std::size_t most_terms = 240;

void include(Texts& texts, const std::string& text) {
  if (std::ranges::count(texts, text) == 0) texts.push_back(text);
}

// An expectation over noise is a value of its own, and its products are those of the number inside it.
const std::vector<FormalNumber::Product>& products_in(const FormalNumber& number, const FormalProgram& program) {
  for (const Combination::Term& term : number.values.terms()) {
    if (program.expectations.contains(term.index)) return program.expectations.at(term.index).of.products;
  }
  return number.products;
}

class TermMaker {
 public:
  TermMaker(const OpenLoop& loop, const Trials& trials) : loop_(loop), trials_(trials) {
    for (const Expression& goal : loop.goals) in_goals_.merge(names_in(goal));
  }

  // The state is the points that have a start or stand in a check. The others hold what the last pass computed.
  Texts terms(bool has_last_pass) && {
    Texts moving = loop_.carried(Carried::point);
    std::erase_if(moving, [&](const std::string& name) {
      return !has_last_pass && !loop_.starts.contains(name) && !in_goals_.contains(name);
    });
    add_vectors(fixed_points(moving), true);
    add_vectors(moving, false);
    add_questions(moving);
    add_vectors(answers_, false);
    Texts all;
    for (const std::string& vector : vectors_) all.push_back("sqnorm(" + vector + ")");
    all.insert(all.end(), values_.begin(), values_.end());
    for (const std::string& name : loop_.carried(Carried::number)) {
      if (loop_.starts.contains(name)) all.push_back(name);
    }
    all.emplace_back("1");
    for (std::size_t j = 0; j < vectors_.size(); ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        const std::string product = fmt::format("dot({}, {})", vectors_[i], vectors_[j]);
        if (can_state(product)) all.push_back(product);
      }
    }
    return all;
  }

 private:
  bool can_state(const std::string& number) const { return loop_.can_state("0 <= " + loop_.expected(number), trials_); }

  // A point is measured from an anchor, such as the solution, if it moves with the origin. A gradient does not.
  void add_vectors(const Texts& points, bool may_be_anchors) {
    Texts squares;
    for (const std::string& point : points) squares.push_back(loop_.expected("sqnorm(" + point + ")"));
    const std::optional<FirstPass> pass = run_first_pass(loop_, squares, trials_);
    for (std::size_t k = 0; pass && k < points.size(); ++k) {
      const std::vector<FormalNumber::Product>& square = products_in(pass->values[k], pass->program);
      const Combination::Term origin = square.empty() ? Combination::Term{-1, 0} : square[0].a.terms().front();
      const bool is_position = origin.factor.is_same(1) && (may_be_anchors || anchors_.contains(origin.index));
      if (is_position && anchors_.try_emplace(origin.index, points[k]).second) continue;
      if (is_position) anchor_of_[points[k]] = anchors_.at(origin.index);
      include(vectors_, is_position ? points[k] + " - " + anchors_.at(origin.index) : points[k]);
    }
  }

  // A point from which nothing starts is the better anchor.
  Texts fixed_points(const Texts& moving) const {
    Texts points = loop_.fixed_points;
    std::stable_partition(points.begin(), points.end(), [&](const std::string& name) {
      return std::ranges::none_of(moving, [&](const std::string& one) {
        return loop_.starts.contains(one) && names_in(loop_.starts.at(one)).contains(name);
      });
    });
    return points;
  }

  void add_question(const std::string& oracle, bool is_function, const std::string& point, const std::string& anchor) {
    const std::string answer =
        is_function ? fmt::format("grad({}, {})", oracle, point) : fmt::format("{}({})", oracle, point);
    if (!can_state("sqnorm(" + answer + ")")) return;
    include(answers_, answer);
    if (is_function) include(values_, fmt::format("({0}({1}) - {0}({2}))", oracle, point, anchor));
  }

  // Each oracle at each point of the state, and where the body asks it about a formula in the state.
  void add_questions(const Texts& moving) {
    const NameSet state(moving.begin(), moving.end());
    for (const OracleKind kind : {OracleKind::function, OracleKind::vector_field}) {
      const auto is_asked = [&](const ClassSignature& of) { return of.kind == kind && of.name != "mirror_map"; };
      for (const std::string& oracle : loop_.drawn(is_asked)) {
        for (const std::string& point : moving) {
          if (anchor_of_.contains(point)) add_question(oracle, kind == OracleKind::function, point, anchor_of_[point]);
        }
        std::vector<Statement> body = loop_.loop.body;
        for_each_node(body, [&](const Expression& call) {
          const bool asks = kind == OracleKind::function
                                ? call.text == "grad" && call.parts.size() == 2 && call.parts[0].text == oracle
                                : call.text == oracle;
          if (call.kind != Kind::call || !asks) return;
          NameSet read = names_in(call.parts.back());
          std::erase_if(read, [&](const std::string& name) { return !loop_.changed.contains(name); });
          if (!read.empty() && std::ranges::includes(state, read) && anchor_of_.contains(*read.begin()))
            add_question(oracle, kind == OracleKind::function, text_of(call.parts.back()), anchor_of_[*read.begin()]);
        });
      }
    }
  }

  const OpenLoop& loop_;
  const Trials& trials_;
  NameSet in_goals_;
  Texts vectors_;
  Texts answers_;
  Texts values_;
  std::map<int, std::string> anchors_;  // by the leaf that stands for the origin of their space
  std::map<std::string, std::string> anchor_of_;
};

// The powers in the goals whose exponent counts the passes.
Texts geometric_weights(const OpenLoop& loop) {
  Texts weights;
  for (Expression goal : loop.goals) {
    for_each_node(goal, [&](const Expression& node) {
      if (node.kind == Kind::arithmetic && node.text == "^" && names_in(node.parts[1]).contains(loop.loop.name))
        include(weights, text_of(node));
    });
  }
  return weights;
}

}  // namespace

std::optional<FirstPass> run_first_pass(const OpenLoop& loop, const Texts& numbers, const Trials& trials) {
  Invariants lines;
  for (const std::string& number : numbers) lines.push_back("0 <= " + number);
  const std::shared_ptr<const ClaimFile> file = trials.load(loop.loop_with(lines));
  if (!file) return std::nullopt;
  RunOptions options{.overrides = {.fixed = trials.job().options.overrides.fixed}};
  const Job job{*file, options, trials.job().deadline, unmeasured};
  sdp::Effort effort{job, effort_for_a_guess};
  std::optional<FirstPass> pass;
  try {
    sdp::for_each_case(0, effort, [&](const FormalProgram& program) {
      if (program.obligations.empty() || program.obligations.back().kind != Obligation::Kind::first_pass ||
          program.goals.size() < numbers.size())
        return true;
      // A case in which a parameter is at an end of its range says less about the others.
      if (pass && program.region->solved().size() >= pass->program.region->solved().size()) return true;
      pass = {program, {}};
      for (const Goal& goal : std::span(program.goals).last(numbers.size())) pass->values.push_back(goal.right);
      return true;
    });
  } catch (const OutOfReach&) {
    // The step may be out of reach with these lines, and the first pass comes before it.
  }
  return pass;
}

std::vector<Texts> potential_templates(const OpenLoop& loop, const Trials& trials) {
  const std::string& t = loop.loop.name;
  const Texts geometric = geometric_weights(loop);
  std::vector<Texts> weight_lists{geometric};
  if (geometric.empty()) weight_lists = {{t}, {t, t + "^2"}};
  if (const Texts carried = loop.weights(); !carried.empty()) weight_lists.insert(weight_lists.begin(), carried);
  std::vector<Texts> templates;
  for (const bool has_last_pass : {false, true}) {
    const Texts terms = TermMaker(loop, trials).terms(has_last_pass);
    for (const Texts& weights : weight_lists) {
      Texts all;
      for (const std::string& term : terms) {
        all.push_back(term);
        if (weights == geometric && overlap(names_in(expression_in(term)), loop.changed)) continue;
        for (const std::string& weight : weights)
          all.push_back(term == "1" ? weight : fmt::format("{} * {}", weight, term));
      }
      if (all.size() <= most_terms && std::ranges::count(templates, all) == 0) templates.push_back(std::move(all));
    }
  }
  return templates;
}

}  // namespace saddlecheck
