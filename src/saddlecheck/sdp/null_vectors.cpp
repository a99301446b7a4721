#include "saddlecheck/sdp/null_vectors.hpp"

#include "saddlecheck/sdp/lattice.hpp"
#include "saddlecheck/sdp/spectral.hpp"

namespace saddlecheck::sdp {
namespace {

using NullVector = ReducedProblem::NullVector;

constexpr double least_exponent = 0.18;

// Vectors in reduced echelon form. The pivots are the smallest entries, so that the others tend to stay whole.
class Echelon {
 public:
  int rank() const { return static_cast<int>(rows_.size()); }

  void add(const Column<double>& integers) {
    const int size = static_cast<int>(integers.size());
    Vector<Real> v = Vector<Real>::from(size, [&](int i) { return Real::from_double(integers[i]); });
    for (const auto& [pivot, row] : rows_) clear(v, pivot, row);
    std::optional<int> pivot;
    for (int i = 0; i < size; ++i) {
      if (v[i].is_exact_zero()) continue;
      if (!pivot || abs(v[i]) <= abs(v[*pivot])) pivot = i;
    }
    if (!pivot) return;
    v = (1 / v[*pivot]) * v;
    for (auto& earlier : rows_) clear(earlier.second, *pivot, v);
    rows_.emplace_back(*pivot, std::move(v));
  }

  void append_to(std::vector<NullVector>& kernel, int block) const {
    for (const auto& [pivot, row] : rows_) {
      kernel.push_back({block, pivot, {}});
      for (int i = 0; i < row.size(); ++i) {
        if (i != pivot && !row[i].is_exact_zero()) kernel.back().rest.emplace_back(i, row[i]);
      }
    }
  }

  void append_complement_to(std::vector<NullVector>& kernel, int block, int size) const {
    for (int i = 0; i < size; ++i) {
      if (std::ranges::count(rows_, i, &std::pair<int, Vector<Real>>::first) > 0) continue;
      kernel.push_back({block, i, {}});
      for (const auto& [pivot, row] : rows_) {
        if (!row[i].is_exact_zero()) kernel.back().rest.emplace_back(pivot, -row[i]);
      }
    }
  }

 private:
  static void clear(Vector<Real>& v, int pivot, const Vector<Real>& row) {
    const Real factor = v[pivot];
    for (int i = 0; i < v.size() && !factor.is_exact_zero(); ++i) {
      if (!row[i].is_exact_zero()) v[i] -= factor * row[i];
    }
  }

  std::vector<std::pair<int, Vector<Real>>> rows_;
};

// The eigenvalues that are lost in the rounding of the largest are found again, within the span of their vectors.
Spectrum<double> graded_spectrum(const Eigen::Map<const Dense<DoubleDouble>>& x) {
  constexpr double range = 1e-10;
  Spectrum<double> spectrum = spectrum_of<double>(x.cast<double>());
  for (auto above = x.rows(); above > 0;) {
    const double floor = range * spectrum.values[above - 1];
    const auto count = (spectrum.values.head(above - 1).array() < floor).count();
    if (count == 0) break;
    const Dense<DoubleDouble> span = spectrum.vectors.leftCols(count).cast<DoubleDouble>();
    const Dense<DoubleDouble> image = x.lazyProduct(span);
    const Spectrum<double> within = spectrum_of<double>(span.transpose().lazyProduct(image).cast<double>());
    spectrum.values.head(count) = within.values;
    spectrum.vectors.leftCols(count) *= within.vectors;
    above = count;
  }
  return spectrum;
}

// One block at two points of the path.
class BlockTrend {
 public:
  BlockTrend(const PathPoint& earlier, const PathPoint& later, int block, const std::vector<double>& scales)
      : size_(later.x.size(block)),
        scales_(Column<double>::Map(&scales[later.x.places[block].first_row], size_)),
        then_(graded_spectrum(earlier.x.block(block))),
        now_(graded_spectrum(later.x.block(block))),
        mu_ratio_(later.mu / earlier.mu),
        fall_(std::pow(mu_ratio_, least_exponent)) {
    while (vanishing_ < size_ && now_.values[vanishing_] < fall_ * then_.values[vanishing_]) ++vanishing_;
  }

  Echelon in_kernel(WorkMeter& meter) const {
    Echelon found;
    const auto vanishes = [&](const Column<double>& v) { return form(now_, v) < fall_ * form(then_, v); };
    for (const int cut : cuts()) {
      if (cut > found.rank()) add_orthogonal(cut, size_ - cut, scales_, vanishes, found, meter);
    }
    return found;
  }

