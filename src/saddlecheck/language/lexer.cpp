#include "saddlecheck/language/lexer.hpp"

#include <array>
#include <tao/pegtl.hpp>

#include "saddlecheck/language/syntax.hpp"
#include "saddlecheck/support/encoding.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

namespace grammar {
using namespace tao::pegtl;

struct LineEnd : sor<string<'\r', '\n'>, one<'\n', '\r'>> {};
struct Comment : seq<one<'#'>, star<not_one<'\n', '\r'>>> {};
struct Space : sor<one<' ', '\t', '\f'>, utf8::one<0xA0, 0x202F, 0x3000, 0xFEFF>, utf8::range<0x2000, 0x200B>> {};

// The dots of "1..N" are not decimal points.
struct Point : seq<one<'.'>, not_at<one<'.'>>> {};
struct Exponent : seq<one<'e', 'E'>, opt<sor<one<'+', '-'>, utf8::one<0x2212, 0x2013>>>, plus<digit>> {};
struct Number : seq<sor<seq<plus<digit>, opt<Point, star<digit>>>, seq<Point, plus<digit>>>, opt<Exponent>> {};

// Latin, Greek, Cyrillic, CJK and mathematical letters; then also accents, subscripts and primes.
struct Letter : sor<identifier_first, utf8::ranges<0xC0, 0xD6, 0xD8, 0xF6, 0xF8, 0x24F, 0x370, 0x52F, 0x1E00, 0x1FFF,
                                                   0x2100, 0x214F, 0x3040, 0xD7A3, 0x1D400, 0x1D7CB, 0xB5>> {};
struct Word : seq<Letter, star<sor<Letter, digit, utf8::ranges<0x300, 0x36F, 0x2080, 0x209C, 0x2032>>>> {};

struct Quote : utf8::one<'"', 0x201C, 0x201D> {};
struct QuotedText : star<not_at<Quote>, not_at<LineEnd>, utf8::any> {};
struct Quoted : seq<Quote, QuotedText, Quote> {};

struct Sign : sor<two<'*'>, two<'.'>, seq<one<'<', '>', '=', '!'>, one<'='>>, utf8::any> {};
struct Tokens : star<sor<Space, Comment, LineEnd, Number, Word, Quoted, Sign>> {};
}  // namespace grammar

struct Spelling {
  std::string_view written;
  std::string_view meant;
};

constexpr std::array<Spelling, 26> spellings{{
    {"**", "^"},  {"−", "-"},  {"–", "-"},      {"‐", "-"},  {"‑", "-"},  {"×", "*"},  {"·", "*"},
    {"⋅", "*"},   {"∗", "*"},  {"÷", "/"},      {"∕", "/"},  {"≤", "<="}, {"⩽", "<="}, {"≦", "<="},
    {"≥", ">="},  {"⩾", ">="}, {"≧", ">="},     {"≠", "!="}, {"∼", "~"},  {"…", ".."}, {"π", "pi"},
    {"∞", "inf"}, {"∈", "in"}, {"∀", "forall"}, {"∙", "*"},  {"ˆ", "^"},
}};

constexpr std::array<std::string_view, 25> signs{"+", "-", "*", "/", "^",  "@",  "(",  ")",  "[",  "]", ",", ":", ";",
                                                 "=", "<", ">", "~", "..", "<=", ">=", "==", "!=", "²", "³", "√"};

std::string advice_on(std::string_view sign) {
  if (sign == "|" || sign == "‖" || sign == "∥") return "write abs(a) or norm(v), and 'or' in a condition";
  if (sign == "⟨" || sign == "⟩") return "write dot(a, b)";
  if (sign == "∇") return "write grad(f, x)";
  if (sign == "'") return "write transpose(A), and text in double quotes";
  if (sign == "&") return "write 'and'";
  if (sign == "!") return "write 'not', or != for 'differs from'";
  if (sign == "{" || sign == "}") return "write round brackets, and close a block with 'end'";
  if (sign == "%") return "a comment starts with #";
  if (sign == "\\") return "a line goes on inside open brackets, and names need no backslash";
  if (sign == "\"") return "its closing quote is missing";
  return "remove it";
}

