// Every class of the registry: its sampler, its test of membership and its laws must agree.
#include <gtest/gtest.h>

#include "saddlecheck/claim/oracle/oracles.hpp"
#include "saddlecheck/claim/oracle/registry.hpp"
#include "saddlecheck/claim/oracle/steps/best_response.hpp"
#include "saddlecheck/claim/oracle/steps/minimizer.hpp"
#include "saddlecheck/generate/random.hpp"
#include "saddlecheck/number/precision.hpp"
#include "tests/helpers/printers.hpp"

namespace saddlecheck::test {
namespace {

using A = Numeric<Real>;
using Row = Observation<Vector<Real>, Real>;

struct Asked {
  Row row;
  bool is_least = false;
  bool is_greatest = false;
};

// Ordinary values, equal ones, zeros, and a negative first one, wherever they make a class.
std::vector<OracleClass<Real>> instances_of(const ClassSignature& signature) {
  std::vector<OracleClass<Real>> instances;
  for (const std::vector<Real>& values : std::vector<std::vector<Real>>{
           {"1/3"_q, "1/2"_q, 3}, {2, 2, 2}, {0, 0, 0}, {0, 0, 1}, {"-1/8"_q, "-1/8"_q, 3}}) {
    const OracleClass<Real> of(signature.id, std::span(values).last(signature.parameters.size()));
    if (!of.defect()) instances.push_back(of);
  }
  return instances;
}

Row row_at(Oracle<Real>& oracle, const Vector<Real>& z) {
  if (oracle.set() != nullptr) return {{oracle.project(z), z - oracle.project(z), 0}};
  const int m = oracle.y_dimension;
  const int n = oracle.dimension - m;
  const Vector<Real> g = oracle.gradient(z);
  return {{z.segment(0, n), g.segment(0, n), oracle.value(z)}, z.segment(n, m), g.segment(n, m)};
}

// Answers at the corners that two points span, and at whichever optima exist.
std::vector<Asked> ask_around(Oracles<Real>& world, Oracle<Real>& oracle) {
  const int m = oracle.y_dimension;
  const int n = oracle.dimension - m;
  const Vector<Real> a = world.point("a", n + m);
  const Vector<Real> b = world.point("b", n + m);
  std::vector<Asked> asked{
      {row_at(oracle, a)}, {row_at(oracle, b)}, {row_at(oracle, concatenate(a.segment(0, n), b.segment(n, m)))}};
  const Sum<Real> alone{{1, &oracle}};
  try {
    if (oracle.of.kind() == OracleKind::function) {
      asked.push_back({row_at(oracle, world.take(steps::minimizer<A>(alone, nullptr))), true});
    } else if (oracle.of.kind() == OracleKind::game) {
      asked.push_back({row_at(oracle, world.take(steps::argmax_y<A>(alone, a.segment(0, n), nullptr))), false, true});
      asked.push_back({row_at(oracle, world.take(steps::argmin_x<A>(alone, a.segment(n, m), nullptr))), true});
    }
  } catch (const Rejected&) {
    // This member has no such optimum.
  }
  return asked;
}

// Returns the number of laws.
int expect_laws(const OracleClass<Real>& of, const std::vector<Asked>& asked) {
  int count = 0;
  const LawReceiver laws{[&](const char* law, const Real& slack) {
                           ++count;
                           EXPECT_GE(slack, 0) << law;
                         },
                         [&](const char* law, const Real& slack) {
                           ++count;
                           EXPECT_EQ(slack, 0) << law;
                         }};
  with_definition(of, [&](const auto& definition) {
    for (const Asked& a : asked) {
      definition.laws_of_one(a.row, laws);
      for (const Asked& b : asked) {
        definition.laws_of_two(AnswerPair<Row>{a.row, b.row, a.row, b.row, true, b.is_least, b.is_greatest,
                                               a.row.x == b.row.x, a.row.y == b.row.y},
                               laws);
      }
    }
  });
  return count;
}

void expect_guarantees(const OracleClass<Real>& of, const Row& a, const Row& b) {
  const Vector<Real> dz = concatenate(a.x - b.x, a.y - b.y);
  const Vector<Real> field = concatenate(a.g, -a.gy);
  const Vector<Real> change = field - concatenate(b.g, -b.gy);
  EXPECT_TRUE(!of.mu || a.y != b.y || dot(change, dz) >= *of.mu * sqnorm(dz));
  EXPECT_TRUE(!of.mu_y || a.x != b.x || dot(change, dz) >= *of.mu_y * sqnorm(dz));
  EXPECT_TRUE(!of.L || sqnorm(change) <= square(*of.L) * sqnorm(dz));
  EXPECT_TRUE(!of.rho || dot(change, dz) >= *of.rho * sqnorm(change));
  EXPECT_TRUE(!of.G || sqnorm(field) <= square(*of.G));
  EXPECT_TRUE(!of.growth || sqnorm(field) >= square(*of.growth) * (sqnorm(a.x) + sqnorm(a.y)));
  EXPECT_TRUE(!of.diameter || sqnorm(dz) <= square(*of.diameter));
}

using EveryClass = testing::TestWithParam<ClassSignature>;

TEST_P(EveryClass, SampledMembersPassMembershipAndObeyTheLaws) {
  const KeepExact exact;
  const Overrides none;
  const OracleHints hints;
  int laws = 0;
  for (const OracleClass<Real>& of : instances_of(GetParam())) {
    for (int index = 0; index < 36; ++index) {
      SCOPED_TRACE(index);
      RandomChoices choices(3, std::int64_t{37} * index);
      Case<Real> c(none, choices);
      Oracles<Real> world(c, hints);
      const int n = 1 + index % 3;
      const int m = of.kind() != OracleKind::game ? 0 : GetParam().is_bilinear ? n : 1 + index % 2;
      const auto oracle = world.draw("f", of, n, m);
      ASSERT_TRUE(oracle->formula_is_member()) << oracle->show();
      Oracle<Real> copy(of, n + m, m);
      copy.read_formula(oracle->write());
      EXPECT_EQ(copy.write(), oracle->write());

      const std::vector<Asked> asked = ask_around(world, *oracle);
      laws += expect_laws(of, asked);
      for (const Asked& other : asked) expect_guarantees(of, asked[2].row, other.row);
    }
  }
  EXPECT_GT(laws, 1000);
}

// A test of membership that ignores a parameter would accept every member of a wider class.
TEST_P(EveryClass, MembershipReadsEveryParameter) {
  const Overrides none;
  const OracleHints hints;
  const std::vector<Real> usual{"1/8"_q, "1/8"_q, 2};
  const std::span<const Real> wide = std::span(usual).last(GetParam().parameters.size());
  for (std::size_t k = 0; k < wide.size(); ++k) {
    bool is_refused = false;
    for (int index = 0; index < 200 && !is_refused; ++index) {
      RandomChoices choices(3, std::int64_t{37} * index);
      Case<Real> c(none, choices);
      const auto oracle =
          Oracles<Real>(c, hints).draw("f", {GetParam().id, wide}, 2, GetParam().kind == OracleKind::game ? 2 : 0);
      std::vector<Real> other(wide.begin(), wide.end());
      other[k] = index % 2 == 0 ? 1 : 4;
      const OracleClass<Real> changed(GetParam().id, other);
      is_refused = !changed.defect() && !is_in_class(oracle->formula, changed, 2);
    }
    EXPECT_TRUE(is_refused) << GetParam().parameters[k];
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, EveryClass, testing::ValuesIn(class_signatures()), [](const auto& test) {
  return test.param.name + "_" + std::to_string(test.param.arguments());
});

}  // namespace
}  // namespace saddlecheck::test
