// One run of a claim. The claim draws named objects from classes, and checks inequalities about them:
//
//   template <class S> void squares_are_positive(Case<S>& c) {
//     const S x = c.draw("x", reals<S>(-1, 1));
//     c.check_le("square", 0, x * x);
//   }
//
// Names of draws and checks must outlive the run, as string literals do.
#pragma once

#include <limits>
#include <optional>

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"

namespace saddlecheck {

// A class of objects. `generate` builds members; `contains` is the definition, and all that the verifier trusts.
// `read` throws `InputError` on data of the wrong shape. A class may add `show(object)`, a formula for people.
template <class Class, class S>
concept ObjectClass = requires(const Class& of, Choices<S>& choices, const Datum& datum,
                               const typename Class::Object& object) {
  { of.generate(choices) } -> std::same_as<typename Class::Object>;
  { of.read(datum) } -> std::same_as<typename Class::Object>;
  { of.write(object) } -> std::same_as<Datum>;
  { of.contains(object) } -> std::same_as<bool>;
  { of.describe() } -> std::convertible_to<std::string>;
};

// The user's changes to a claim: --set, --scale-bound and --check.
struct Overrides {
  Datum fixed = {};
  std::optional<Real> scale = {};
  std::string check = {};
};

// Where a case's objects come from: generators fed by choices, or a finished instance.
struct Draws {
  Draws(ChoiceSource& source) : choices(&source) {}
  Draws(const Instance& given) : instance(&given) {}

  ChoiceSource* choices = nullptr;
  const Instance* instance = nullptr;
};

// Unwinds a case that is outside the claim: an assumption fails, or an object is not in its class.
struct Rejected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Relation { less_equal, less, equal, holds };

struct Violation {
  std::string check;
  int occurrence;  // from 0, among the checks of this name
  Relation relation;
  Real left;
  Real right;
};

// How close the checks of one name came to failing. It guides the search, and decides nothing.
struct Score {
  static constexpr double none = -std::numeric_limits<double>::infinity();

  std::string_view check;
  bool is_inequality = false;
  int occurrences = 0;
  double excess = none;  // (left - right) / |right|
  double ratio = none;   // left / right, where right > 0
};
using Scores = ShortList<Score, 4>;

struct Findings {
  Scores scores;
  // Over `double`: the most by which a check clearly failed, and whether any is too close to call.
  double shortfall = 0;
  bool doubtful = false;
  // Over `Real`.
  std::optional<Violation> violation;
  int ties = 0;
  bool unsettled = false;
};

struct ShownObject {
  std::string name;
  std::string text;
};

struct Recording {
  Instance instance;
  std::vector<ShownObject> shown;
};

struct CaseOptions {
  Recording* recording = nullptr;
  // With no higher precision to come, an undecided check is noted instead of unwinding the case.
  bool last_attempt = false;
};

template <class S>
class Case {
 public:
  Case(const Overrides& overrides, Draws draws, CaseOptions options = {});

  template <ObjectClass<S> Class>
  typename Class::Object draw(std::string_view name, const Class& of) {
    return obtain(name, of, false);
  }
  // The next object of a sequence, such as this round's loss.
  template <ObjectClass<S> Class>
  typename Class::Object draw_next(std::string_view name, const Class& of) {
    return obtain(name, of, true);
  }

  // Prefer a class that builds its members: a failed assumption wastes the case.
  void assume(bool condition, std::string_view what = "an assumption");

  void check_le(std::string_view name, const S& left, const S& right);
  void check_lt(std::string_view name, const S& left, const S& right);
  void check_eq(std::string_view name, const S& left, const S& right);
  void check_eq(std::string_view name, const Vector<S>& left, const Vector<S>& right);
  // A yes-or-no fact. It gives search nothing to climb, and sends every case to `Real`.
  void check(std::string_view name, bool holds);

  // Rejects an instance with objects that the claim never drew.
  Findings finish() &&;

 private:
  struct Series {
    std::string_view name;
    int drawn = 0;
    bool repeats = false;
  };
  struct Given {
    const Datum* fixed = nullptr;
    const Datum* stored = nullptr;
  };

  template <class Class>
  typename Class::Object obtain(std::string_view name, const Class& of, bool repeats) {
    const Given given = begin_draw(name, repeats);
    const Datum* const fixed = given.fixed;
    const Datum* const stored = given.stored;
    const auto member = [&](typename Class::Object object) {
      if (of.contains(object)) return object;
      // Rounding can push a member just outside its class, so only `Real` may reject it.
      if (!is_rigorous<S>) throw Undecided(std::string(name) + " may be outside its class");
      reject_object(name, of.write(object), of.describe());
    };
    const auto read = [&](const Datum& datum) {
      try {
        return of.read(datum);
      } catch (const InputError& error) {
        throw Rejected(std::string(name) + ": " + error.what());
      }
    };
    const auto make = [&] {
      if (stored != nullptr || fixed != nullptr) return member(read(stored != nullptr ? *stored : *fixed));
      Choices<S> choices(*draws_.choices);
      return is_rigorous<S> && options_.recording != nullptr ? member(of.generate(choices)) : of.generate(choices);
    };
    typename Class::Object object = make();
    if (is_rigorous<S> && fixed != nullptr && stored != nullptr && of.write(read(*fixed)) != of.write(object)) {
      reject_object(name, *stored, "the value that was set, " + to_string(*fixed));
    }
    if (options_.recording != nullptr) {
      if constexpr (requires { of.show(object); }) {
        record(name, repeats, of.write(object), of.show(object));
      } else {
        record(name, repeats, of.write(object), std::nullopt);
      }
    }
    return object;
  }

  Given begin_draw(std::string_view name, bool repeats);
  [[noreturn]] static void reject_object(std::string_view name, const Datum& object, const std::string& its_class);
  void record(std::string_view name, bool repeats, Datum object, std::optional<std::string> shown);
  Score* score_of(std::string_view name);
  void inequality(std::string_view name, Relation relation, const S& left, const S& right);
  void compare(Score& score, Relation relation, const S& left, const S& right, const S& terms);

  const Overrides* overrides_;
  Draws draws_;
  CaseOptions options_;
  std::optional<S> scale_;
  ShortList<Series, 12> series_;
  Findings findings_;
};

}  // namespace saddlecheck
