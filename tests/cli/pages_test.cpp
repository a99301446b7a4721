// --html in a real browser.
#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/helpers/program.hpp"

namespace saddlecheck::test {
namespace pages_test {

using testing::HasSubstr;

constexpr const char* awkward_name = R"(<img src=x onerror=alert(1)>&amp;"{{id}}\input{x}$%#_^~.claim)";
constexpr const char* awkward_claim =
    R"(# </pre></script><script>console.error("ran")</script> \end{quote}\input{y} ]]> 漢 é
forall f : smooth_convex(1)
forall x_0 : point
check a_b: f(x_0 - 3 * grad(f, x_0)) <= f(x_0)  # <!-- `
)";

constexpr const char* user_actions = R"(
  const seen = [], see = (...things) => seen.push(things.join(' ')), $ = (selector) => document.querySelector(selector);
  const shown = () => [...document.querySelectorAll('.entry:not([hidden])')].map((entry) => entry.dataset.name).join();
  const enter = (id, value) => { $(id).value = value; $(id).dispatchEvent(new Event('input', { bubbles: true })); };
  const go = (act) => new Promise((done) => { addEventListener('hashchange', done, { once: true }); act(); });
)";

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

// Without the words that rows can be found by.
std::string shown_text(std::string page) {
  for (std::size_t at = 0; (at = page.find(" data-words=\"", at)) != std::string::npos; ++at)
    std::fill(page.begin() + static_cast<std::ptrdiff_t>(at),
              page.begin() + static_cast<std::ptrdiff_t>(page.find("<summary>", at)), ' ');
  return page;
}

class Pages : public testing::Test, public Scratch {
 protected:
  Outcome browse(const std::string& options, const std::string& address) const {
    return run(
        "chromium-headless-shell --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --enable-logging=stderr --user-data-dir=\"$(mktemp -d -p .)\" " +
        std::string(geteuid() == 0 ? "--no-sandbox " : "") + options + " \"file://$PWD/" + address + "\"");
  }

  // The content of the page once its scripts have run. Its policy forbids every request, and the browser reports on the
  // console any attempt at one, so a silent console also shows that nothing was fetched.
  std::string visit(const std::string& address, const std::string& options = "") const {
    const Outcome browser = browse("--dump-dom " + options, address);
    EXPECT_EQ(browser.status, 0) << browser.err;
    EXPECT_THAT(browser.out, HasSubstr("default-src 'none'"));
    console_ = "";
    for (std::size_t at = 0; (at = browser.err.find(":CONSOLE", at)) != std::string::npos; ++at)
      console_ += browser.err.substr(at, browser.err.find('\n', at) - at) + "\n";
    const std::size_t start = std::min(browser.out.find("<main>"), browser.out.size());
    return browser.out.substr(start, browser.out.find("</main>") - start);
  }

  std::string visit_quietly(const std::string& address) const {
    std::string page = visit(address);
    EXPECT_EQ(console_, "");
    EXPECT_EQ(occurrences(page, "data-tex"), 0) << "a formula was not typeset";
    return page;
  }

  // Acts on a.html as a user would, and returns what the script passed to `see`, joined by "|".
  std::string play(const std::string& script, const std::string& address = "", const std::string& options = "") const {
    std::string page = read("a.html");
    page.insert(page.rfind("</body>"), std::string("<script>(async () => {") + user_actions + script +
                                           "; $('main').textContent = seen.join('|'); })()</script>");
    write("played.html", page);
    const std::string result = visit("played.html" + address, "--virtual-time-budget=20000 " + options);
    EXPECT_EQ(console_, "");
    return result.substr(std::string("<main>").size(), 300);
  }

  std::string printed() const {
    browse("--print-to-pdf=a.pdf", "a.html");
    return run("pdftotext a.pdf - | tr -s '\\n ' ' '").out;
  }

  mutable std::string console_;
};

TEST_F(Pages, TheWholeCatalogueOpensSilently) {
  const Outcome checked = run("saddlecheck check --cases 3 --stages sample,example --html all.html --json");
  const std::string page = visit_quietly("all.html#open");
  EXPECT_EQ(occurrences(page, "<details"), checked.count("/results"));
  EXPECT_GT(occurrences(page, "class=\"katex\""), checked.count("/results"));
  EXPECT_GT(occurrences(page, "What was generated"), checked.count("/results") / 2);
  EXPECT_EQ(occurrences(page, "No picture"), 0);
  for (const char* part : {"Zinkevich", "<h3>Why it fails", "<h3>Drawn objects", "href=\"#id=protocol.gap\""})
    EXPECT_TRUE(page.find(part) != std::string::npos) << part;
  for (const char* part : {" 1 cases", ">lam-", " C^2 function"})
    EXPECT_EQ(occurrences(shown_text(page), part), 0) << part;
}

TEST_F(Pages, TheConsoleWouldShowARequest) {
  run("saddlecheck check regret.ftl --cases 3 --html a.html; sed -i 's|<main>|&<img src=\"absent.png\">|' a.html");
  visit("a.html");
  EXPECT_THAT(console_, HasSubstr("absent.png"));
}

