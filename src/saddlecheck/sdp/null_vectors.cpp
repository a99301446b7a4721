#include "saddlecheck/sdp/null_vectors.hpp"

#include "saddlecheck/number/fractions.hpp"
#include "saddlecheck/number/rational.hpp"
#include "saddlecheck/sdp/spectral.hpp"

namespace saddlecheck::sdp {
namespace {

using NullVector = ReducedProblem::NullVector;

constexpr double least_exponent = 0.18;

// Makes row `pivot` of a basis the k-th unit vector.
void pivot_on(Dense<double>& basis, int k, int pivot) {
  basis.col(k) /= double{basis(pivot, k)};
  for (int other = 0; other < basis.cols(); ++other) {
    if (other != k) basis.col(other) -= double{basis(pivot, other)} * basis.col(k);
  }
}

// A fraction within the error of x, if it is too short to lie there by chance.
std::optional<Real> recognise(double x, double error) {
  constexpr double most_chance = 0.05;
  if (!(error < most_chance) || !std::isfinite(x)) return std::nullopt;
  if (std::abs(x) <= error) return Real();
  const Real fraction = simplest_between(Real::from_double(x - error), Real::from_double(x + error));
  const auto bottom = denominator(to_rational(fraction)).convert_to<double>();
  return bottom * bottom * error < most_chance ? std::optional(fraction) : std::nullopt;
}

// One block at two points of the path.
class BlockTrend {
 public:
  BlockTrend(const PathPoint& earlier, const PathPoint& later, int block, const double* scales)
      : block_(block),
        scales_(scales),
        then_(spectrum_of<double>(earlier.x.block(block))),
        now_(spectrum_of<double>(later.x.block(block))),
        vanishing_(std::pow(later.mu / earlier.mu, least_exponent)) {
    now_.values = now_.values.cwiseMax(later.mu / 1e3);
  }

  // The eigenvalues that vanish fastest have the most accurate vectors, so each cut of the spectrum is tried.
  std::vector<NullVector> null_vectors() const {
    int count = 0;
    while (count < size() && now_.values[count] < vanishing_ * then_.values[count]) ++count;
    std::vector<NullVector> best;
    for (int cut = count; cut > std::ssize(best); --cut) {
      if (cut < count && now_.values[cut] < 10 * now_.values[cut - 1]) continue;
      std::vector<NullVector> found = below(cut);
      if (found.size() > best.size()) best = std::move(found);
    }
    return best;
  }

 private:
  int size() const { return static_cast<int>(now_.values.size()); }

  std::vector<NullVector> below(int cut) const {
    Dense<double> now = now_.vectors.leftCols(cut);
    Dense<double> then = then_.vectors.leftCols(cut);
    std::vector<int> pivots;
    for (int k = 0; k < cut; ++k) {
      Eigen::Index pivot = 0;
      Eigen::Index column = 0;
      now.rightCols(cut - k).cwiseAbs().maxCoeff(&pivot, &column);
      now.col(k).swap(now.col(k + column));
      pivot_on(now, k, static_cast<int>(pivot));
      then.row(pivot).tail(cut - k).cwiseAbs().maxCoeff(&column);
      then.col(k).swap(then.col(k + column));
      pivot_on(then, k, static_cast<int>(pivot));
      pivots.push_back(static_cast<int>(pivot));
    }
    // The error falls at least as the root of the ratio across the cut.
    const auto ratio = [&](const Spectrum<double>& at) {
      return cut < size() ? at.values[cut - 1] / at.values[cut] : 1;
    };
    const double fall = std::min(0.5, std::sqrt(ratio(now_) / ratio(then_)));
    const double noise = cut < size() ? 1e-14 * now_.values[size() - 1] / now_.values[cut] : 0;
    std::vector<NullVector> found;
    for (int k = 0; k < cut; ++k) {
      const double error = 3 * fall / (1 - fall) * (now.col(k) - then.col(k)).cwiseAbs().maxCoeff() + noise + 1e-10;
      if (std::optional<NullVector> v = exact_vector(now.col(k), pivots, k, error)) found.push_back(*std::move(v));
    }
    return found;
  }

  std::optional<NullVector> exact_vector(const Column<double>& near, const std::vector<int>& pivots, int k,
                                         double error) const {
    NullVector v{block_, pivots[k], {}};
    Column<double> rounded = Column<double>::Unit(size(), v.pivot);
    for (int i = 0; i < size(); ++i) {
      if (std::ranges::count(pivots, i) > 0) continue;
      const double scale = scales_[v.pivot] / scales_[i];
      const std::optional<Real> share = recognise(near[i], error);
      if (!share) return std::nullopt;
      if (!share->is_exact_zero()) v.rest.emplace_back(i, *share * Real::from_double(scale));
      rounded[i] = share->to_double();
    }
    const auto form = [&](const Spectrum<double>& at) {
      return (at.vectors.transpose() * rounded).cwiseAbs2().dot(at.values);
    };
    return form(now_) < vanishing_ * form(then_) ? std::optional(v) : std::nullopt;
  }

  int block_;
  const double* scales_;
  Spectrum<double> then_;
  Spectrum<double> now_;
  double vanishing_;  // an eigenvalue that vanishes has fallen by this factor
};

}  // namespace

std::vector<NullVector> guess_null_vectors(const PathPoint& earlier, const PathPoint& later,
                                           const std::vector<double>& scales) {
  std::vector<NullVector> kernel;
  for (int b = 0; b < later.x.blocks(); ++b) {
    const BlockTrend trend(earlier, later, b, &scales[later.x.places[b].first_row]);
    std::ranges::move(trend.null_vectors(), std::back_inserter(kernel));
  }
  return kernel;
}

}  // namespace saddlecheck::sdp