  // A square root has one conjugate, so twice the cut may be lost. If more is, some vectors may have been missed.
  struct Range {
    Echelon found;
    bool seems_whole;
  };

  Range in_range(WorkMeter& meter) const {
    std::optional<Echelon> widest;
    const auto any = [](const Column<double>&) { return true; };
    for (const int cut : cuts()) {
      Echelon found;
      add_orthogonal(0, cut, scales_.cwiseInverse(), any, found, meter);
      if (found.rank() >= size_ - 2 * cut) return {std::move(found), true};
      if (!widest) widest = std::move(found);
    }
    return {*std::move(widest), false};
  }

 private:
  // The eigenvalues that vanish fastest say most about their vectors, so the spectrum is also cut at each lower gap.
  std::vector<int> cuts() const {
    std::vector<int> counts{vanishing_};
    for (int cut = vanishing_ - 1; cut > 0; --cut) {
      if (now_.values[cut] > 20 * now_.values[cut - 1]) counts.push_back(cut);
    }
    return counts;
  }

  // Integer vectors that, once scaled, become orthogonal to `count` eigenvectors. One that is nearly so by chance is
  // hardly nearer than the lattice's weight demands, and was much further before. A long one must be nearer still.
  template <class Test>
  void add_orthogonal(int first, int count, const Column<double>& scales, Test passes, Echelon& found,
                      WorkMeter& meter) const {
    constexpr double surprise = 5;
    constexpr double long_vector = 20;
    constexpr double largest_entry = 1e9;
    constexpr double noise = 1e-11;
    const Dense<double> across = now_.vectors.middleCols(first, count).transpose() * scales.asDiagonal();
    const Dense<double> across_then = then_.vectors.middleCols(first, count).transpose() * scales.asDiagonal();
    Dense<double> map(size_ + count, size_);
    map.topRows(size_) = scales.asDiagonal();
    Dense<double> basis = Dense<double>::Identity(size_, size_);
    for (int digits = 1; digits <= (count > 0 ? 13 : 1) && found.rank() < size_ - count; ++digits) {
      const double weight = std::pow(10, digits);
      map.bottomRows(count) = weight * across;
      reduce_lattice(map, basis, meter);
      if (!(basis.cwiseAbs().maxCoeff() < largest_entry)) return;
      for (int k = 0; k < size_; ++k) {
        const Column<double> v = basis.col(k);
        const double length = scales.cwiseProduct(v).norm();
        const double distance = (across * v).norm() / length;
        const double distance_then = (across_then * v).norm() / length;
        if (surprise * std::min(v.norm(), long_vector) * weight * std::max(distance, mu_ratio_ * distance_then) > 1)
          continue;
        if (distance < std::max(noise, fall_ * distance_then) && passes(v)) found.add(v);
      }
    }
  }

  double form(const Spectrum<double>& x, const Column<double>& v) const {
    return (x.vectors.transpose() * scales_.cwiseProduct(v)).cwiseAbs2().dot(x.values);
  }

  int size_;
  Column<double> scales_;
  Spectrum<double> then_;
  Spectrum<double> now_;
  double mu_ratio_;
  double fall_;  // whatever vanishes has fallen by this factor
  int vanishing_ = 0;
};

}  // namespace

std::vector<NullVector> guess_null_vectors(const PathPoint& earlier, const PathPoint& later,
                                           const std::vector<double>& scales, WorkMeter& meter) {
  std::vector<NullVector> kernel;
  for (int b = 0; b < later.x.blocks() && !meter.is_spent(); ++b) {
    BlockTrend(earlier, later, b, scales).in_kernel(meter).append_to(kernel, b);
  }
  return kernel;
}

std::vector<NullVector> guess_rational_face(const PathPoint& earlier, const PathPoint& later,
                                            const std::vector<double>& scales, WorkMeter& meter) {
  std::vector<NullVector> likely;
  std::vector<NullVector> doubtful;
  for (int b = 0; b < later.x.blocks() && !meter.is_spent(); ++b) {
    const auto [found, seems_whole] = BlockTrend(earlier, later, b, scales).in_range(meter);
    found.append_complement_to(seems_whole ? likely : doubtful, b, later.x.size(b));
  }
  return likely.empty() ? doubtful : likely;
}

}  // namespace saddlecheck::sdp
