#include "saddlecheck/report/tex.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <map>
#include <set>
#include <sstream>
#include <utility>

#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr int deepest_nesting = 30;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_among(char c, std::string_view letters) { return letters.find(c) != std::string_view::npos; }

const std::vector<std::string> greek{
    "alpha", "beta", "gamma", "delta", "epsilon",  "zeta",  "eta", "theta",   "iota", "kappa", "lambda", "mu",   "nu",
    "xi",    "o",    "pi",    "rho",   "varsigma", "sigma", "tau", "upsilon", "phi",  "chi",   "psi",    "omega"};

// The command that a word stands for; empty if none.
std::string command_for(const std::string& word) {
  static const std::set<std::string> same{"Gamma", "Delta", "Theta", "Lambda", "Pi",  "Sigma", "Phi", "Psi",
                                          "Omega", "sum",   "prod",  "min",    "max", "log",   "ln",  "exp",
                                          "sin",   "cos",   "tanh",  "det",    "sup", "lim",   "in",  "ell"};
  static const std::map<std::string, std::string> others{
      {"eps", "varepsilon"}, {"lam", "lambda"}, {"Lam", "Lambda"}, {"gam", "gamma"},     {"sig", "sigma"},
      {"del", "delta"},      {"th", "theta"},   {"grad", "nabla"}, {"infinity", "infty"}};
  if (const auto other = others.find(word); other != others.end()) return "\\" + other->second + " ";
  return same.contains(word) || (word != "o" && std::ranges::count(greek, word) > 0) ? "\\" + word + " " : "";
}

// A letter outside ASCII as mathematics; empty if TeX has no sign for it.
std::string sign_for(char32_t letter) {
  static const std::map<char32_t, std::string> signs{{U'≤', "\\le "},    {U'≥', "\\ge "},    {U'≠', "\\ne "},
                                                     {U'·', "\\cdot "},  {U'×', "\\times "}, {U'−', "-"},
                                                     {U'∇', "\\nabla "}, {U'∈', "\\in "},    {U'Δ', "\\Delta "}};
  if (letter >= U'α' && letter <= U'ω') return command_for(greek[letter - U'α']);
  return signs.contains(letter) ? signs.at(letter) : "";
}

std::string code_point(char32_t letter) { return fmt::format("(U+{:04X})", static_cast<unsigned>(letter)); }

class Typesetter {
 public:
  Typesetter(const std::string& text, Notation notation) : text_(text), is_claim_(notation == Notation::claim) {}

  std::string all() {
    std::string tex = terms();
    while (at_ < text_.size()) {
      tex += sign();
      tex += terms();
    }
    return tex;
  }

 private:
  struct Atom {
    std::string tex;
    bool is_raised = false;
    bool is_lowered = false;
    bool is_word = false;

    void raise(const std::string& script) {
      if (is_raised) *this = {"(" + tex + ")"};
      tex += "^{" + script + "}";
      is_raised = true;
    }
    void lower(const std::string& script) {
      if (is_lowered) *this = {"(" + tex + ")"};
      tex += "_{" + script + "}";
      is_lowered = true;
    }
  };
  struct Group {
    std::string open;
    std::vector<std::string> parts;
    std::string close;

