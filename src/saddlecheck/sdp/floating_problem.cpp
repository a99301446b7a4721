#include "saddlecheck/sdp/floating_problem.hpp"

#include "saddlecheck/sdp/double_double.hpp"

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

// Fitted to measured times.
template <class T>
double work_of_step(const Problem<T>& problem) {
  double work = 1e4 + std::pow(problem.rows.size(), 3) / 200 + 3 * std::pow(problem.rows.size(), 2);
  for (const int size : problem.block_sizes) work += size == 1 ? 300 : 1000 + 160 * size * size + 3 * std::pow(size, 3);
  for (const Row<T>* row : problem.rows) {
    for (const auto& product : row->products) work += 60 + std::pow(problem.block_sizes[product.block], 2) / 8;
  }
  return std::is_same_v<T, double> ? work : 4.5 * work;
}

}  // namespace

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
FloatingProblem<T>::FloatingProblem(const ReducedProblem& exact, const std::vector<double>& scales)
    : rows(rows_of<T>(exact, scales)), problem{sizes_of(exact), 0, {}, {}} {
  for (const Row<T>& row : rows) problem.rows.push_back(&row);
  step_work = work_of_step(problem);
}

template struct FloatingProblem<double>;
template struct FloatingProblem<DoubleDouble>;

}  // namespace saddlecheck::sdp
