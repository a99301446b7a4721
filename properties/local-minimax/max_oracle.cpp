// Gradient descent with a max-oracle finds nearly stationary points of the Moreau envelope.
#include "properties/local-minimax/suite.hpp"
#include "properties/support/moreau_envelope.hpp"
#include "saddlecheck/claim/classes/numbers.hpp"

namespace saddlecheck::local_minimax {
namespace {

template <class S>
struct Replies {
  std::vector<Wave<S>> waves;
  S L = 0;
  S l = 0;
  S g_low = 0;
};

template <class S>
Replies<S> draw_replies(Case<S>& c) {
  if (c.draw("f", one_of<S>({"bilinear", "cosines"})) == "bilinear") {
    const S L = c.draw("L", positive<S>(0x1p-2, 4));
    return {{{.k = L}, {.k = -L}}, L, c.draw("l", positive<S>(0x1p-2, 4)), 0};
  }
  Replies<S> f;
  const int count = c.draw("replies", Integers<S>{1, 16, 3});
  for (int i = 0; i < count; ++i) {
    const Wave<S> wave{c.draw_next("a", positive<S>(0x1p-2, 4)), c.draw_next("w", positive<S>(0x1p-2, 4)),
                       c.draw_next("b", any_real<S>())};
    f = {std::move(f.waves), max(f.L, wave.lipschitz()), max(f.l, wave.smoothness()),
         i == 0 ? -wave.a : max(f.g_low, -wave.a)};
    f.waves.push_back(wave);
  }
  return f;
}

template <class S>
void rate(Case<S>& c) {
  const auto [waves, L, l, g_low] = draw_replies(c);
  const S x0 = c.draw("x0", any_real<S>());
  const S eta = c.draw("eta", positive<S>(0x1p-6, 4));
  const int T = c.draw("T", Integers<S>{1, 1000, 12});
  const double slack = to_double(c.draw("slack", at_least<S>(0)));

  MaxOracleDescent<S> method(waves, x0, eta);
  const S start_gap = moreau_envelope(waves, l, x0).value - g_low;
  S total = 0;
  for (int t = 0; t < T; ++t) {
    total += square(moreau_envelope(waves, l, method.point()).slope);
    method.step(slack);
  }
  c.check_le("rate", total / T, 2 * start_gap / (eta * T) + 2 * eta * l * square(L) + 4 * l * method.oracle_error());
}

}  // namespace

void add_max_oracle(Catalogue& catalogue) {
  catalogue.add({"maxoracle.rate",
                 {rate<double>, rate<Real>},
                 from_json({R"({"f": "bilinear", "L": 1, "l": 1, "x0": 0.5, "eta": 1, "T": 100, "slack": 0})"}),
                 0.1});
}

}  // namespace saddlecheck::local_minimax
