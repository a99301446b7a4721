#include "saddlecheck/sdp/central_path.hpp"

#include "saddlecheck/sdp/double_double.hpp"
#include "saddlecheck/sdp/interior_point.hpp"

namespace saddlecheck::sdp {
namespace {

struct Entry {
  int block;
  int row;
  int column;
};

std::vector<int> sizes_of(const ReducedProblem& problem) {
  std::vector<int> sizes;
  for (const ReducedProblem::Block& block : problem.blocks()) sizes.push_back(block.size());
  return sizes;
}

std::vector<Entry> entries_of(const ReducedProblem& problem) {
  std::vector<Entry> entries(problem.variables());
  for (int b = 0; b < std::ssize(problem.blocks()); ++b) {
    const ReducedProblem::Block& block = problem.blocks()[b];
    for (int j = 0; j < block.size(); ++j) {
      for (int i = 0; i <= j; ++i) entries[block.variable(i, j)] = {b, i, j};
    }
  }
  return entries;
}

// Brings the logarithms of the factors near to their equation's mean (Curtis and Reid, 1972).
std::vector<double> balancing_scales(const ReducedProblem& problem) {
  constexpr int sweeps = 12;
  struct Size {
    int row;
    int column;
    double log;
  };
  const std::vector<BlockPlace> places = places_of(sizes_of(problem));
  const std::vector<Entry> entries = entries_of(problem);
  std::vector<std::vector<Size>> equations;
  for (const Terms<Real>& equation : problem.equations()) {
    std::vector<Size>& sizes = equations.emplace_back();
    for (const auto& [variable, factor] : equation) {
      const auto& [b, i, j] = entries[variable];
      const double log = std::log2(std::clamp(std::abs(factor.to_double()), 1e-100, 1e100)) - (i == j ? 0 : 1);
      sizes.push_back({places[b].first_row + i, places[b].first_row + j, log});
    }
  }
  std::vector<double> logs(places.back().first_row);
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    std::vector<double> excess(logs.size());
    std::vector<double> counts(logs.size());
    for (const std::vector<Size>& sizes : equations) {
      double mean = 0;
      for (const auto& [i, j, log] : sizes) mean += (log + logs[i] + logs[j]) / static_cast<double>(sizes.size());
      for (const auto& [i, j, log] : sizes) {
        for (const int k : {i, j}) {
          excess[k] += log + logs[i] + logs[j] - mean;
          ++counts[k];
        }
      }
    }
    for (std::size_t k = 0; k < logs.size(); ++k) logs[k] -= excess[k] / std::max(2 * counts[k], 1.0);
  }
  for (double& log : logs) log = std::exp2(std::round(log));
  return logs;
}

template <class T>
T nearest(const Real& x) {
  const double high = x.to_double();
  if (std::is_same_v<T, double> || !std::isfinite(high)) return high;
  return T(high) + (x - Real::from_double(high)).to_double();
}

template <class T>
std::vector<Row<T>> rows_of(const ReducedProblem& problem, const std::vector<double>& scales) {
  const std::vector<BlockPlace> places = places_of(sizes_of(problem));
  const std::vector<Entry> entries = entries_of(problem);
  std::vector<Row<T>> rows;
  for (const Terms<Real>& equation : problem.equations()) {
    Row<T>& row = rows.emplace_back();
    row.is_equality = true;
    double largest = 0;
    for (const auto& [variable, factor] : equation) {
      const auto& [b, i, j] = entries[variable];
      if (row.products.empty() || row.products.back().block != b || row.products.back().b[0].first != j)
        row.products.push_back({{}, {{j, T(1)}}, b});
      const T scaled = nearest<T>(factor) * (scales[places[b].first_row + i] * scales[places[b].first_row + j]);
      row.products.back().a.emplace_back(i, scaled);
      largest = std::max(largest, std::abs(static_cast<double>(scaled)));
    }
    row.scale(std::exp2(-std::round(std::log2(largest))));
  }
  return rows;
}

template <class T>
Problem<T> problem_of(const ReducedProblem& problem, const std::vector<Row<T>>& rows) {
  Problem<T> result{sizes_of(problem), 0, {}, {}};
  for (const Row<T>& row : rows) result.rows.push_back(&row);
  return result;
}

// Of one step in `double`.
template <class T>
double step_work(const Problem<T>& problem) {
  double work = 2e4 + std::pow(problem.rows.size(), 3) / 100 + 10 * std::pow(problem.rows.size(), 2);
  for (const int size : problem.block_sizes) work += size == 1 ? 500 : 3000 + 400 * size * size + 8 * std::pow(size, 3);
  for (const Row<T>* row : problem.rows) {
    for (const auto& product : row->products) work += 150 + std::pow(problem.block_sizes[product.block], 2) / 4;
  }
  return work;
}

}  // namespace

