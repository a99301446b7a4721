// The edges of the number layer: limits at and past their value, exact endpoints, and the parts that a fallback hides.
#include <set>

#include "saddlecheck/generate/random.hpp"
#include "saddlecheck/number/certainty.hpp"
#include "saddlecheck/number/characteristic.hpp"
#include "saddlecheck/number/copositive.hpp"
#include "saddlecheck/number/digits.hpp"
#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/fractions.hpp"
#include "saddlecheck/number/lanes.hpp"
#include "saddlecheck/number/modular.hpp"
#include "saddlecheck/number/rational_function.hpp"
#include "saddlecheck/number/real_storage.hpp"
#include "saddlecheck/number/root_isolation.hpp"
#include "saddlecheck/number/short_functions.hpp"
#include "saddlecheck/number/spectrum.hpp"
#include "tests/helpers/printers.hpp"
#include "tests/helpers/thrown.hpp"

namespace saddlecheck::test {
namespace edges_test {

using testing::ElementsAre;
using M = Matrix<Real>;
using V = Vector<Real>;

Real two_to(int power) {
  const KeepExact exact;
  return pow(Real(2), power);
}

void expect_around(const Real& enclosure, const Real& value, double log2_of_width) {
  EXPECT_NE(is_equal(enclosure, value), Truth::no) << to_string(enclosure) << " against " << to_string(value);
  EXPECT_LE(log2_width(enclosure), log2_of_width) << to_string(value);
}

std::int64_t work_of(const std::function<void()>& task) {
  const std::int64_t before = work_done();
  task();
  return work_done() - before;
}

// Every pair of ends from a few numbers of each sign, whose products and quotients are all short in binary.
std::vector<std::pair<Real, Real>> plain_intervals() {
  const std::vector<Real> ends{-8, -1, "-1/4"_q, 0, "1/2"_q, 1, 4};
  std::vector<std::pair<Real, Real>> all;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    for (std::size_t j = i; j < ends.size(); ++j) all.emplace_back(ends[i], ends[j]);
  }
  return all;
}

void expect_spans(const Real& x, const V& corners) {
  EXPECT_EQ(exact_below(x), min(corners));
  EXPECT_EQ(exact_above(x), max(corners));
}

Truth truth_of(bool always, bool never) { return always ? Truth::yes : never ? Truth::no : Truth::unknown; }

TEST(Intervals, OperationsReachJustAsFarAsTheirCorners) {
  for (const auto& [a, b] : plain_intervals()) {
    for (const auto& [c, d] : plain_intervals()) {
      const Real x = hull(a, b);
      const Real y = hull(c, d);
      SCOPED_TRACE(to_string(x) + " and " + to_string(y));
      expect_spans(x + y, {a + c, b + d});
      expect_spans(x - y, {a - d, b - c});
      expect_spans(x * y, {a * c, a * d, b * c, b * d});
      expect_spans(min(x, y), {min(a, c), min(b, d)});
      expect_spans(max(x, y), {max(a, c), max(b, d)});
      if (c * d > 0) expect_spans(x / y, {a / c, a / d, b / c, b / d});
      EXPECT_EQ(is_less(x, y), truth_of(b < c, d <= a));
      EXPECT_EQ(is_less_equal(x, y), truth_of(b <= c, d < a));
      EXPECT_EQ(is_equal(x, y), truth_of(a == d && b == c, b < c || d < a));
    }
  }
}

TEST(Intervals, AreComparedWithFractionsThatBinaryCannotHold) {
  for (const Real& fraction : {"1/3"_q, "-5/7"_q, "1e-30"_q / 3, two_to(-70)}) {
    const Real above = hull(fraction + two_to(-200), 9);
    const Real below = hull(-9, fraction - two_to(-200));
    EXPECT_EQ(is_less(fraction, above), Truth::yes);
    EXPECT_EQ(is_less(below, fraction), Truth::yes);
    EXPECT_EQ(is_less_equal(above, fraction), Truth::no);
    EXPECT_EQ(is_equal(hull(below, above), fraction), Truth::unknown);
  }
}

TEST(Intervals, NarrowOnesMayBePresumedEqualButNotUnderCertainty) {
  const Real narrow = hull(0, two_to(-162));
  const Real wide = hull(0, two_to(-161));
  ++detail::context.presuming_scopes;
  EXPECT_EQ(is_equal(narrow, 0), Truth::yes);
  EXPECT_EQ(is_less_equal(narrow, 0), Truth::yes);
  EXPECT_EQ(is_less(0, narrow), Truth::no);
  EXPECT_EQ(is_equal(narrow, wide), Truth::unknown);
  {
    const Certainty certainty;
    EXPECT_EQ(is_equal(narrow, 0), Truth::unknown);
  }
  EXPECT_EQ(is_equal(narrow, 0), Truth::yes);
  --detail::context.presuming_scopes;
  EXPECT_EQ(is_equal(narrow, 0), Truth::unknown);
}

TEST(Intervals, FunctionsThatTouchZeroKeepTheirEnds) {
  EXPECT_EQ(to_string(pow(hull(0, 4), "1/2"_q)), "[0, 2]");
  EXPECT_EQ(to_string(sqrt(hull(0, 4))), "[0, 2]");
  EXPECT_EQ(to_string(xlogx(hull(0, "1/4"_q))), "[-0.5, 0.0625]");
  EXPECT_EQ(to_string(square(hull(-1, 2))), "[0, 4]");
  EXPECT_EQ(to_string(abs(hull(-3, 2))), "[0, 3]");
  EXPECT_EQ(to_string(sin(hull(0, 100))), "[-1, 1]");
  EXPECT_EQ(to_string(cos(hull(0, 100))), "[-1, 1]");
  EXPECT_EQ(to_string(floor(hull("-3/2"_q, "-5/4"_q))), "-2");
  EXPECT_EQ(to_string(floor(hull(1, "3/2"_q))), "1");
}

TEST(Intervals, AHugeAngleIsReducedOnlyAtAPrecisionThatCoversIt) {
  EXPECT_LT(log2_width(sin(two_to(4095))), -300);
  EXPECT_EQ(to_string(sin(two_to(4096))), "[-1, 1]");
  const Precision finer(5120);
  EXPECT_LT(log2_width(sin(two_to(5119))), -5000);
  EXPECT_EQ(to_string(cos(two_to(5120))), "[-1, 1]");
}

TEST(Intervals, AnAngleThatNoPrecisionCoversIsReducedAtTheHighest) {
  const Precision highest(max_precision);
  EXPECT_LT(log2_width(sin(two_to(100'000))), -80'000);
  EXPECT_EQ(to_string(sin(two_to(1 << 18))), "[-1, 1]");
}

TEST(Intervals, AnEndIsWrittenOutUpToALimit) {
  const int limit = 1 << 18;
  EXPECT_TRUE(exact_above(hull(0, two_to(limit - 1))) == two_to(limit - 1));
  EXPECT_EQ(THROWN(exact_above(hull(0, two_to(limit)))), "undecided: a number is too long to write out");
  EXPECT_EQ(exact_below(hull("1/3"_q, 1), 4), "5/16"_q);
  EXPECT_EQ(exact_above(hull(0, "1/3"_q), 4), "11/32"_q);
}

TEST(ExactNumbers, StayExactWhereTheAnswerIs) {
  const Real root = sqrt(Real(2));
  for (const auto& [value, text] : {std::pair(sin(Real(0)), "0"),
                                    {cos(Real(0)), "1"},
                                    {exp(Real(0)), "1"},
                                    {tanh(Real(0)), "0"},
                                    {xlogx(Real(0)), "0"},
                                    {sqrt(Real(0)), "0"},
                                    {pow(Real(0), root), "0"},
                                    {pow(root, 0), "1"},
                                    {pow(Real(0), "1/3"_q), "0"},
                                    {pow("1/4"_q, "1/2"_q), "1/2"},
                                    {pow(two_to(1024), "3/1024"_q), "8"},
                                    {min("1/3"_q, root), "1/3"},
                                    {min(root, "1/3"_q), "1/3"},
                                    {max("5/3"_q, root), "5/3"},
                                    {max(root, "5/3"_q), "5/3"},
                                    {abs("-1/3"_q), "1/3"},
                                    {hull("1/3"_q, "1/3"_q), "1/3"},
                                    {floor("-1/3"_q), "-1"}}) {
    EXPECT_EQ(to_string(value), text);
  }
  expect_around(pow(two_to(1025), "1/1025"_q), 2, -300);
  EXPECT_EQ(to_string(pow("1/2"_q, root), 6), "[0.375214, 0.375215]");
  EXPECT_EQ(to_string(pow("4/3"_q, "1/2"_q), 6), "[1.1547, 1.15471]");
  EXPECT_EQ(to_string(xlogx("1/2"_q), 6), "[-0.346574, -0.346573]");
}

TEST(ExactNumbers, AreIntegersOf64BitsUpToTheLast) {
  EXPECT_EQ(Real(INT64_MAX).as_integer(), INT64_MAX);
  EXPECT_EQ("-9223372036854775807"_q.as_integer(), -INT64_MAX);
  EXPECT_EQ(("9223372036854775808"_q - 1).as_integer(), INT64_MAX);
  EXPECT_EQ((Real(INT64_MAX) + 1).as_integer(), std::nullopt);
  EXPECT_EQ(Real(INT64_MIN).as_integer(), std::nullopt);
  EXPECT_EQ(to_string(two_to(64) + 1), "18446744073709551617");
  EXPECT_EQ(("1/3"_q + "2/3"_q).as_integer(), 1);
  EXPECT_EQ(("6/35"_q * "35/3"_q).as_integer(), 2);
  EXPECT_TRUE(("1/3"_q - "1/3"_q).is_exact_zero());
  EXPECT_TRUE(("1/4"_q - "1/4"_q).is_exact_zero());
}

TEST(ExactNumbers, BecomeIntervalsPastEightTimesThePrecision) {
  for (const auto& [bits, longest] : {std::pair(64, 2560), {320, 2560}, {640, 5120}}) {
    const Precision precision(bits);
    const int numerator_bits = longest - 64;  // the denominator takes a word
    EXPECT_TRUE((two_to(numerator_bits - 1) + 1).is_exact());
    EXPECT_FALSE((two_to(numerator_bits) + 1).is_exact());
  }
}

TEST(ExactNumbers, PassThroughADoubleUnchanged) {
  for (const int power : {-1074, -63, -62, -33, -32, 0, 29, 30, 31, 32, 63, 1000}) {
    for (const int factor : {1, -3}) {
      EXPECT_EQ(Real::from_double(std::ldexp(factor, power)), factor * two_to(power));
      EXPECT_EQ((factor * two_to(power)).to_double(), std::ldexp(factor, power));
    }
  }
  EXPECT_EQ("1/3"_q.to_double(), 1.0 / 3);
  EXPECT_EQ(hull(1, 2).to_double(), 1.5);
  EXPECT_EQ((1 + two_to(-53) + two_to(-80)).to_double(), 1 + 0x1p-52);
  EXPECT_EQ((-1 - two_to(-53) + two_to(-80)).to_double(), -1);
}

TEST(RealErrors, SayWhatIsWrong) {
  const Real root = sqrt(Real(2));
  EXPECT_EQ(THROWN(root / 0), "undefined: division by zero");
  EXPECT_EQ(THROWN(root / hull(0, 1)), "undecided: a divisor may be zero");
  EXPECT_EQ(THROWN(root < root), "undecided: two numbers are too close to compare");
  EXPECT_EQ(THROWN(log(Real(0))), "undefined: the log of a number that is not positive");
  EXPECT_EQ(THROWN(xlogx("-1/2"_q)), "undefined: the log of a negative number");
  EXPECT_EQ(THROWN(sqrt("-1/2"_q)), "undefined: the square root of a negative number");
  EXPECT_EQ(THROWN(pow("-1/2"_q, "1/2"_q)), "undefined: a fractional power of a negative number");
  EXPECT_EQ(THROWN(pow(Real(-1), "1e30"_q)), "undecided: an exponent is too large");
  EXPECT_EQ(THROWN(pow(Real(0), -root / 2)), "undefined: division by zero");
  EXPECT_EQ(THROWN(pow(Real(0), hull(-1, 0) / 2)), "undecided: two numbers are too close to compare");
  EXPECT_EQ(THROWN(pow(hull(0, 1), "-1/2"_q)), "undecided: the base of a negative power may be zero");
  EXPECT_EQ(THROWN(floor(hull(1, 2))), "undecided: a number is too close to an integer");
  EXPECT_EQ(THROWN(exp("1e30"_q)), "undecided: a number is too large to enclose");
  EXPECT_EQ(THROWN(to_rational(root)), "misuse: an interval was used where an exact number is needed");
}

TEST(Work, GrowsWithTheCostOfAnOperation) {
  const Real third = "1/3"_q;
  const Real longer = "1e-100"_q;
  const Real longest = "1e-600"_q;
  const Real x = sqrt(Real(2));
  const auto work = [](auto operation, const Real& a, const Real& b) { return work_of([&] { operation(a, b); }); };
  const std::plus<> add;
  const std::multiplies<> multiply;
  const std::vector<std::vector<std::int64_t>> chains{
      {0, work(add, third, third), work(add, longer, third), work(add, longest, third)},
      {0, work(multiply, third, third), work(add, x, x), work(multiply, x, x), work(std::divides(), x, x),
       work_of([&] { sqrt(x); }), work_of([&] { exp(x); }), work_of([&] { log(x); })}};
  for (const auto& chain : chains) {
    for (std::size_t k = 1; k < chain.size(); ++k) EXPECT_LT(chain[k - 1], chain[k]) << k;
  }
  EXPECT_EQ(work(std::minus(), x, x), work(add, x, x));
  EXPECT_EQ(work(multiply, x, third), work(add, x, x));
  EXPECT_EQ(work_of([&] { square(x); }), work(multiply, x, x));
}

// A limit can stop only what counts its work.
TEST(Work, IsCountedForLinearAlgebraInDouble) {
  const auto m = Matrix<double>::from(20, 20, [](int i, int j) { return i == j ? 30.0 : 1.0; });
  const Vector<double> x(20, 1);
  EXPECT_GE(work_of([&] { return m * m; }), 2000);
  EXPECT_GE(work_of([&] { return m * x; }), 200);
  EXPECT_GE(work_of([&] { m.transposed_times(x); }), 200);
  EXPECT_GE(work_of([&] { determinant(m); }), 7000);
  EXPECT_GE(work_of([&] { symmetric_eigenvalues(m); }), 18'000);
  EXPECT_GE(work_of([&] { is_copositive(m, {}); }), 12'000);
}

using ShortFunction = bool (*)(mpfi_ptr, mpfi_srcptr);

std::optional<Real> by_short(ShortFunction function, const Real& x) {
  auto result = std::make_shared<detail::Interval>();
  if (!function(result->get(), detail::IntervalView(x).get())) return std::nullopt;
  return detail::RealAccess::enclosure(result);
}

Real certainly(Real (*function)(const Real&), const Real& x, int bits) {
  const Certainty certainty;
  const Precision precision(bits);
  return function(x);
}

TEST(ShortFunctions, AnswerOrdinaryArgumentsAndEncloseTheFinerAnswer) {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    const Precision precision(std::array{64, 104, 168, 232, 296, 320}[trial % 6]);
    const Real step = (1 + random.below(1 << 20)) * two_to(-random.below(40));
    const Real x = trial % 5 == 0 ? 1 + (random.below(2) * 2 - 1) * step * two_to(-21) / 4 : step;
    const Real power = (random.below(2) * 2 - 1) * step / 1024;
    for (const auto& [quick, fine] : {std::pair(by_short(detail::short_log, x), certainly(log, x, 900)),
                                      {by_short(detail::short_exp, power), certainly(exp, power, 900)}}) {
      ASSERT_TRUE(quick) << trial;
      EXPECT_LE(exact_below(*quick, 999), exact_below(fine, 999)) << trial;
      EXPECT_GE(exact_above(*quick, 999), exact_above(fine, 999)) << trial;
      EXPECT_LE(log2_width(*quick), log2_magnitude(fine) + 4 - Precision::bits()) << trial;
    }
  }
}

// There the lower end can fall on the number before, so one step up from it is not enough.
TEST(ShortFunctions, EncloseAnExpThatLiesJustAboveARepresentableNumber) {
  for (int k = 1; k <= 20; ++k) {
    const Real below = 1 + k * two_to(-100);
    const Real x = exact_above(certainly(log, below, 900), default_precision);
    EXPECT_GT(exact_above(by_short(detail::short_exp, x).value(), 999), below) << k;
  }
}

TEST(ShortFunctions, RefuseWhatIsTooWideTooFineOrTooExtreme) {
  // The width counts as it is for exp, and relative to the number for log.
  EXPECT_LE(log2_width(by_short(detail::short_exp, hull(2, 2 + two_to(-33))).value()), -29);
  EXPECT_FALSE(by_short(detail::short_exp, hull(2, 2 + two_to(-32))));
  EXPECT_LE(log2_width(by_short(detail::short_log, hull(2, 2 + two_to(-32))).value()), -32);
  EXPECT_FALSE(by_short(detail::short_log, hull(2, 2 + two_to(-31))));
  EXPECT_FALSE(by_short(detail::short_exp, "-1e30"_q));
  const Precision finer(default_precision + 1);
  EXPECT_FALSE(by_short(detail::short_log, 3));
}

TEST(ShortFunctions, AreUsedUnlessUnderCertainty) {
  const Real x = "7/4"_q;
  EXPECT_EQ(to_string(exp(x), 110), to_string(by_short(detail::short_exp, x).value(), 110));
  // MPFI's own ends are neighbours.
  EXPECT_EQ(log2_width(certainly(exp, x, 320)), 3 - 320 + 1);
  const Real wide = hull(2, 2 + two_to(-39));
  EXPECT_EQ(to_string(log(wide), 110), to_string(by_short(detail::short_log, wide).value(), 110));
  EXPECT_LT(exact_above(certainly(log, wide, 320), 320), exact_above(log(wide), 320));
}

TEST(Storage, IsReusedWithTheRightPrecisionAndNoOldValue) {
  for (const int bits : {64, 320, 64, 4096, 4097, 320}) {
    const detail::Interval interval(bits);
    EXPECT_EQ(mpfr_get_prec(&interval.get()->left), bits);
    EXPECT_EQ(mpfr_get_prec(&interval.get()->right), bits);
  }
  for (int round = 0; round < 3; ++round) {
    std::vector<detail::Fraction> fractions(300);
    for (detail::Fraction& fraction : fractions) {
      ASSERT_EQ(mpq_sgn(fraction.get()), 0);
      ASSERT_EQ(mpz_get_si(mpq_denref(fraction.get())), 1);
      mpq_set_si(fraction.get(), 2, 3);
    }
  }
}

TEST(NumberText, IsReadUpToItsLimits) {
  const KeepExact exact;
  EXPECT_TRUE(parse_real("1e10000") == pow(Real(10), 10'000));
  EXPECT_TRUE(parse_real("1e-10000") == pow(Real(10), -10'000));
  EXPECT_EQ(parse_real(std::string(max_number_length - 1, '0') + "7"), 7);
  EXPECT_EQ(THROWN(parse_real("1e-10001")), "input: '1e-10001' has an exponent past the limit of 10000");
  EXPECT_EQ(THROWN(parse_real(std::string(max_number_length + 1, '0'))),
            "input: '" + std::string(40, '0') + "...' is longer than the limit of 100000 characters");
  EXPECT_EQ(THROWN(parse_real("1/0.0")), "input: '1/0.0' divides by zero");
}

TEST(NumberText, IsQuotedInWholeCharactersWhenItIsNoNumber) {
  const std::string advice = "' is not a number; write one like 3, -0.25, 1e-8 or 2/3";
  for (const std::string& text : {std::string("2e+"), std::string("e5"), std::string("2/x"), std::string(40, 'x')})
    EXPECT_EQ(THROWN(parse_real(text)), std::string("input: '").append(text).append(advice));
  EXPECT_EQ(THROWN(parse_real(std::string(39, '1') + "×2")), "input: '" + std::string(39, '1') + "..." + advice);
}

TEST(NumberText, IsRoundedAsAsked) {
  for (const auto& [x, down, nearest, up] : {std::tuple("2/3"_q, "0.666", "0.667", "0.667"),
                                             {"-2/3"_q, "-0.667", "-0.667", "-0.666"},
                                             {"1/3"_q, "0.333", "0.333", "0.334"},
                                             {"-0.003"_q, "-0.003", "-0.003", "-0.003"},
                                             {"123456"_q, "1.23e+05", "1.23e+05", "1.24e+05"},
                                             {"1e-3000"_q, "1e-3000", "1e-3000", "1e-3000"},
                                             {0, "0", "0", "0"}}) {
    EXPECT_EQ(to_decimal(x, 3, Rounding::down), down);
    EXPECT_EQ(to_decimal(x, 3, Rounding::nearest), nearest);
    EXPECT_EQ(to_decimal(x, 3, Rounding::up), up);
  }
  EXPECT_EQ(to_decimal("1/3"_q, 200, Rounding::up), "0." + std::string(199, '3') + "4");
}

TEST(Digits, ComeWithTheirStateAndCount) {
  using enum KnownDigits::State;
  const Real one = square(sqrt(Real(2))) / 2;
  for (const auto& [x, wanted, state, text, count] : {std::tuple(Real(0), 3, all, "0", 3),
                                                      {"1200"_q, 6, all, "1200", 6},
                                                      {"1200.0001"_q, 4, all, "1200", 4},
                                                      {"1200.0001"_q, 5, all, "1200.0", 5},
                                                      {one * "1e30"_q, 3, all, "1.00e+30", 3},
                                                      {one * "-0.012"_q, 4, all, "-0.01200", 4},
                                                      {one * "1.5"_q, 3, all, "1.50", 3},
                                                      {one * "0.125"_q, 2, all, "0.125", 2},
                                                      {hull("1.2341"_q, "1.2348"_q), 4, fewer, "1.23", 3},
                                                      {hull("-1.2344"_q, "-1.2341"_q), 9, fewer, "-1.234", 4},
                                                      {hull("2.1"_q, "2.4"_q), 9, fewer, "2", 1},
                                                      {hull("1e-5"_q, "3e-5"_q), 9, fewer, "0.0000", 4},
                                                      {hull("-1e-5"_q, "1e-5"_q), 4, zeros, "0.0000", 4},
                                                      {hull("-1e-5"_q, "1e-5"_q), 5, fewer, "0.0000", 4},
                                                      {hull(0, "0.03"_q), 5, fewer, "0.0", 1},
                                                      {hull(0, "0.06"_q), 5, none, "", 0}}) {
    const KnownDigits digits = known_digits(x, wanted);
    EXPECT_EQ(digits.text, text);
    EXPECT_EQ(digits.state, state) << text;
    EXPECT_EQ(digits.count, count) << text;
  }
  EXPECT_EQ(bits_for_digits(19, 0), 64);
  EXPECT_EQ(bits_for_digits(20, 0), 128);
  EXPECT_EQ(bits_for_digits(100, 64), 448);
}

TEST(Fractions, TheSimplestIsTheFirstThatASearchMeets) {
  const auto by_search = [](const Real& low, const Real& high) {
    for (int bottom = 1;; ++bottom) {
      for (int top = 0; top <= 4 * bottom; ++top) {
        for (const Real& x : {Real(top) / bottom, Real(-top) / bottom}) {
          if (low <= x && x <= high) return x;
        }
      }
    }
  };
  for (int from = -18; from <= 18; ++from) {
    for (int to = from; to <= std::min(from + 9, 18); ++to)
      EXPECT_EQ(simplest_between(Real(from) / 6, Real(to) / 6), by_search(Real(from) / 6, Real(to) / 6));
  }
  EXPECT_THAT(convergents("5/8"_q, 9), ElementsAre(0, 1, "1/2"_q, "2/3"_q));
  EXPECT_THAT(convergents(3, 9), ElementsAre());
  const std::vector<Real> in_order{0, 1, -1, 2, "1/2"_q, "-1/2"_q, "3/2"_q, "1/3"_q};
  for (std::size_t i = 0; i < in_order.size(); ++i) {
    for (std::size_t j = 0; j < in_order.size(); ++j) EXPECT_EQ(is_simpler(in_order[i], in_order[j]), i < j);
  }
}

M sparse_matrix(Random& random, int rows, int columns) {
  return M::from(rows, columns, [&](int, int) { return random.chance(0.5) ? 0 : random.below(9) - 4; });
}

TEST(Residues, GiveTheCharacteristicPolynomialAndInterpolate) {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const int n = 1 + trial % 6;
    const M m = "1e12"_q * sparse_matrix(random, n, n);
    const Polynomial expected = characteristic_polynomial(m);
    const auto residues = [](const PrimeField& field, const V& whole) {
      Residues all;
      for (const Real& x : whole) all.push_back(field.of(numerator(to_rational(x))));
      return all;
    };
    const auto directly = [&](const PrimeField& field) {
      std::vector<Residues> rows(n);
      for (int i = 0; i < n; ++i) rows[i] = residues(field, m.row(i));
      return field.characteristic_polynomial(rows);
    };
    const auto from_values = [&](const PrimeField& field) {
      return field.interpolate(residues(field, V::from(n + 1, [&](int k) { return expected(k + 1); })));
    };
    EXPECT_EQ(to_reals(from_residues(n + 1, 270, directly)), expected.coefficients());
    EXPECT_EQ(to_reals(from_residues(n + 1, 270, from_values)), expected.coefficients());
  }
}

TEST(Residues, AreCombinedIntoTheIntegersOfLeastMagnitude) {
  const PrimeField field;
  EXPECT_EQ(field.prime(), (std::uint64_t{1} << 61U) + 15);
  const Integer half = field.prime() / 2;
  const std::vector<Integer> values{half, -half, 1, 0};
  Reconstruction found(4);
  EXPECT_TRUE(found.add(field, field.of(values)));
  EXPECT_EQ(found.values(), values);
  EXPECT_FALSE(found.add(field.next(), field.next().of(values)));
  EXPECT_TRUE(Reconstruction(1).add(field, {field.of(1)}));
  EXPECT_EQ(to_reals(coprime_multiples({"4/3"_q, "-2/5"_q, 0})), (V{10, -3, 0}));
  EXPECT_EQ(to_reals(coprime_multiples({2, 3})), (V{2, 3}));
  EXPECT_EQ(to_reals(coprime_multiples({0, 0})), (V{0, 0}));
}

TEST(Polynomial, TheGcdPassesOverUnluckyPrimes) {
  const KeepExact exact;
  const Real first = static_cast<std::int64_t>(PrimeField().prime());
  const Real second = static_cast<std::int64_t>(PrimeField().next().prime());
  for (const Real& prime : {first, second, first * second}) {
    for (const Polynomial& shared : {Polynomial{1}, Polynomial{"1e50"_q, 3, 7}, Polynomial{1, prime}}) {
      for (const auto& [a, b] : {std::pair(Polynomial{0, 1}, Polynomial{prime, 1}), {{1, prime}, {2, 0, 1}}}) {
        EXPECT_EQ(gcd(shared * a, shared * b), shared.monic());
        EXPECT_EQ(gcd(shared * b, shared * a), shared.monic());
      }
    }
  }
}

TEST(Polynomial, ZeroAndConstantsAreNoExceptions) {
  const Polynomial zero;
  const Polynomial p{2, 0, 4};
  EXPECT_EQ(Polynomial({0, 0}).degree(), -1);
  EXPECT_EQ(gcd(zero, p), p.monic());
  EXPECT_EQ(gcd(p, zero), (Polynomial{"1/2"_q, 0, 1}));
  EXPECT_EQ(gcd(zero, zero), zero);
  EXPECT_EQ(p * zero, zero);
  EXPECT_EQ(Polynomial{5}.derivative(), zero);
  EXPECT_EQ(square_free_part({5}), Polynomial{1});
  EXPECT_EQ(square_free_part({6, 2}), (Polynomial{3, 1}));
  EXPECT_EQ(divide({1}, p).quotient, zero);
  EXPECT_EQ(divide({1}, p).remainder, Polynomial{1});
  EXPECT_EQ(Polynomial::monomial(2, 3), (Polynomial{0, 0, 3}));
  EXPECT_EQ(THROWN(real_roots(zero)), "undefined: the zero polynomial has no isolated root");
  EXPECT_EQ(signs_on(zero, 0, 1), (Signs{.zero = true}));
}

// Of the distinct real roots, by Sturm's theorem.
int count_by_sturm(Polynomial first) {
  int count = 0;
  for (Polynomial second = first.derivative(); !second.is_zero();) {
    if ((first.degree() - second.degree()) % 2 != 0) count += first.leading() * second.leading() > 0 ? 1 : -1;
    first = std::exchange(second, -divide(first, second).remainder);
  }
  return count;
}

TEST(RootIsolation, BracketsEachRootThatSturmCountsAndRefinesIt) {
  const KeepExact exact;
  Random random(3);
  for (int trial = 0; trial < 1500; ++trial) {
    // Sizes next to powers of two are the worst for a bound that counts bits, and long ones are cut short.
    const auto coefficient = [&](int /*power*/) {
      const Real size = two_to(random.below(1 + trial % 7)) - random.below(2);
      return (random.below(2) * 2 - 1) * (trial % 4 == 0 ? size * two_to(700) + random.below(3) - 1 : size);
    };
    const Polynomial p(V::from(2 + trial % 6, coefficient));
    if (p.is_zero()) continue;
    const Polynomial simple = square_free_part(p);
    std::vector<RealRoot> roots = real_roots(p);
    ASSERT_EQ(std::ssize(roots), count_by_sturm(p)) << trial;
    for (std::size_t k = 0; k < roots.size(); ++k) {
      RealRoot root = roots[k];
      EXPECT_TRUE(k == 0 || roots[k - 1].high() < root.low()) << trial;
      for (const int bits : {1, 30}) {
        EXPECT_EQ(sign(simple(root.low()) * simple(root.high())), root.is_exact() ? 0 : -1) << trial;
        root.refine(bits);
        EXPECT_LE(root.high() - root.low(), two_to(-bits) * min(abs(root.low()), abs(root.high()))) << trial;
      }
    }
  }
}

TEST(RootIsolation, RefiningTakesFarLessWorkThanBisection) {
  const KeepExact exact;
  RealRoot refined = positive_roots({-2, 0, 0, 1}).front();
  RealRoot halved = refined;
  const std::int64_t bisecting = work_of([&] {
    for (int step = 0; step < 1000; ++step) halved.split_at((halved.low() + halved.high()) / 2);
  });
  EXPECT_LT(10 * work_of([&] { refined.refine(1000); }), bisecting);
}

TEST(RootIsolation, AnIntervalIsClosedAndSignsAreExact) {
  const Polynomial two{-2, 0, 1};
  const Polynomial p = two * Polynomial{-1, 3} * Polynomial{0, 1};
  for (const auto& [low, high, count] : {std::tuple("0"_q, "1/3"_q, 2),
                                         {"1/3"_q, "1/3"_q, 1},
                                         {"0.01"_q, "0.33"_q, 0},
                                         {"0.34"_q, "1.414"_q, 0},
                                         {"1.414"_q, "1.415"_q, 1},
                                         {"-1.415"_q, "9"_q, 4}}) {
    const std::vector<RealRoot> roots = real_roots(p, low, high);
    EXPECT_EQ(std::ssize(roots), count) << to_string(low);
    for (const RealRoot& root : roots) EXPECT_TRUE(low <= root.low() && root.high() <= high);
  }
  const std::vector<RealRoot> roots = real_roots(p);
  for (const auto& [other, signs] : {std::pair(two, V{0, -1, -1, 0}),
                                     {{"-1.41421356237"_q, 1}, {-1, -1, -1, 1}},
                                     {{"1.41421356238"_q, -1}, {1, 1, 1, 1}},
                                     {{0, -1, 3}, {1, 0, 0, 1}}}) {
    for (int k = 0; k < 4; ++k) EXPECT_EQ(roots[k].sign_of(other), signs[k]) << k;
  }
  EXPECT_EQ(signs_on({0, 1}, "1/4"_q, "1/2"_q), (Signs{.positive = true}));
  EXPECT_EQ(signs_on({0, 1}, -1, 0), (Signs{.negative = true, .zero = true}));
  EXPECT_EQ(signs_on({0, 1}, 0, 1), (Signs{.zero = true, .positive = true}));
  EXPECT_EQ(signs_on(Polynomial{-5, 1} * Polynomial{-6, 1}, 5, 6), (Signs{.negative = true, .zero = true}));
  EXPECT_EQ(signs_on(Polynomial{-5, 1} * Polynomial{-6, 1}, 4, 9), (Signs{true, true, true}));
}

const Multivariate x = Multivariate::variable(0);
const Multivariate y = Multivariate::variable(1);
const Multivariate z = Multivariate::variable(2);

std::string name_of(int variable) { return {"xyz"[variable]}; }
std::string text(const Multivariate& p) { return to_string(p, name_of); }

// "unit | factor^power | ...", in the order of the alphabet.
std::string factored(const Multivariate& p, const std::vector<Multivariate>& likely = {}) {
  const Factorisation parts = factorise(p, likely);
  std::multiset<std::string> texts;
  for (const auto& [base, power] : parts.factors)
    texts.insert(power == 1 ? text(base) : "(" + text(base) + ")^" + std::to_string(power));
  std::string all = to_string(parts.unit);
  for (const std::string& one : texts) all += " | " + one;
  return all;
}

TEST(Multivariate, IsWrittenWithItsPositiveTermsFirst) {
  for (const auto& [p, written] : {std::pair(Multivariate(), "0"),
                                   {1, "1"},
                                   {-1, "-1"},
                                   {-x - 1, "-x - 1"},
                                   {2 - x * z, "2 - x * z"},
                                   {x * "1/2"_q - y * y * 3 + 1, "1/2 * x + 1 - 3 * y^2"},
                                   {x * "1/2"_q - y, "1/2 * x - y"},
                                   {y + x * x * x * y * y, "x^3 * y^2 + y"}}) {
    EXPECT_EQ(text(p), written);
  }
}

TEST(Multivariate, IsTakenApartByVariable) {
  const Multivariate p = 6 * x * x * z - 4 * z * z + x * "2/3"_q + 8;
  EXPECT_THAT(p.variables(), ElementsAre(0, 2));
  EXPECT_THAT(p.coefficients_in(2), ElementsAre(x * "2/3"_q + 8, 6 * x * x, -4));
  EXPECT_EQ(p.derivative(0), 12 * x * z + "2/3"_q);
  EXPECT_EQ(p.constant_term(), 8);
  EXPECT_EQ(p.content(), "-2/3"_q);
  EXPECT_EQ((x * "1/2"_q).content(), "1/2"_q);
  EXPECT_EQ(Multivariate().content(), 1);
  EXPECT_EQ(x.constant_term(), 0);
  EXPECT_EQ((z * z - 2).univariate(), (Polynomial{-2, 0, 1}));
  EXPECT_EQ((x + 1).univariate(), (Polynomial{1, 1}));
  EXPECT_EQ(Multivariate(3).univariate(), Polynomial{3});
  EXPECT_EQ(Multivariate::of({-2, 0, 1}, 1), y * y - 2);
  EXPECT_EQ(Monomial(std::vector{1, 0, 0}), Monomial::power_of(0));
  EXPECT_EQ(Multivariate({{Monomial::power_of(1), 2}, {{}, 1}, {Monomial::power_of(1), -2}, {{}, 3}}), 4);
  const std::vector<Multivariate> in_order{0, 1, 2, x, x + 1, 2 * x, x * x, y, x * y, y * y};
  for (std::size_t i = 0; i < in_order.size(); ++i) {
    for (std::size_t j = 0; j < in_order.size(); ++j) EXPECT_EQ(in_order[i] < in_order[j], i < j);
  }
}

TEST(Multivariate, GrowsUpToItsLimits) {
  const auto powers = [](int variable, int count) { return Multivariate::of(Polynomial(V(count, 1)), variable); };
  EXPECT_EQ(raised(x, max_monomial_degree).degree_in(0), 480);
  EXPECT_EQ(THROWN(raised(x, 481)), "undecided: the degree in a parameter is too high");
  EXPECT_EQ(THROWN(Monomial::power_of(0, -1)), "undecided: the degree in a parameter is too high");
  EXPECT_EQ(THROWN(Monomial::power_of(-1)), "misuse: variables count from 0");
  EXPECT_EQ((powers(0, 250) * powers(1, 200)).terms().size(), max_polynomial_terms);
  const std::string too_many = "undecided: a polynomial in the parameters has too many terms";
  EXPECT_EQ(THROWN(powers(0, 250) * powers(1, 201)), too_many);
  EXPECT_EQ(THROWN(exact_quotient((raised(x, 250) - 1) * (raised(y, 201) - 1), (x - 1) * (y - 1))), too_many);
  const Multivariate square = powers(0, 48) * powers(1, 48);
  EXPECT_EQ(THROWN(square * square), too_many);  // for its many products, though the answer has 9025 terms
  EXPECT_EQ(THROWN(exact_quotient(x, 0)), "undefined: division by zero");
}

TEST(Factorising, FindsEachKindOfFactor) {
  const Multivariate cubic = x * x * x + y * y * y + x * y + 1;
  for (const auto& [p, expected] : {std::pair(Multivariate("-3/2"_q), "-3/2"),
                                    {-6 * x * x * z, "-6 | (x)^2 | z"},
                                    {(x + 1) * (y + 2) * (z + 3), "1 | x + 1 | y + 2 | z + 3"},
                                    {(x * x + 1) * (y * y * y + 2), "1 | x^2 + 1 | y^3 + 2"},
                                    {(y * y * y + 2) * (x * x + y), "1 | y + x^2 | y^3 + 2"},
                                    {(x * x + 2) * (x * x + y * y * y * y * y), "1 | x^2 + 2 | y^5 + x^2"},
                                    {(2 * x + 3 * y + 1) * (5 * x - y + 2), "-1 | 3 * y + 2 * x + 1 | y - 5 * x - 2"},
                                    {(x * y + z) * (x * z + y + 1), "1 | x * z + y + 1 | z + x * y"},
                                    {raised(x + y + z, 2), "1 | (z + y + x)^2"},
                                    {x * x - 2 * y * y, "-1 | 2 * y^2 - x^2"},
                                    {x * x - y * y * y - 1, "-1 | y^3 + 1 - x^2"},
                                    {x * x - 8 * y * y * y, "-1 | 8 * y^3 - x^2"},
                                    {cubic * cubic, "1 | (y^3 + x * y + x^3 + 1)^2"},
                                    {raised(x + y + 1, 3) * (x - y), "-1 | (y + x + 1)^3 | y - x"},
                                    {raised((y - 8) * x + 1, 3), "1 | (x * y + 1 - 8 * x)^3"},
                                    {raised(x * x + 1, 2) * (x * x + 2), "1 | (x^2 + 1)^2 | x^2 + 2"},
                                    {raised(x * x * x - 2, 2), "1 | (x^3 - 2)^2"},
                                    {(7 * y + 3) * (y * y * y - 2), "1 | 7 * y + 3 | y^3 - 2"},
                                    {(x - 3) * (raised(x, 23) - 2), "1 | x - 3 | x^23 - 2"},
                                    {(x - 3) * (raised(x, 24) - 2), "1 | x^25 + 6 - 3 * x^24 - 2 * x"}}) {
    EXPECT_EQ(factored(p), expected);
  }
  const Multivariate hidden = (x * x + 1) * (x * x + 2);
  EXPECT_EQ(factored(hidden), "1 | x^4 + 3 * x^2 + 2");
  EXPECT_EQ(factored(hidden, {1, x + 5, x * x + 2}), "1 | x^2 + 1 | x^2 + 2");
}

TEST(Factorising, TheCommonDivisorIsTheGreatest) {
  const std::vector<Multivariate> primes{x + 1,         2 * x - 3,      y - x,         x * y + 30,
                                         x * x + y * y, 40 * z - x * y, z * z + y + 1, x * x - 1000};
  Random random(4);
  for (int trial = 0; trial < 150; ++trial) {
    Multivariate a = 6;
    Multivariate b = -4;
    Multivariate shared = 1;
    for (const Multivariate& prime : primes) {
      const int place = random.below(6);
      if (place == 0 || place == 1) a = a * prime;
      if (place == 0 || place == 2) b = b * prime;
      if (place == 0) shared = shared * prime;
    }
    EXPECT_EQ(text(common_divisor(a, b)), text(shared.primitive())) << trial;
  }
  EXPECT_EQ(common_divisor(0, -2 * x - 4), x + 2);
  EXPECT_EQ(common_divisor(2 * x + 4, 0), x + 2);
  // At x = 31, where the heuristic starts, both are multiples of 32.
  EXPECT_EQ(common_divisor((x + 1) * x, (x + 33) * x), x);
}

TEST(RationalFunction, CancelsAndKeepsTheLeastCommonDenominator) {
  const RationalFunction f = RationalFunction(x) / (raised(y + 1, 2) * z);
  const RationalFunction g = RationalFunction(1) / (y + 1);
  EXPECT_THAT((f + g).denominator(), ElementsAre(Factor{y + 1, 2}, Factor{z, 1}));
  EXPECT_THAT((g + f).denominator(), ElementsAre(Factor{y + 1, 2}, Factor{z, 1}));
  EXPECT_THAT((f * (y + 1) * z).denominator(), ElementsAre(Factor{y + 1, 1}));
  EXPECT_TRUE((g + g * y).is_constant());
  EXPECT_TRUE(f + 0 == f && 0 + f == f && (f * 0).is_constant() && (0 * f).is_constant());
  EXPECT_FALSE(f == g || g == 2 * g);
  EXPECT_THAT(f.variables(), ElementsAre(0, 1, 2));
  EXPECT_THAT(g.variables(), ElementsAre(1));
  EXPECT_TRUE(raised(g, -2) == raised(y + 1, 2) && raised(g, 0) == 1 && raised(g, 2) == g * g);
}

TEST(RationalFunction, TakesItsSignsFromTheLikelyFactorsAndThenFromADifference) {
  const auto written = [](const Multivariate& above, const Multivariate& below,
                          const std::vector<Multivariate>& likely = {}) {
    return to_string(RationalFunction(above) / below, name_of, likely);
  };
  EXPECT_EQ(written(-3, 6), "-1/2");
  EXPECT_EQ(written(-3 * x, 2), "-3 * x / 2");
  EXPECT_EQ(written(x * "1/2"_q, y * y), "x / (2 * y^2)");
  EXPECT_EQ(written(1 - x, y), "(1 - x) / y");
  EXPECT_EQ(written(x - 1, 2 * y), "(x - 1) / (2 * y)");
  EXPECT_EQ(written(1 - x, 2), "(1 - x) / 2");
  EXPECT_EQ(written(y, 1 - x), "y / (1 - x)");
  EXPECT_EQ(written(-x - 1, y), "-(x + 1) / y");
  EXPECT_EQ(written(-raised(x - 1, 2), y), "-(x - 1)^2 / y");
  EXPECT_EQ(written(1 - x, y, {x - 1}), "-(x - 1) / y");
  EXPECT_EQ(written(x - 1, y, {1 - x}), "-(1 - x) / y");
  EXPECT_EQ(written(raised(x - 1, 2), y, {1 - x}), "(1 - x)^2 / y");
  EXPECT_EQ(written((x - 1) * (y - 2), 1, {1 - x}), "(1 - x) * (2 - y)");
  EXPECT_EQ(written(-x * (y + 1), 1, {-x}), "(-x) * (y + 1)");
  EXPECT_EQ(written((x * x + 1) * (x * x + 2), 1, {2 * x * x + 2}), "(x^2 + 1) * (x^2 + 2)");
}

TEST(Elimination, AgreesWithTheCharacteristicPolynomialOnSparseMatrices) {
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    const int n = 1 + trial % 4;
    const M m = sparse_matrix(random, n, n);
    EXPECT_EQ(determinant(m), characteristic_polynomial(-m)[0]);
    const M wide = sparse_matrix(random, n, 4);
    const M gram = wide.transposed() * wide;
    int zeros = 0;
    while (characteristic_polynomial(gram)[zeros] == 0) ++zeros;
    EXPECT_EQ(std::ssize(null_space(wide)), zeros);
    for (const V& v : null_space(wide)) EXPECT_EQ(wide * v, V(n));
    const M shifted = Real(1) / 4 * (gram - Real(trial % 3) * M::diagonal(V::unit(4, n - 1)));
    EXPECT_EQ(is_positive_semidefinite(shifted), min(characteristic_polynomial(-shifted).coefficients()) >= 0);
  }
}

TEST(Elimination, PivotsOnTheLargestEntry) {
  EXPECT_NEAR(solve<double>({{1e-20, 1}, {1, 1}}, Vector<double>{1, 2}).value()[0], 1, 1e-12);
  EXPECT_NEAR(solve<double>({{1, 1}, {1e-20, 1}}, Vector<double>{2, 1}).value()[0], 1, 1e-12);
  EXPECT_EQ(THROWN(determinant(M{{hull(-1, 1)}})), "undecided: a divisor may be zero");
}

TEST(Matrices, LargeProductsAgreeWithTheDefinition) {
  Random random(6);
  for (const int inner : {11, 12, 63, 64}) {
    const M a = sparse_matrix(random, 2, inner);
    const M b = sparse_matrix(random, inner, 3);
    const M product = M::from(2, 3, [&](int i, int j) { return dot(a.row(i), b.column(j)); });
    EXPECT_TRUE(a * b == product);
    EXPECT_TRUE(convert<double>(a) * convert<double>(b) == convert<double>(product));
  }
}

TEST(SpectralRadius, IsExactOrNarrowAndDoubleAgrees) {
  for (const auto& [m, radius] : {std::pair(M{{-3}}, Real(3)),
                                  {{{3, -4}, {4, 3}}, 5},
                                  {{{-4, 2}, {3, 1}}, 5},
                                  {{{"1/2"_q, "1/8"_q}, {2, "1/2"_q}}, 1},
                                  {{{0, 1}, {0, 0}}, 0},
                                  {{{0, 1, 0}, {0, 0, 1}, {0, 0, 0}}, 0},
                                  {{{0, 1, 0}, {0, 0, 1}, {8, 0, 0}}, 2},
                                  {{{"1/3"_q, 9, 9}, {0, "-1/2"_q, 9}, {0, 0, "1/4"_q}}, "1/2"_q}}) {
    EXPECT_EQ(to_string(spectral_radius(m)), to_string(radius));
    EXPECT_NEAR(spectral_radius(convert<double>(m)), radius.to_double(), 1e-12);
    if (radius > 0) expect_around(spectral_radius(sqrt(Real(2)) * m), sqrt(Real(2)) * radius, -80);
  }
  expect_around(spectral_radius(M{{1, 1}, {1, 0}}), (1 + sqrt(Real(5))) / 2, -310);
  expect_around(spectral_radius(sqrt(Real(3)) * M{{2, 1}, {0, 1}}), sqrt(Real(12)), -290);
  const Real wide = spectral_radius(M{{hull(1, 3), 0}, {0, 2}});
  EXPECT_LE(exact_below(wide), 2);
  EXPECT_GE(exact_above(wide), 3);
}

TEST(Spectrum, ARootIsExactIfItIsShortAndElseNarrow) {
  for (const M& root : {M{{2, 1}, {1, 3}}, M{{"1/2"_q, "1/2"_q}, {"1/2"_q, "1/2"_q}}, M(2, 2), M{{"2/7"_q}},
                        M{{3, 1, -1}, {1, 2, 0}, {-1, 0, "5/3"_q}}}) {
    const bool is_singular = determinant(root) == 0;
    EXPECT_EQ(symmetric_root(root * root).entries(), root.entries());
    const M doubled = symmetric_root(Real(2) * root * root);
    const M of_intervals = symmetric_root(Real::pi() * root * root);
    const Matrix<double> rounded = symmetric_root(convert<double>(root * root));
    for (int k = 0; k < root.entries().size(); ++k) {
      expect_around(doubled.entries()[k], sqrt(Real(2)) * root.entries()[k], is_singular ? -150 : -300);
      expect_around(of_intervals.entries()[k], sqrt(Real::pi()) * root.entries()[k], is_singular ? -150 : -300);
      EXPECT_NEAR(rounded.entries()[k], root.entries()[k].to_double(), 1e-7);
    }
  }
  EXPECT_EQ(symmetric_root(Matrix<double>{{-1e-18}})(0, 0), 0);
}

TEST(Spectrum, ARootCoversEveryMemberAndIsNoNearbyFraction) {
  for (const auto& [low, high] : {std::pair("0"_q, "2"_q), {"2"_q, "3"_q}, {"1/8"_q, "3/16"_q}, {"0"_q, "1/8"_q}}) {
    const Real root = symmetric_root(M{{hull(square(low), square(high)), 0}, {0, 100}})(0, 0);
    EXPECT_LE(exact_below(root), low);
    EXPECT_GE(exact_above(root), high);
  }
  const Real hair = two_to(-200);
  EXPECT_GT(symmetric_root(M{{4, 0}, {0, 9 + hair}})(1, 1), 3);
  EXPECT_GT(symmetric_root(M{{4 + hair, 0}, {0, 9}})(0, 0), 2);
}

TEST(Spectrum, ReadsOnlyTheLowerTriangleAndTakesEveryShape) {
  EXPECT_EQ(symmetric_eigenvalues(M{{1, 99}, {2, 4}}), (V{0, 5}));
  EXPECT_EQ(symmetric_eigenvalues(Matrix<double>{{1, 99}, {2, 4}}), (Vector<double>{0, 5}));
  EXPECT_EQ(symmetric_eigenvalues(M{{-7}}), V{-7});
  EXPECT_EQ(singular_values(M{{3}, {4}}), V{5});
  EXPECT_EQ(singular_values(M{{"1/2"_q, 0}, {0, 0}}), (V{0, "1/2"_q}));
  EXPECT_EQ(operator_norm(M{{-3}}), 3);
  EXPECT_EQ(operator_norm(M{{3, 4}}), 5);
  EXPECT_EQ(operator_norm(M(0, 2)), 0);
  EXPECT_EQ(srow(M{{-3}}), 3);
  EXPECT_EQ(srow(M{{3, 4}}), 5);
  EXPECT_EQ(srow(M{{0, 2}, {3, 0}}), 2);
}

TEST(Copositive, SeesADirectionBehindAZeroPivot) {
  const std::vector<V> orthant{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  for (const auto& [form, walls, holds] : {std::tuple(M{{0, 0, 1}, {0, 0, 0}, {1, 0, 50}}, std::vector<V>{}, false),
                                           {M{{0, 0, 1}, {0, 0, 0}, {1, 0, 50}}, orthant, true},
                                           {M{{0, 0, -1}, {0, 0, 0}, {-1, 0, 50}}, orthant, false},
                                           {M{{0, "-1/9"_q, 0}, {"-1/9"_q, "1/2"_q, 0}, {0, 0, 0}}, orthant, false},
                                           {M{{"1/4"_q, -1, 0}, {-1, 4, 0}, {0, 0, 0}}, orthant, true},
                                           {M{{"1/4"_q, -1, 0}, {-1, "3.9"_q, 0}, {0, 0, 0}}, orthant, false},
                                           {M{{0, 0, 0}, {0, "1/2"_q, -1}, {0, -1, "3/2"_q}}, orthant, false},
                                           {M{{1, 0}, {0, -1}}, {{0, 0}, {1, -1}, {1, 1}}, true},
                                           {M{{1, 0}, {0, -1}}, {{0, 0}, {"1.01"_q, -1}, {1, 1}}, false}}) {
    EXPECT_EQ(is_copositive(form, walls), holds) << to_string(Datum(form));
  }
  EXPECT_TRUE(has_point<Real>({{1, -2}, {-1, 2}}, 2));
  EXPECT_FALSE(has_point<Real>({{1, -2}, {-1, "1.99"_q}}, 2));
  // x - 2 on x >= 2, and on x >= 1.
  EXPECT_TRUE(is_nonnegative_on<Real>({{0, 1}, {1, -4}}, {{1, -2}}));
  EXPECT_FALSE(is_nonnegative_on<Real>({{0, 1}, {1, -4}}, {{1, -1}}));
}

TEST(Copositive, AllowsForRoundingInDoubleAtAnyScale) {
  for (const double scale : {1e-6, 1e6}) {
    EXPECT_TRUE(is_copositive<double>({{scale, 0}, {0, -1e-12 * scale}}, {}));
    EXPECT_FALSE(is_copositive<double>({{scale, 0}, {0, -1e-10 * scale}}, {}));
  }
}

TEST(Lanes, ASharedValueIsThatOfTheFirstLaneFollowed) {
  Lanes values = 7;
  followed_lanes = {.followed = ~LaneSet{0}};
  EXPECT_EQ(values.shared_value(), 7);
  EXPECT_EQ(followed_lanes.left_behind, 0);
  values.data()[lane_count - 1] = 8;
  EXPECT_FALSE(values > 7);
  EXPECT_EQ(followed_lanes.left_behind, LaneSet{1} << 63U);
  followed_lanes = {.followed = ~LaneSet{0}};
  EXPECT_EQ(values.shared_value(), 7);
  EXPECT_EQ(followed_lanes.left_behind, LaneSet{1} << 63U);
  followed_lanes = {.followed = LaneSet{1} << 63U};
  EXPECT_EQ(values.shared_value(), 8);
  EXPECT_EQ(usable_lane_kernels().back(), &baseline_lane_kernels);
}

}  // namespace edges_test
}  // namespace saddlecheck::test