class Collector {
 public:
  explicit Collector(const Source& source) : source_(source) {}

  void add(Token::Kind kind, std::string_view written) {
    const auto at = static_cast<std::size_t>(written.data() - source_.text.data());
    Token token{kind, std::string(written), at, at + written.size()};
    for (const auto& [pasted, meant] : spellings) {
      const std::size_t place = kind == Token::Kind::number ? written.find(pasted)
                                : written == pasted         ? 0
                                                            : std::string::npos;
      if (place == std::string::npos) continue;
      token.text.replace(place, pasted.size(), meant);
      if (std::isalpha(static_cast<unsigned char>(meant.front())) != 0) token.kind = Token::Kind::word;
    }
    if (token.kind == Token::Kind::sign) match_brackets(token);
    if (kind != Token::Kind::line_end || open_.empty()) tokens_.push_back(std::move(token));
  }

  std::vector<Token> finish(std::size_t end) && {
    if (end < source_.text.size()) source_.fail(end, "this is not UTF-8; save the file as UTF-8");
    if (!open_.empty()) source_.fail(open_.back().at, "this bracket is never closed");
    const std::size_t last = tokens_.empty() ? 0 : tokens_.back().at;
    const std::size_t at = tokens_.empty() || tokens_.back().kind == Token::Kind::line_end ? last : tokens_.back().end;
    tokens_.push_back({Token::Kind::text_end, "", at, at});
    return std::move(tokens_);
  }

 private:
  struct Bracket {
    std::size_t at;
    std::string partner;
    bool may_be_a_range;  // as in "in (0, 1]"
  };

  bool follows_in() const { return !tokens_.empty() && lower_case(tokens_.back().text) == "in"; }

  void match_brackets(const Token& token) {
    const std::string& sign = token.text;
    if (sign == std::string(1, '\0') || sign == replacement_character) {
      source_.fail(token.at, "this is not UTF-8 text; save the file as UTF-8");
    }
    if (std::ranges::find(signs, sign) == signs.end()) {
      source_.fail(token.at, "'" + sign + "' has no meaning here; " + advice_on(sign));
    }
    if (sign == "(" || sign == "[") open_.push_back({token.at, sign == "(" ? ")" : "]", follows_in()});
    if (open_.size() > max_nesting) {
      source_.fail(token.at, "brackets nest deeper than the limit of " + std::to_string(max_nesting));
    }
    if (sign != ")" && sign != "]") return;
    if (open_.empty()) source_.fail(token.at, "this bracket closes nothing");
    const Bracket& opened = open_.back();
    if (sign != opened.partner && !opened.may_be_a_range)
      source_.fail(opened.at, "this bracket is closed by '" + sign + "'; it needs '" + opened.partner + "'");
    open_.pop_back();
  }

  const Source& source_;
  std::vector<Token> tokens_;
  std::vector<Bracket> open_;
};

template <Token::Kind kind>
struct Add {
  template <class Input>
  static void apply(const Input& input, Collector& collector) {
    collector.add(kind, input.string_view());
  }
};

template <class Rule>
struct Action : tao::pegtl::nothing<Rule> {};
template <>
struct Action<grammar::LineEnd> : Add<Token::Kind::line_end> {};
template <>
struct Action<grammar::Number> : Add<Token::Kind::number> {};
template <>
struct Action<grammar::Word> : Add<Token::Kind::word> {};
template <>
struct Action<grammar::Quoted> : Add<Token::Kind::quoted> {};
template <>
struct Action<grammar::Sign> : Add<Token::Kind::sign> {};

}  // namespace

std::vector<Token> tokenise(const Source& source) {
  tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input(source.text, source.name);
  Collector collector(source);
  tao::pegtl::parse<grammar::Tokens, Action>(input, collector);
  return std::move(collector).finish(input.current() - source.text.data());
}

}  // namespace saddlecheck