template <class T>
class CentralPath::Follower {
 public:
  Follower(const ReducedProblem& problem, const std::vector<double>& scales)
      : rows_(rows_of<T>(problem, scales)),
        problem_(problem_of(problem, rows_)),
        solver_(problem_, {.prefers_multipliers = true, .is_homogeneous = true}),
        first_error_(std::max(1.0, solver_.now().primal_error)),
        step_work_(step_work(problem_) * (std::is_same_v<T, double> ? 1 : 6)) {}

  InteriorPoint<T>& solver() { return solver_; }
  PathPoint point() const {
    return {solver_.now().x.template cast<double>(), solver_.now().z.template cast<double>(), solver_.mean_product()};
  }

  // A step that rounding has spoilt is taken back.
  bool step(bool centres, WorkMeter& meter) {
    meter.add(step_work_);
    Iterate<T> before = solver_.now();
    const double most_gap = before.gap * (centres ? 1.1 : 0.95);
    const bool moved = solver_.advance(centres);
    if (moved && solver_.now().gap < most_gap &&
        solver_.now().primal_error < 1.5 * first_error_ * solver_.mean_product())
      return true;
    solver_.move_to(std::move(before));
    return false;
  }

 private:
  std::vector<Row<T>> rows_;
  Problem<T> problem_;
  InteriorPoint<T> solver_;
  double first_error_;
  double step_work_;
};

CentralPath::CentralPath(const ReducedProblem& problem, WorkMeter& meter)
    : problem_(problem),
      meter_(meter),
      scales_(balancing_scales(problem)),
      fast_(std::make_unique<Follower<double>>(problem, scales_)),
      point_(fast_->point()) {}

CentralPath::~CentralPath() = default;

CentralPath::Arrival CentralPath::descend_to(double mu, bool stops_if_definite) {
  constexpr int centrings = 2;
  constexpr double vanished_unit = 1e-7;
  while (true) {
    const double margin = 5 * point_.mu;
    if (stops_if_definite && least_eigenvalue(point_.x, margin) >= margin) return Arrival::definite;
    if (point_.x.entries[0] < vanished_unit) return Arrival::infeasible;
    if (point_.mu <= mu) break;
    if (!step(false)) return Arrival::stalled;
  }
  for (int k = 0; k < centrings; ++k) {
    if (!step(true)) return Arrival::stalled;
  }
  return Arrival::on_path;
}

bool CentralPath::step(bool centres) {
  if (meter_.is_spent()) return false;
  if (!precise_) {
    if (fast_->step(centres, meter_)) {
      point_ = fast_->point();
      return true;
    }
    precise_ = std::make_unique<Follower<DoubleDouble>>(problem_, scales_);
    precise_->solver().move_to(fast_->solver().now().cast<DoubleDouble>());
  }
  if (!precise_->step(centres, meter_)) return false;
  point_ = precise_->point();
  return true;
}

}  // namespace saddlecheck::sdp
