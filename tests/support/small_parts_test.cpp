// The small parts of the support layer: wording, positions, the edges of UTF-8, subsets, loops and limits.
#include <gmock/gmock.h>

#include <atomic>
#include <numeric>
#include <set>
#include <thread>

#include "saddlecheck/support/encoding.hpp"
#include "saddlecheck/support/files.hpp"
#include "saddlecheck/support/limit.hpp"
#include "saddlecheck/support/minimal_subset.hpp"
#include "saddlecheck/support/parallel.hpp"
#include "saddlecheck/support/position.hpp"
#include "saddlecheck/support/progress.hpp"
#include "saddlecheck/support/wording.hpp"
#include "tests/helpers/program.hpp"
#include "tests/helpers/thrown.hpp"

namespace saddlecheck::test {
namespace small_parts_test {

using testing::ElementsAre;

TEST(Wording, CutsBetweenCharacters) {
  EXPECT_EQ(abbreviate("abc", 3), "abc");
  EXPECT_EQ(abbreviate("abcd", 3), "abc...");
  EXPECT_EQ(abbreviate("a≤b", 3), "a...");
  EXPECT_EQ(abbreviate("≤b", 2), "...");
  EXPECT_EQ(abbreviate("a≤b", 4), "a≤...");
  EXPECT_EQ(character_start("\x80\x80", 1), 0);
  EXPECT_EQ(character_start(std::string_view("≤", 2), 2), 2);
}

TEST(Wording, FindsTextOutsideQuotes) {
  EXPECT_EQ(find_unquoted("#", "#"), 0);
  EXPECT_EQ(find_unquoted("“#” #", "#"), 8);
  EXPECT_EQ(find_unquoted(R"(a "#" "" # b)", "#"), 9);
  EXPECT_EQ(find_unquoted(R"(a "#)", "#"), std::string_view::npos);
  EXPECT_EQ(lower_case("AÉz-Z"), "aÉz-z");
}

TEST(Wording, SuggestsAWordWithinOneSlipForEachThreeLetters) {
  for (const auto& [typed, meant, is_suggested] : {std::tuple("NORM", "norm", true),
                                                   {"nrm", "norm", true},
                                                   {"orm", "norm", true},
                                                   {"nor", "norm", true},
                                                   {"xnorm", "norm", true},
                                                   {"normx", "norm", true},
                                                   {"onrm", "norm", true},
                                                   {"nomr", "norm", true},
                                                   {"no", "nor", false},
                                                   {"form", "norm", false},
                                                   {"nxom", "norm", false},
                                                   {"nrxm", "norm", false},
                                                   {"onmr", "norm", false},
                                                   {"paint", "point", true},
                                                   {"pxxnt", "point", false},
                                                   {"vxctxr", "vector", true},
                                                   {"evctro", "vector", true},
                                                   {"vxxtxr", "vector", false},
                                                   {"--sed", "--seed", true},
                                                   {"--se", "--set", false},
                                                   {"--", "-", false},
                                                   {"tan", "tanh", false}}) {
    EXPECT_EQ(suggestion(typed, {"something else", meant}),
              is_suggested ? "; did you mean '" + std::string(meant) + "'?" : "")
        << typed;
  }
  EXPECT_EQ(suggestion("word", {}), "");
  EXPECT_EQ(nearest("word", {"sword", "words", "wo"}), "sword");
}

TEST(Messages, MarkTheirPlaceInCharacters) {
  EXPECT_EQ(message_at("f", "ab", 0, "m"), "f:1:1: m\n  ab\n  ^");
  EXPECT_EQ(message_at("f", "one\r\n≤\tx y\r\nthree", 9, "m"), "f:2:3: m\n  ≤ x y\n    ^");
  EXPECT_EQ(message_at("f", "ab\ncd", 99, "m"), "f:2:3: m\n  cd\n    ^");
  const std::string left(100, 'l');
  const std::string right(100, 'r');
  EXPECT_EQ(message_at("f", "skipped" + left + right + "cut", 107, "m"),
            "f:1:108: m\n  " + left + right + "...\n  " + std::string(100, ' ') + "^");
}

TEST(Messages, GiveTheirPlaceBack) {
  for (const auto& [message, place] : {std::pair("f:1:1: m\n  ab\n  ^", "1 1"),
                                       {"error: c:/f:12:34: m 5:6: \n  ab\n  ^\nmore", "12 34"},
                                       {"f::2:3: m\n  ab\n  ^", "2 3"},
                                       {"f:7:8:2:3: m\n  ab\n  ^", "2 3"},
                                       {"f:1:1: m", "none"},
                                       {"f:1:1: a ^ b\n  ab", "none"},
                                       {"f:0:1: m\n  ab\n  ^", "none"},
                                       {"f:1:0: m\n  ab\n  ^", "none"},
                                       {"f:1-2: m\n  ab\n  ^", "none"},
                                       {"f:1:2 m\n  ab\n  ^", "none"}}) {
    const std::optional<TextPosition> found = position_marked_in(message);
    EXPECT_EQ(found ? std::to_string(found->line) + " " + std::to_string(found->column) : "none", place) << message;
  }
}

TEST(Encoding, KeepsTheFirstAndLastCharacterOfEachFormAndNothingBeyond) {
  for (const char* character :
       {"\x7F", "\xC2\x80", "\xDF\xBF", "\xE0\xA0\x80", "\xE1\x80\x80", "\xEC\xBF\xBF", "\xED\x9F\xBF", "\xEF\xBF\xBF",
        "\xF0\x90\x80\x80", "\xF1\x80\x80\x80", "\xF3\xBF\xBF\xBF", "\xF4\x8F\xBF\xBF"}) {
    EXPECT_EQ(to_utf8(character + std::string("x")), character + std::string("x"));
  }
  for (const auto& [bytes, pieces] : {std::pair("\x80", 1),
                                      {"\xC1\xBF", 2},
                                      {"\xC2\xC0", 2},
                                      {"\xE0\x9F\xBF", 3},
                                      {"\xF0\x8F\xBF\xBF", 4},
                                      {"\xF5\x80\x80\x80", 4},
                                      {"\xF1\x80\x80", 1}}) {
    EXPECT_EQ(to_utf8(bytes), join(std::vector<std::string>(pieces, "\uFFFD"), ""));
  }
  EXPECT_EQ(to_utf8(std::string_view("\xC2\x80", 1)), "\uFFFD");
}

TEST(Files, AreReadUpToTheirLimitAndFailuresAreNamed) {
  const Scratch scratch;
  const std::string file = scratch.path("file");
  constexpr std::size_t megabyte = std::size_t{1} << 20U;
  scratch.write("file", std::string(megabyte, 'x'));
  EXPECT_EQ(read_file(file, megabyte).size(), megabyte);
  scratch.write("file", std::string(megabyte + 1, 'x'));
  EXPECT_EQ(THROWN(read_file(file, megabyte)), "input: " + file + ": the file is larger than the limit of 1 MB");
  EXPECT_EQ(THROWN(read_file(file + "?", 9)), "input: " + file + "?: cannot read this file: No such file or directory");
  EXPECT_EQ(THROWN(read_file(scratch.path("."), 9)),
            "input: " + scratch.path(".") + ": cannot read this file: Is a directory");
  EXPECT_EQ(THROWN(require_writable_folder(file + "/out")),
            "input: " + file + "/out: cannot create this folder: Not a directory");
  const std::string too_long(300, 'x');
  EXPECT_EQ(THROWN(save_new_file(scratch.path("out"), too_long, "", "")),
            "input: " + scratch.path("out/" + too_long) + ": cannot write this file: File name too long");
}

TEST(Files, OneThatCannotBeWrittenWholeLeavesNothing) {
  const Outcome outcome = Scratch().run(
      "echo 'check 1 <= 0' > a.claim; (trap '' XFSZ; ulimit -f 0; saddlecheck check a.claim --out out 2>&1) | cat; "
      "echo \"left: [$(ls -A out)]\"");
  EXPECT_THAT(outcome.out, testing::AllOf(testing::HasSubstr("out: cannot write in this folder: File too large"),
                                          testing::EndsWith("left: []\n")));
}

TEST(MinimalSubset, FindsEveryHiddenSubsetInFewTests) {
  std::vector<int> items(7);
  std::iota(items.begin(), items.end(), 10);
  for (unsigned bits = 0; bits < 1U << 7U; ++bits) {
    std::vector<int> needed;
    std::ranges::copy_if(items, std::back_inserter(needed), [&](int item) { return (bits >> (item - 10) & 1U) != 0; });
    std::multiset<std::vector<int>> tested;
    const auto suffices = [&](const std::vector<int>& part) {
      EXPECT_EQ(tested.count(part), 0);
      tested.insert(part);
      return std::ranges::includes(part, needed);
    };
    EXPECT_EQ(minimal_subset(items, suffices), needed);
    EXPECT_LE(tested.size(), 1 + 6 * needed.size());
  }
  EXPECT_THAT(minimal_subset(items, [](const std::vector<int>& part) { return part.size() >= 2; }),
              ElementsAre(10, 11));
  EXPECT_THAT(joined({3, 1}, {2, 3}), ElementsAre(1, 2, 3));
}

TEST(ParallelFor, CallsEachIndexOnceAndStopsAtAFailure) {
  for (const int jobs : {0, 1, 3}) {
    for (const int count : {0, 1, 50}) {
      std::vector<std::atomic<int>> calls(count + 1);
      parallel_for(count, jobs, [&](int k) { ++calls[k]; });
      for (int k = 0; k <= count; ++k) EXPECT_EQ(calls[k], k < count ? 1 : 0);
    }
  }
  std::vector<int> started;
  const auto fail_at_two = [&, caller = std::this_thread::get_id()](int k) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    started.push_back(k);
    if (k == 2) throw Undefined("two");
  };
  EXPECT_EQ(THROWN(parallel_for(9, 1, fail_at_two)), "undefined: two");
  EXPECT_THAT(started, ElementsAre(0, 1, 2));
}

TEST(ParallelFor, UsesJustAsManyThreadsAsJobs) {
  std::atomic<int> started = 0;
  const auto patience = Limit::Clock::now() + std::chrono::seconds(60);
  std::vector<std::thread::id> threads(300);
  parallel_for(300, 3, [&](int k) {
    // The first three calls wait for each other, so they are on different threads.
    for (++started; started < 3 && Limit::Clock::now() < patience;) std::this_thread::yield();
    threads[k] = std::this_thread::get_id();
  });
  EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), 3);
}

TEST(Limits, AllowExactlyTheirWorkAndTakeTheEarlierEnd) {
  EXPECT_TRUE(run_within({.work = 50}, [] { spend(50); }));
  EXPECT_FALSE(run_within({.work = 50}, [] { spend(51); }));
  const Limit past{.end = Limit::Clock::now()};
  const Limit future{.end = Limit::Clock::now() + std::chrono::hours(1)};
  const auto passes = [](const Limit& outer, const Limit& inner) {
    bool has_passed = false;
    run_within(outer, [&] { has_passed = !run_within(inner, checkpoint); });
    return has_passed;
  };
  EXPECT_TRUE(passes(past, future) && passes(future, past) && passes(past, {}) && passes({}, past));
  EXPECT_FALSE(passes(future, {}) || passes({}, future));
  EXPECT_FALSE(run_within(past, [] {
    run_within(Limit(), [] {});
    spend(1);
  }));
}

TEST(Progress, ListsEachThreadOldestFirst) {
  const Activity first("first");
  note_progress("proving");
  std::thread([] {
    const Activity second("second");
    EXPECT_THAT(activities(), ElementsAre("first: proving", "second"));
  }).join();
}

}  // namespace small_parts_test
}  // namespace saddlecheck::test
