#include "saddlecheck/generate/piecewise_affine.hpp"

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/spectrum.hpp"

namespace saddlecheck {
namespace {

constexpr int most_hinges_drawn = 2;
// The shift and the scale are only proposals, found in `double`; this keeps their rounding inside the class.
constexpr double safety = 0x1p-36;

struct Extremes {
  double least;
  double greatest;
};

// Of the symmetric part.
Extremes eigenvalue_range(const Matrix<double>& m) {
  if (m.rows() == 1) return {m(0, 0), m(0, 0)};
  if (m.rows() == 2) {
    const double middle = (m(0, 0) + m(1, 1)) / 2;
    const double radius = std::sqrt(square(m(0, 0) - m(1, 1)) + square(m(0, 1) + m(1, 0))) / 2;
    return {middle - radius, middle + radius};
  }
  const Vector<double> values = symmetric_eigenvalues(0.5 * (m + m.transposed()));
  return {values[0], values[values.size() - 1]};
}

// The larger of the spectral norm and `floor`. A factorisation shows that it is `floor` far sooner than eigenvalues do.
double spectral_norm(const Matrix<double>& m, double floor = 0) {
  const Matrix<double> gram = m.transposed() * m;
  const auto room = [&](int i, int j) { return (i == j ? square(floor) : 0) - gram(i, j); };
  if (gram.rows() > 2 && floor > 0 && is_positive_semidefinite(Matrix<double>::from(gram.rows(), gram.rows(), room)))
    return floor;
  return std::max(std::sqrt(std::max(eigenvalue_range(gram).greatest, 0.0)), floor);
}

// On a grid of 40 bits, so that the exact object has short numbers.
template <class S>
S rounded(double x) {
  int exponent = 0;
  const double mantissa = std::frexp(std::isfinite(x) ? x : 0, &exponent);
  return convert<S>(std::ldexp(std::round(mantissa * 0x1p40), exponent - 40));
}

template <class S>
class Generator {
 public:
  Generator(const MemberRequest<S>& request, const JacobianLimits<S>& limits)
      : request_(request),
        limits_(limits),
        choices_(request.choices),
        d_(request.dimension),
        n_(request.dimension - request.y_dimension),
        f_(d_),
        most_(limits_.L ? exact_below(*limits_.L, inward_bits) : 4 * request.scale.slope / request.scale.length),
        rho_(limits_.rho ? exact_above(*limits_.rho, inward_bits) : S(0)) {
    if (rho_ > 0) most_ = limits_.L ? min(most_, 1 / rho_) : 1 / rho_;
  }

  PiecewiseAffine<S> make() && {
    if (request_.kind == OracleKind::function ||
        (d_ <= largest_dense_dimension && (request_.is_rare || choices_.chance(0.3)))) {
      fit_any();
    } else {
      rotations();
    }
    if (n_ < d_) f_.flip_from(n_);
    f_.centre = request_.centre();
    if (request_.kind != OracleKind::vector_field) f_.level = request_.level();
    f_.tilt = request_.tilt();
    if (limits_.has_kinks) f_.kinks = request_.scale.slope * (Vector<S>(d_, 1) - choices_.reals(d_, 0, 1));
    for (int i = n_; i < f_.kinks.size(); ++i) f_.kinks[i] = -f_.kinks[i];
    return std::move(f_);
  }

 private:
  std::optional<S> floor_at(int i) const {
    const std::optional<S>& mu = i < n_ ? limits_.mu : limits_.mu_y;
    return mu ? std::optional(exact_above(*mu, inward_bits)) : std::nullopt;
  }

  // The block [[a, b], [-b, a]] on the coordinates i and j, whose eigenvalue a + bi has any modulus and angle allowed.
  void rotate(int i, int j) {
    const std::optional<S> floor = floor_at(i) && floor_at(j) ? max(*floor_at(i), *floor_at(j)) : floor_at(j);
    const S modulus = most_ + choices_.real(0, 1) * (floor.value_or(0) - most_);
    // Rounding b down would leave a comonotone class, were a on its very edge.
    const S least = floor          ? *floor
                    : !limits_.rho ? -modulus
                                   : max(rho_ * square(modulus) * (rho_ < 0 ? convert<S>(1 - safety) : S(1)), -modulus);
    const S a = least + choices_.real(0, 1) * (modulus - least);
    const S b = exact_below(sqrt(max(square(modulus) - square(a), 0)), inward_bits) * (choices_.chance(0.25) ? -1 : 1);
    f_.matrix(i, i) = f_.matrix(j, j) = a;
    f_.matrix(i, j) = b;
    f_.matrix(j, i) = -b;
  }

  void rotations() {
    const bool is_game = n_ < d_;
    const int pairs = is_game ? std::min(n_, d_ - n_) : d_ / 2;
    for (int k = 0; k < pairs; ++k) rotate(is_game ? k : 2 * k, is_game ? n_ + k : 2 * k + 1);
    for (int i = 0; i < d_; ++i) {
      if (is_game ? (i < n_ ? i : i - n_) < pairs : i < 2 * pairs) continue;
      const S least = floor_at(i).value_or(limits_.rho ? S(0) : -most_);
      f_.matrix(i, i) = most_ + choices_.real(0, 1) * (least - most_);
    }
  }

  void draw_any_shape() {
    const bool is_gradient = request_.kind != OracleKind::vector_field;
    const int more = request_.is_rare ? 1 : 0;
    f_.hinges.resize(limits_.has_hinges ? choices_.size(more, most_hinges_drawn + more) : 0);
    f_.matrix = choices_.matrix(d_, d_, -1, 1);
    if (is_gradient) f_.matrix = f_.matrix + f_.matrix.transposed();
    for (auto& [normal, offset, push] : f_.hinges) {
      normal = choices_.reals(d_, -1, 1);
      offset = request_.scale.length * choices_.real(0, 2);
      push = is_gradient ? choices_.real(-4, 4) * normal : choices_.reals(d_, -2, 2);
    }
    if (n_ < d_) f_.flip_from(n_);
  }

