// Lemmas about vectors and matrices that are given by their entries.
#include "saddlecheck/engine/prove/prover.hpp"
#include "saddlecheck/engine/prove/worst_case.hpp"
#include "tests/helpers/proofs.hpp"

namespace saddlecheck::test {
namespace entry_goal_test {

// The lemma is true, and false once `from` is replaced by `to`.
struct MatrixLemma {
  std::string name;
  std::string text;
  std::string from;
  std::string to;
};

const std::string hessian =
    "forall A : symmetric(2, -10, 10)\nforall B : psd(2, 1/10, 10)\nforall C : matrix(2, 2, -5, 5)\n"
    "S = A + C @ inv(B) @ transpose(C)\n";
std::string bounded(int n) {
  const std::string size = std::to_string(n);
  return "forall L > 0\nforall mu in (0, L]\nforall A : psd(" + size + ", mu, L)\nforall x : vector(" + size +
         ", -1, 1)\n";
}

const std::vector<MatrixLemma> lemmas{
    {"SchurIsTheMaximum",
     hessian + "forall x, y : vector(2, -1, 1)\ncheck dot(x, A @ x + 2 * C @ y) - dot(y, B @ y) <= dot(x, S @ x)",
     "A + C @", "A + 0.999 * C @"},
    {"SchurIsAboveTheCorner", hessian + "check eigenvalues(S - A) >= 0", ">= 0", "> 0"},
    {"InverseIsDefined", "forall A : psd(3, 1, 2)\ncheck inv(A) @ A == eye(3)", "3, 1,", "3, 0,"},
    {"RankOneUpdate",
     "forall n in 1..3\nforall A : psd(n, 1, 9)\nforall g : vector(n, -1, 1)\ncheck det(A + outer(g, g)) == det(A) * "
     "(1 + dot(g, solve(A, g)))",
     "solve(A, g)", "g / A[1, 1]"},
    {"TraceOfAProduct", "forall A, B : psd(3, 0, 1)\ncheck trace(A @ B) >= 0", "psd(3, 0", "symmetric(3, -1e-9"},
    {"Minkowski", "forall A, B : psd(2, 0, 1)\ncheck det(A + B) >= det(A) + det(B)", ">=", ">"},
    {"SumsStaySemidefinite", "forall B, C : psd(2, 0, 2)\ncheck eigenvalues((B + C) - B) >= 0", "(B + C) - B",
     "(B + C) @ (B + C) - B @ B"},
    {"UpperEnd", bounded(3) + "check dot(x, A @ x) <= L * sqnorm(x)", "<= L", "<= 0.999 * L"},
    {"Contraction", bounded(2) + "check norm(x - A @ x / L) <= (1 - mu / L) * norm(x)", "1 - mu", "1 - 1.001 * mu"},
    {"OffTheDiagonal", "forall A : symmetric(3, -1, 3)\ncheck A[1, 3] <= 2", "<= 2", "<= 1.999"},
    {"NegativeDefinite", "forall A : symmetric(3, -2, -1)\ncheck det(A) < 0", "-1)", "0)"},
    {"OperatorNorm", "forall A : matrix(2, 2, -1, 1)\ncheck singular_values(A) <= norm(A)", "<= norm",
     "<= 0.999 * norm"},
    {"Weyl",
     "forall A : symmetric(2, -1, 1)\nforall B : psd(2, 0, 1)\ncheck min(eigenvalues(A + B)) >= eigenvalues(A)[1]",
     "A)[1]", "A)[2]"},
    {"Root", "forall A : psd(2, 1, 4)\ncheck sqrtm(A) @ sqrtm(A) == A", "psd(2, 1", "symmetric(2, -1"},
    {"OnlySymmetricMatricesHaveEigenvalues", "forall a in [0, 1]\ncheck eigenvalues([[2, a], [a, 2]]) >= 1", "[a, 2]",
     "[0, 2]"},
    {"WrittenEntries",
     "forall v : vector(2, 0, 1)\nM = eye(2)\nM[1] = v\nM[2, 1] = v[2]\nM = transpose(M)\ncheck M[1] == v",
     "M[2, 1] = v[2]", "M[2, 2] = v[2]"},
    {"SumOfVectors", "forall v : vector(2, 0, 1)\ncheck sum([t * v for t in 1..3]) <= 6 * v", "6 *", "5 *"},
    {"SimultaneousStepsDiverge", "forall s > 0\ncheck spectral_radius([[1, -s], [s, 1]]) > 1", "s > 0", "s >= 0"},
    {"AlternatingStepsCycle", "forall s in (0, 2]\ncheck spectral_radius([[1, -s], [s, 1 - s^2]]) <= 1", "2]\n",
     "2.001]\n"},
    {"RealEigenvalueBelowMinusOne",
     "forall s in [0, 2]\ncheck spectral_radius([[1 - s, 5, 1], [0, 0, 1], [0, 0, 0]]) <= 1", "2]\n", "2.001]\n"},
    {"RadiusIsNotNegative", "forall s > 0\ncheck spectral_radius([[0, s], [0, 0]]) <= s", "<= s", "<= -s"},
    {"NegativeMomentum",
     "forall s in (0, 1]\ncheck spectral_radius([[1/2, -s, 1/2], [s / 2, 1 - s^2, s / 2], [1, 0, 0]])^2 <= 1 - 2/9 * "
     "s^2",
     "2/9", "1/3"},
    {"AssumedSpectrum", "forall a, b : real\nassume eigenvalues([[1, a], [a, b]]) >= 0\ncheck b >= a^2", "b >= a^2",
     "b > a^2"},
    {"PinskerAtTheEnds", "forall p in (0, 1)\nforall q in [0, 1]\ncheck kl([p, 1 - p], [q, 1 - q]) >= 2 * (p - q)^2",
     ">= 2 * (p - q)^2", "<= 1e9"},
};

class MatrixLemmas : public testing::TestWithParam<int> {};

TEST_P(MatrixLemmas, IsProvedAndItsFalseTwinIsNot) {
  const auto& [name, text, from, to] = lemmas[GetParam()];
  const Result result = by_sdp(text);
  ASSERT_EQ(result.verdict, Verdict::proved) << result.reason;
  const std::string twin = replaced(text, from, to);
  EXPECT_NE(by_sdp(twin).verdict, Verdict::proved);
  Certificate moved = result.evidence->certificate;
  moved.source = twin;
  EXPECT_FALSE(reverified(moved).evidence);
}

INSTANTIATE_TEST_SUITE_P(All, MatrixLemmas, testing::Range(0, static_cast<int>(lemmas.size())),
                         [](const auto& one) { return lemmas[one.param].name; });

// Its goals are determinants, which are not negative whatever the ratio.
TEST(MatrixProofs, AProofAboutAnEigenvalueBoundsNoRatio) {
  const std::string text = "forall A : psd(2, 0, 1)\ncheck max(eigenvalues(A)) <= 1";
  Certificate bound = proof_of(text);
  bound.kind = Certificate::Kind::bound;
  bound.upper = Real(1) / 2;
  EXPECT_FALSE(reverified(bound).evidence);
  EXPECT_NE(by_sdp(text, {.scale = Real(1) / 2}).verdict, Verdict::proved);
}

TEST(MatrixProofs, ACheckOnEntriesIsMadeInEveryOutcome) {
  const std::string text = "forall v : vector(2, 0, 1)\nrandom j ~ [1/2, 1/2]\ncheck j * v <= 1";
  EXPECT_THAT(complaint_about(text), testing::HasSubstr("depends on the outcome"));
  // A run with numbers refuses the file, so the prover is called without one. The first outcome alone would pass.
  const ClaimFile claim({"test.claim", text});
  const RunOptions options;
  const Job job{claim, options, Deadline(options), unmeasured};
  sdp::Effort effort{job, routine_sdp_effort};
  EXPECT_FALSE(search_for_proof(effort).proof);
}

TEST(MatrixProofs, SizesPastTheLimitAreOutOfReach) {
  EXPECT_THAT(by_sdp("forall n in 1..9\nforall A : psd(n, 0, 1)\ncheck trace(A) >= 0").reason,
              testing::HasSubstr("more than 4"));
}

}  // namespace entry_goal_test
}  // namespace saddlecheck::test