TEST_F(Pages, TheFilterFindsTopicsAndAuthors) {
  run("saddlecheck check protocol.gap regret.ogd pl.growth --cases 20 --stages sample --html a.html");
  EXPECT_EQ(play("for (const words of ['reduction', 'Online learning', 'zinkevich']) { enter('#words', words); "
                 "see(shown()); }"),
            "protocol.gap|protocol.gap,regret.ogd|regret.ogd");
}

TEST_F(Pages, TheAddressHoldsTheFilter) {
  run("saddlecheck check regret.ftl regret.ftrl false.ftl.log --cases 20 --stages sample,example --html a.html");
  EXPECT_EQ(play("see(shown(), $('#verdict').value)", "#verdict=held&words=regularized"), "regret.ftrl held");
  EXPECT_EQ(play(R"(enter('#verdict', 'held'); enter('#words', 'reg'); enter('#words', 'regularised');
                    see(location.hash.replace('&', ' '));
                    await go(() => history.back()); see(shown(), $('#words').value + '.');
                    await go(() => history.back()); see($('#verdict').value + '.');
                    await go(() => location.hash = 'verdict=refuted'); see(shown()))"),
            "#words=regularised verdict=held|regret.ftl,regret.ftrl .|.|false.ftl.log");
}

TEST_F(Pages, RowsLinkToThemselvesAndToEachOther) {
  run("saddlecheck check 'regret.*' false.ftl.log --cases 5 --stages sample,example --html a.html");
  EXPECT_EQ(play(R"(const row = (name) => $(`[data-name="${name}"]`);
                    await go(() => row('false.ftl.log').querySelector('a.id').click());
                    see(location.hash, row('false.ftl.log').open);
                    await go(() => row('false.ftl.log').querySelector('a.ref').click());
                    see(location.hash, row('regret.ftl').open);
                    const place = row('regret.ftl').getBoundingClientRect().top;
                    see(place >= $('form').getBoundingClientRect().bottom && place < innerHeight))"),
            "#id=false.ftl.log true|#id=regret.ftl true|true");
}

TEST_F(Pages, FocusNeverHidesBehindTheBar) {
  run("saddlecheck check 'regret.*' --cases 5 --stages sample --html a.html");
  EXPECT_EQ(play(R"(const rows = [...document.querySelectorAll('.entry > summary')].reverse();
                    see(rows.every((row) => {
                      row.focus();
                      return row.getBoundingClientRect().top >= $('form').getBoundingClientRect().bottom;
                    })))",
                 "", "--window-size=1000,500"),
            "true");
}

TEST_F(Pages, PrintHasClosedRowsAndWholeLines) {
  write("a.claim", "forall x in [0, 1]\ncheck x <= 2  # " + std::string(200, 'o') + " the end of a long line\n");
  run("saddlecheck check a.claim regret.ftl regret.ogd regret.omd --cases 5 --stages sample --html a.html");
  const std::string text = printed();
  EXPECT_THAT(text, HasSubstr("the end of a long line"));
  EXPECT_THAT(text, HasSubstr("Zinkevich"));
}

TEST_F(Pages, APhoneKeepsHeadingsAndReadablePlots) {
  run("saddlecheck check examples/heavy-ball.claim --cases 200 --html a.html");
  EXPECT_EQ(play(R"(see(getComputedStyle($('.figure'), '::before').content, document.body.scrollWidth <= innerWidth);
                    const plot = $('figure > svg');
                    see(12 * plot.getBoundingClientRect().width / plot.viewBox.baseVal.width >= 11);
                    $('.more').style.contentVisibility = 'visible';
                    see($('.more').clientWidth > 0, $('.more').scrollWidth <= $('.more').clientWidth))",
                 "", "--window-size=500,800"),
            "\"cases\" true|true|true true");
}

TEST_F(Pages, FollowADarkScheme) {
  run("saddlecheck check regret.ftl --cases 3 --stages sample --html a.html");
  const std::string look = "see(getComputedStyle(document.body).backgroundColor)";
  EXPECT_EQ(play(look), "rgb(255, 255, 255)");
  EXPECT_EQ(play(look, "", "--blink-settings=preferredColorScheme=0"), "rgb(20, 23, 28)");
}

TEST_F(Pages, CarryTheNoticesOfWhatTheyInclude) {
  run("saddlecheck check regret.ftl --cases 3 --stages sample --html a.html");
  const std::string page = read("a.html");
  for (const char* part :
       {"Khan Academy", "Permission is hereby granted", "Design Science", "SIL OPEN FONT LICENSE Version 1.1"})
    EXPECT_TRUE(page.find(part, page.find("<footer>")) != std::string::npos) << part;
}

TEST_F(Pages, ShowTheOptionsInForce) {
  write("a.claim", "L = 2\na = 0\ncheck a <= L\n");
  run("saddlecheck threshold a.claim --over a=0..3 --cases 1 --set L=1 --html a.html");
  EXPECT_THAT(visit_quietly("a.html"), HasSubstr("--set L=1"));
  for (const std::string command : {"rate a.claim --over a=1..3", "check a.claim"}) {
    run("saddlecheck " + command + " --scale-bound 0.5 --html a.html");
    const std::string page = visit_quietly("a.html");
    EXPECT_THAT(page, HasSubstr("--scale-bound"));
    EXPECT_THAT(page, HasSubstr(R"(a\le \tfrac{1}{2}\,(L))"));
  }
}