  // How much of the class's limit a Jacobian uses, or `least` if that is more.
  double size(const Matrix<double>& j, double least = -HUGE_VAL) const {
    if (request_.kind == OracleKind::function) return std::max(eigenvalue_range(j).greatest, least);
    if (!limits_.limits_each_block) return spectral_norm(j, least);
    const int m = d_ - n_;
    for (const Matrix<double>& block : {j.block(0, 0, n_, n_), j.block(0, n_, n_, m), j.block(n_, n_, m, m)})
      least = spectral_norm(block, least);
    return least;
  }

  // The largest s, near enough, at which every floor + s J is within the limit. Their size is convex in s, so secants
  // approach it, and a chord from 0 never passes it.
  double largest_scale(std::vector<Matrix<double>> jacobians, const Matrix<double>& floor, double limit) const {
    // The worst moves to the front, since it is likely to be the worst at the next s too.
    const auto worst = [&](double s) {
      double most = -HUGE_VAL;
      for (Matrix<double>& j : jacobians) {
        const double before = std::exchange(most, size(floor + s * j, most));
        if (most > before && &j != &jacobians.front()) std::swap(j, jacobians.front());
      }
      return most;
    };
    const double base = size(floor);
    const double room = limit - base;
    if (!(room > 1e-4 * std::abs(limit))) return 0;
    double s = room;
    double used = worst(s) - base;
    if (!(used > 1e-9 * room)) return 0;
    const double margin = 1 - safety * std::abs(limit) / room - safety;
    // Where the size is linear in s, the chord is exact.
    if (base == 0 || request_.kind == OracleKind::function) return s * (room / used) * margin;
    for (double last = 0, last_used = 0, steps = 0;
         steps < 8 && std::abs(used - room) > 1e-12 * room && used != last_used; ++steps) {
      const double next = s + (room - used) * (s - last) / (used - last_used);
      if (!(next > 0)) break;
      last = std::exchange(s, next);
      last_used = std::exchange(used, worst(s) - base);
    }
    return s * std::min(room / used, 1.0) * margin;
  }

  // Where each block has a limit of its own, the players can be coupled even if their own blocks have no room to vary.
  void couple(const Matrix<S>& shape, const S& share) {
    const double strength = spectral_norm(convert<double>(shape.block(0, n_, n_, d_ - n_)));
    if (!(strength > 0)) return;
    const S factor = share * rounded<S>((1 - safety) * to_double(most_) / strength);
    for (int i = 0; i < n_; ++i) {
      for (int j = n_; j < d_; ++j) {
        f_.matrix(i, j) = factor * shape(i, j);
        f_.matrix(j, i) = factor * shape(j, i);
      }
    }
  }

  void fit_any() {
    // Worst cases lie on the edge of the class. Leaving it is an option, so that a climb cannot drift inwards to an
    // operator that barely moves.
    const bool is_inside = choices_.chance(0.3);
    const Vector<S> room = S(is_inside ? 1 : 0) * choices_.reals(2, 0, 1);
    const S& slack = room[0];
    const S& spare = room[1];
    draw_any_shape();
    std::vector<Matrix<double>> jacobians;
    for (const Matrix<S>& j : f_.jacobians()) jacobians.push_back(convert<double>(j));

    // Each player's block is shifted until it is just monotone. A cocoercive operator is half of its limit plus a
    // Lipschitz one, and needs no shift.
    Vector<S> floor(d_);
    Vector<S> shift(d_);
    for (const auto& [first, count] : {std::pair(0, n_), std::pair(n_, d_ - n_)}) {
      if (count == 0 || rho_ > 0 || (!floor_at(first) && !limits_.rho)) continue;
      double least = std::numeric_limits<double>::infinity();
      for (const Matrix<double>& j : jacobians)
        least = std::min(least, eigenvalue_range(j.block(first, first, count, count)).least);
      std::fill_n(floor.begin() + first, count, floor_at(first).value_or(0));
      std::fill_n(shift.begin() + first, count, rounded<S>(-least + (std::abs(least) + 16) * safety) + slack);
    }
    for (Matrix<double>& j : jacobians) j = j + Matrix<double>::diagonal(convert<double>(shift));
    const double limit = to_double(most_) / (rho_ > 0 ? 2 : 1);
    const double largest = largest_scale(std::move(jacobians), Matrix<double>::diagonal(convert<double>(floor)), limit);
    const S scale = (1 - spare) * rounded<S>(largest);
    if (rho_ > 0) floor = Vector<S>(d_, most_ / 2);
    const Matrix<S> shape = f_.matrix + Matrix<S>::diagonal(shift);
    f_.matrix = Matrix<S>::diagonal(floor) + scale * shape;
    if (limits_.limits_each_block && largest == 0) couple(shape, 1 - spare);
    for (auto& hinge : f_.hinges) hinge.push = scale * hinge.push;
  }

  const MemberRequest<S>& request_;
  const JacobianLimits<S>& limits_;
  Choices<S>& choices_;
  int d_;
  int n_;                 // the coordinates that minimise
  PiecewiseAffine<S> f_;  // as a vector field, until it is finished
  S most_;
  S rho_;
};

}  // namespace

template <class S>
PiecewiseAffine<S> piecewise_affine(const MemberRequest<S>& request, const JacobianLimits<S>& limits) {
  return Generator<S>(request, limits).make();
}

#define INSTANTIATE(S) template PiecewiseAffine<S> piecewise_affine(const MemberRequest<S>&, const JacobianLimits<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
