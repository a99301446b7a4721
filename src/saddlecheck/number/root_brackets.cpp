#include "saddlecheck/number/root_brackets.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace saddlecheck {
namespace {

using Coefficients = std::vector<Integer>;

// p(x + 1)
Coefficients shifted(Coefficients p) {
  for (std::size_t done = 0; done + 1 < p.size(); ++done) {
    for (std::size_t k = p.size() - 1; k > done; --k) p[k - 1] += p[k];
  }
  return p;
}

// x^degree p(1/x)
template <class Coefficient>
std::vector<Coefficient> reversed(std::vector<Coefficient> p) {
  std::ranges::reverse(p);
  return p;
}

// If each coefficient of p is off by less than 2^doubt, the same for p(x + 1).
std::vector<int> shifted(const std::vector<int>& doubts) {
  std::vector<int> factorial_bits;
  for (Integer factorial = 1; factorial_bits.size() < doubts.size(); factorial *= factorial_bits.size()) {
    factorial_bits.push_back(bit_length(factorial));
  }
  std::vector<int> after = doubts;
  for (std::size_t k = 0; k < doubts.size(); ++k) {
    for (std::size_t j = k; j < doubts.size(); ++j) {
      after[k] = std::max(after[k], doubts[j] + factorial_bits[j] - factorial_bits[k] - factorial_bits[j - k] + 2);
    }
    after[k] += static_cast<int>(std::bit_width(doubts.size()));
  }
  return after;
}

int sign_changes(const Coefficients& p) {
  int changes = 0;
  int last = 0;
  for (const Integer& c : p) {
    if (c.sign() * last < 0) ++changes;
    if (c.sign() != 0) last = c.sign();
  }
  return changes;
}

// An e with every positive root below 2^e: beyond that, each coefficient of the other sign than the leading one is
// outweighed by its own share of a higher coefficient (Hong 1998). Inexact coefficients may be off by a quarter.
int positive_root_exponent(const Coefficients& p, bool is_exact) {
  const auto divided_upwards = [](int top, int bottom) { return top / bottom + (top % bottom > 0 ? 1 : 0); };
  const int count = static_cast<int>(p.size());
  std::vector<int> bits(count);
  std::ranges::transform(p, bits.begin(), bit_length);
  const int leading = p.back().sign();
  int largest = std::numeric_limits<int>::min();
  for (int i = 0; i < count; ++i) {
    if (p[i].sign() != -leading) continue;
    int least = std::numeric_limits<int>::max();
    for (int j = i + 1; j < count && least > largest; ++j) {
      if (p[j].sign() == leading)
        least = std::min(least, divided_upwards(bits[i] + (is_exact ? 1 : 2) - bits[j], j - i));
    }
    largest = std::max(largest, least);
  }
  return largest + 1;
}

// The positive roots of q stand for the roots (a x + b)/(c x + d) of the polynomial at the start.
struct Piece {
  Coefficients q;
  // Unless this is empty, the true coefficient k is only known to be within 2^doubts[k] of q[k].
  std::vector<int> doubts = {};
  Real a = 1, b = 0, c = 0, d = 1;

  bool has_clear_signs() const {
    for (std::size_t k = 0; k < doubts.size(); ++k) {
      if (bit_length(q[k]) < doubts[k] + 3) return false;
    }
    return true;
  }

  // x -> 2^exponent x, without the digits that are in doubt in every coefficient.
  void scale(int exponent) {
    for (std::size_t k = 0; k < q.size(); ++k) {
      const auto bits = static_cast<int>(std::abs(exponent) * (exponent > 0 ? k : q.size() - 1 - k));
      q[k] <<= bits;
      if (!doubts.empty()) doubts[k] += bits;
    }
    const int dropped = doubts.empty() ? 0 : std::max(std::ranges::min(doubts), 0);
    for (std::size_t k = 0; k < q.size() && dropped > 0; ++k) {
      q[k] >>= dropped;
      doubts[k] += 1 - dropped;
    }
    const Real factor = pow(Real(2), exponent);
    a *= factor;
    c *= factor;
  }
  Piece above_one() const { return {shifted(q), shifted(doubts), a, a + b, c, c + d}; }
  Piece below_one() const { return {shifted(reversed(q)), shifted(reversed(doubts)), b, a + b, d, c + d}; }
};

// Each piece is split at the geometric mean of the bounds on its roots, so roots of very different sizes part quickly.
// Nothing if a sign is in doubt.
std::optional<std::vector<Bracket>> isolate(Piece whole) {
  std::vector<Bracket> found;
  std::vector<Piece> pending;
  pending.push_back(std::move(whole));
  while (!pending.empty()) {
    Piece piece = std::move(pending.back());
    pending.pop_back();
    if (!piece.has_clear_signs()) return std::nullopt;
    if (piece.q.front() == 0) piece.q.erase(piece.q.begin());
    const int changes = sign_changes(piece.q);
    if (changes == 0) continue;
    const int above = positive_root_exponent(piece.q, piece.doubts.empty());
    const int below = -positive_root_exponent(reversed(piece.q), piece.doubts.empty());
    const auto image = [&](const Real& x) { return (piece.a * x + piece.b) / (piece.c * x + piece.d); };
    if (changes == 1) {
      const Real first = image(pow(Real(2), below - 1));
      const Real second = image(pow(Real(2), above + 1));
      found.emplace_back(min(first, second), max(first, second));
      continue;
    }
    if (below >= above) continue;
    piece.scale((above + below) / 2);
    pending.push_back(piece.above_one());
    if (pending.back().q.front() == 0) found.emplace_back(image(1), image(1));
    pending.push_back(piece.below_one());
  }
  std::ranges::sort(found, [](const Bracket& x, const Bracket& y) { return x.first < y.first; });
  return found;
}

}  // namespace

// The leading bits of long coefficients nearly always settle every sign.
std::vector<Bracket> positive_brackets(const Coefficients& square_free) {
  const int shortest = bit_length(*std::ranges::min_element(square_free, {}, bit_length));
  for (auto kept = static_cast<int>(256 + square_free.size()); 2 * kept < shortest; kept *= 4) {
    Piece rounded{square_free};
    for (const Integer& c : square_free) rounded.doubts.push_back(bit_length(c) - kept);
    if (auto found = isolate(std::move(rounded))) return *std::move(found);
  }
  return isolate({square_free}).value();
}

}  // namespace saddlecheck