TEST_F(Pages, PicturesShowTheSumAndEachRoundsLossAndNoGradient) {
  write("sum.claim",
        "dimension 1\nforall f, h : smooth_convex(1)\nforall x : point\nxs = minimizer(f + h)\nfor t in 1..3\n"
        " slope = grad(f + h, x)\n x = x - 3 * slope\nend\ncheck f(x) + h(x) <= f(xs) + h(xs)\n");
  write("rounds.claim",
        "dimension 1\nforall x : point\nfor t in 1..3\n forall loss : smooth_convex(1)\n"
        " x = x - grad(loss, x)\nend\ncheck sqnorm(x) <= 1\n");
  run("saddlecheck check sum.claim rounds.claim --stages sample --html a.html");
  const std::string page = visit_quietly("a.html");
  for (const char* part : {">f + h and the iterates<", ">loss of round 1<", ">loss of round 3<"})
    EXPECT_EQ(occurrences(page, part), 1) << part;
  for (const char* part : {">slope<", "slope, round by round", "loss and the iterates"})
    EXPECT_EQ(occurrences(page, part), 0) << part;
}

TEST_F(Pages, ACounterexampleHasItsPictures) {
  write("a.claim",
        "dimension 2\nforall f : smooth_convex(1)\nforall x0 : point\nx = x0\nfor t in 1..4\n x = x - 3 * grad(f, "
        "x)\nend\n"
        "check f(x) <= f(x0)\n");
  run("saddlecheck check a.claim --json > r.json; rm a.claim; saddlecheck report r.json --html a.html");
  const std::string page = visit_quietly("a.html");
  EXPECT_THAT(page, HasSubstr("Both sides, round by round"));
  EXPECT_THAT(page, HasSubstr("level lines of f"));
}

TEST_F(Pages, RatesAndThresholdsHaveTheirPlots) {
  run("saddlecheck rate examples/gradient-descent.claim --over N=1..5 --html rate.html");
  EXPECT_THAT(visit_quietly("rate.html"), HasSubstr("log-log"));
  write("a.claim", "a = 0\ncheck a <= 1\n");
  run("saddlecheck threshold a.claim --over a=0..3 --cases 1 --html threshold.html");
  EXPECT_THAT(visit_quietly("threshold.html"), HasSubstr("The verdict changes"));
}

TEST_F(Pages, ClassifyDrawsAPortraitInAnyDimension) {
  run("saddlecheck classify 'x*y/5 - cos(y)' --min x --max y --box x=-1..1,y=-2*pi..2*pi --html a.html");
  const std::string page = visit_quietly("a.html");
  EXPECT_THAT(page, HasSubstr("not local minimax"));
  EXPECT_THAT(page, HasSubstr(R"(-1\le x\le 1)"));
  run("saddlecheck classify 'x^2*(x - 1/20)^2*(x + 1/20)^2 - y^2' --min x --max y --box x=-3..3,y=-1..1 --html a.html");
  EXPECT_EQ(
      play(R"(const boxes = [...$('svg').querySelectorAll('svg svg text')].map((note) => note.getBoundingClientRect());
                    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
                    see(boxes.length, boxes.some((a, i) => boxes.slice(0, i).some((b) => meet(a, b)))))"),
      "5 false");
  for (const std::string words :
       {"'log(x) - x' --max x --at x=1", "'a*b + c^2' --min a,c --max b --at a=0,b=0,c=0",
        "'x + y' --min x --max y --box x=0..0,y=0..1", "0*x*y --min x,y --box x=0..1,y=0..1"}) {
    EXPECT_THAT(run("saddlecheck classify --html b.html " + words + " >&2; cat b.html; rm b.html").out,
                HasSubstr("<svg"));
  }
}

TEST_F(Pages, UsersTextStaysText) {
  write(awkward_name, awkward_claim);
  run("saddlecheck check *.claim --html a.html --junit a.xml");
  const std::string page = visit_quietly("a.html");
  EXPECT_THAT(page, HasSubstr(R"(&lt;img src=x onerror=alert(1)&gt;&amp;amp;"{{id}}\input{x}$%#_^~.claim)"));
  EXPECT_THAT(page, HasSubstr("&lt;/pre&gt;&lt;/script&gt;"));
  EXPECT_EQ(run("xmllint --xpath 'string(//testcase/@name)' a.xml").out, awkward_name + std::string("\n"));
}

TEST_F(Pages, ATableOfAnswersIsSetRowByRow) {
  run("saddlecheck check examples/gradient-descent.claim --scale-bound 0.9 --stages sdp --latex a.tex --html a.html");
  EXPECT_THAT(read("a.tex"), HasSubstr(R"(: gradient \(0\), value \()"));
  EXPECT_THAT(read("a.html"), HasSubstr("slopes of f"));
}

}  // namespace pages_test
}  // namespace saddlecheck::test