    std::string inside() const { return join(parts, ","); }
    std::string whole() const { return open + inside() + close; }
  };

  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  bool take(std::string_view word) {
    const bool is_next = text_.compare(at_, word.size(), word) == 0;
    if (is_next) at_ += word.size();
    return is_next;
  }
  template <class Test>
  std::string take_while(Test test) {
    const std::size_t start = at_;
    while (at_ < text_.size() && test(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }
  bool skip_spaces() {
    return !take_while([](char c) { return is_among(c, " \t\r\n"); }).empty();
  }
  bool is_at_atom() const {
    return is_letter(peek()) || is_digit(peek()) || (is_among(peek(), "([{") && depth_ < deepest_nesting);
  }

  // Up to a comma or a closing bracket.
  std::string terms() {
    std::string tex;
    Atom last;
    bool is_dividing = false;
    for (bool spaced = skip_spaces(); at_ < text_.size() && !is_among(peek(), ",)]}"); spaced = skip_spaces()) {
      if (is_at_atom()) {
        const bool is_number = is_digit(peek());
        const Atom next = scripted(is_number && !tex.ends_with('/') ? fraction() : primary());
        if (spaced && !last.tex.empty()) tex += last.is_word || next.is_word ? "\\;" : is_number ? "\\," : "";
        last = next;
        tex += last.tex;
      } else if (is_claim_ && take("*")) {
        skip_spaces();
        tex += is_dividing || !is_letter(peek()) ? "\\cdot " : "\\,";
        last = {};
      } else {
        is_dividing = peek() == '/' || (is_dividing && !is_among(peek(), "+-<>="));
        const bool ends_atom = peek() == '|' || (peek() == '>' && angles_ > 0) || static_cast<signed char>(peek()) < 0;
        tex += ends_atom ? scripted({sign()}).tex : sign();
        last = {};
      }
    }
    return tex;
  }

  // A < opens an inner product if a comma and a > follow with no relation between.
  bool opens_angle() const {
    const std::size_t end = text_.find_first_of("<>=", at_ + 1);
    return peek(1) != ' ' && end != std::string::npos && text_[end] == '>' && text_[end - 1] != ' ' &&
           text_.find(',', at_) < end;
  }

  std::string sign() {
    if ((peek() == '<' && opens_angle()) || (peek() == '>' && angles_ > 0)) {
      const bool opens = text_[at_++] == '<';
      angles_ += opens ? 1 : -1;
      return opens ? "\\langle " : "\\rangle ";
    }
    static const std::vector<std::pair<std::string_view, std::string>> signs{
        {"<=", "\\le "},   {">=", "\\ge "},    {"!=", "\\ne "},          {"==", "="},       {"->", "\\mapsto "},
        {"+-", "\\pm "},   {"...", "\\dots "}, {"..", "\\ldots "},       {"@", "\\,"},      {"~", "\\sim "},
        {"{", "\\{"},      {"}", "\\}"},       {"\\", "\\backslash "},   {"^", "\\wedge "}, {":", "\\colon "},
        {"`", "\\prime "}, {"'", "\\prime "},  {"\"", "\\prime\\prime "}};
    for (const auto& [ascii, tex] : signs) {
      if (take(ascii)) return tex;
    }
    const std::size_t start = at_;
    const char c = text_[at_++];
    if (is_among(c, "#$%&_")) return {'\\', c};
    if (c > ' ' && c < 0x7F) return {c};
    take_while([](char next) { return (static_cast<unsigned char>(next) & 0xC0U) == 0x80; });
    const std::u32string letter = utf_to_utf<char32_t>(text_.substr(start, at_ - start));
    if (letter.empty() || letter[0] < 0xA0) return "{}";
    return sign_for(letter[0]).empty() ? "\\text{" + code_point(letter[0]) + "}" : sign_for(letter[0]);
  }

  Group group() {
    Group found{sign(), {}, {}};
    ++depth_;
    do found.parts.push_back(terms());
    while (take(","));
    --depth_;
    if (at_ < text_.size()) found.close = sign();
    return found;
  }

  Atom number() {
    Atom atom{take_while(is_digit)};
    if (peek() == '.' && is_digit(peek(1)) && take(".")) atom.tex += "." + take_while(is_digit);
    if (peek() == 'e' && (is_digit(peek(1)) || (is_among(peek(1), "+-") && is_digit(peek(2))))) {
      atom.tex = atom.tex == "1" ? "10" : "(" + atom.tex + "\\cdot 10";
      const std::string minus = take_while([](char c) { return is_among(c, "e+-"); }) == "e-" ? "-" : "";
      atom.raise(minus + take_while(is_digit));
      if (atom.tex.starts_with('(')) atom = {atom.tex + ")"};
    }
    return atom;
  }

  Atom fraction() {
    const std::size_t start = at_;
    const std::string above = take_while(is_digit);
    const std::string below = take("/") ? take_while(is_digit) : "";
    const std::size_t end = at_;
    skip_spaces();
    const bool is_plain = !below.empty() && !is_among(peek(), ".e^") && !take("**");
    at_ = is_plain ? end : start;
    return is_plain ? Atom{"\\tfrac{" + above + "}{" + below + "}"} : number();
  }

  Atom name(const std::string& word) const {
    if (const std::string command = command_for(word); !command.empty()) return {command};
    for (const std::string accent : {"bar", "hat", "tilde"}) {
      if (word.size() == accent.size() + 1 && word.ends_with(accent)) return {"\\" + accent + "{" + word[0] + "}"};
    }
    static const std::set<std::string> short_words{"at", "of", "if", "is", "on", "or", "to", "Re", "Im", "KL", "VC"};
    if (word.size() == 1 || (!is_claim_ && word.size() == 2 && !short_words.contains(word))) return {word};
    return {(is_claim_ && peek() != '(' ? "\\mathit{" : "\\mathrm{") + word + "}", false, false, true};
  }

  // The functions that mathematics writes with signs of their own.
  static Atom call(const std::string& word, const Atom& function, const Group& arguments) {
    const std::vector<std::string>& parts = arguments.parts;
    if (word == "sqrt") return {"\\sqrt{" + arguments.inside() + "}"};
    if (word == "abs") return {"\\lvert " + arguments.inside() + "\\rvert "};
    if (word == "norm") return {"\\lVert " + arguments.inside() + "\\rVert "};
    if (word == "sqnorm") return {"\\lVert " + arguments.inside() + "\\rVert^{2}", true};
    if (word == "dot") return {"\\langle " + arguments.inside() + "\\rangle "};
    if (word != "grad" || parts.size() < 2) return {function.tex + arguments.whole()};
    const bool is_sum = parts[0].find_first_of("+-") != std::string::npos;
    return {function.tex + (is_sum ? "(" + parts[0] + ")" : parts[0]) + "(" +
            join({parts.begin() + 1, parts.end()}, ",") + ")"};
  }

  Atom word() {
    const std::string letters = take_while(is_letter);
    Atom atom = name(letters);
    if (is_digit(peek())) atom.lower(take_while(is_digit));
    while (is_claim_ && take("_")) {
      const std::string suffix = take_while([](char c) { return is_letter(c) || is_digit(c); });
      atom.lower(suffix.size() > 1 ? "\\mathrm{" + suffix + "}" : suffix);
    }
    if (depth_ >= deepest_nesting) return atom;
    if (letters == "sqrt" && peek() == ' ' && skip_spaces()) return {"\\sqrt{" + script() + "}"};
    return peek() == '(' && (is_claim_ || !is_script_) ? call(letters, atom, group()) : atom;
  }

  Atom primary() { return is_digit(peek()) ? number() : is_letter(peek()) ? word() : Atom{group().whole()}; }

  // What follows ^ or _, without its brackets.
  std::string script() {
    if (is_claim_) skip_spaces();
    const std::string minus = take("-") ? "-" : "";
    if (depth_ >= deepest_nesting || !is_at_atom()) return minus + (take("*") ? "*" : take("+") ? "+" : "");
    ++depth_;
    const bool was_script = std::exchange(is_script_, true);
    Atom atom;
    if (is_among(peek(), "({")) {
      const Group brackets = group();
      atom = {minus.empty() && peek() != '^' ? brackets.inside() : brackets.whole()};
    } else {
      atom = primary();
    }
    if (is_claim_) atom = scripted(std::move(atom));
    is_script_ = was_script;
    --depth_;
    return minus + atom.tex;
  }

  Atom scripted(Atom atom) {
    for (int count = 0; count < deepest_nesting && depth_ < deepest_nesting; ++count) {
      if (is_claim_) skip_spaces();
      if (take("^") || (is_claim_ && take("**"))) {
        atom.raise(script());
      } else if (peek() == '\'') {
        atom.raise(join(std::vector<std::string>(take_while([](char c) { return c == '\''; }).size(), "\\prime"), ""));
      } else if (!is_claim_ && take("*")) {
        atom.raise("*");
      } else if (take("_")) {
        atom.lower(script());
      } else if (is_claim_ && peek() == '[' && text_[at_ - 1] != ' ') {
        atom.lower(group().inside());
      } else {
        break;
      }
    }
    if (is_claim_ && at_ > 0 && text_[at_ - 1] == ' ') --at_;  // `terms` spaces words by it
    return atom;
  }

  const std::string& text_;
  bool is_claim_;
  std::size_t at_ = 0;
  int depth_ = 0;
  int angles_ = 0;
  bool is_script_ = false;
};

}  // namespace

std::string tex_math(const std::string& formula, Notation notation) { return Typesetter(formula, notation).all(); }

std::string tex_text(const std::string& text) {
  static const std::map<char32_t, std::string> named{{'\\', "\\textbackslash{}"},
                                                     {'^', "\\textasciicircum{}"},
                                                     {'~', "\\textasciitilde{}"},
                                                     {'<', "\\textless{}"},
                                                     {'>', "\\textgreater{}"},
                                                     {'|', "\\textbar{}"},
                                                     {'`', "\\textasciigrave{}"},
                                                     {'-', "-{}"},
                                                     {'[', "{[}"},
                                                     {'*', "{*}"},
                                                     {'"', "\\texttt{\"}"},
                                                     {U'“', "{``}"},
                                                     {U'”', "{''}"},
                                                     {U'’', "'"},
                                                     {U'–', "--"}};
  // The Latin letters that pdflatex has in its default fonts.
  const auto is_accented = [](char32_t c) {
    return c >= U'À' && c <= U'ÿ' && std::u32string_view(U"ÐðÞþ×÷").find(c) == std::u32string_view::npos;
  };
  std::string tex;
  for (const char32_t c : utf_to_utf<char32_t>(text)) {
    if (named.contains(c)) {
      tex += named.at(c);
    } else if (c < ' ' || c == 0x7F) {
      tex += ' ';
    } else if (c < 0x7F || is_accented(c)) {
      tex += (c < 0x7F && is_among(static_cast<char>(c), "#$%&_{}") ? "\\" : "") + utf_to_utf<char>(&c, &c + 1);
    } else {
      tex += sign_for(c).empty() ? code_point(c) : "$" + sign_for(c) + "$";
    }
  }
  return tex;
}

std::vector<ProsePiece> pieces_of(const std::string& prose) {
  const auto is_id = [](const std::string& text) {
    const std::size_t dot = text.find('.');
    return dot != std::string::npos && dot > 1 && is_letter(text[dot - 1]) && is_letter(text[dot + 1]) &&
           text.find_first_of(" (") == std::string::npos;
  };
  std::vector<ProsePiece> pieces;
  std::istringstream stream(prose);
  for (std::string piece; std::getline(stream, piece, '`');)
    pieces.push_back({piece, pieces.size() % 2 == 1 && !piece.empty() && !is_id(piece)});
  return pieces;
}

}  // namespace saddlecheck
