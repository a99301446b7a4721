#include "saddlecheck/sdp/kernels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <vector>

#include "saddlecheck/sdp/vectorised.hpp"
#include "saddlecheck/support/limit.hpp"
#include "saddlecheck/support/parallel.hpp"

namespace saddlecheck::sdp {
namespace {

// A is copied into panels of 8 rows and at most `depth` columns. Three panels against one make a tile of the sum.
constexpr int panel_rows = 8;
constexpr int tile_rows = 3 * panel_rows;
constexpr int depth = 128;
constexpr std::ptrdiff_t panel_size = std::ptrdiff_t{panel_rows} * depth;
// So many rows of panels stay in the second-level cache.
constexpr int band_rows = 10 * tile_rows;
constexpr double work_worth_threads = 2e7;

struct alignas(64) Panel {
  // The spare line keeps the panels out of each other's cache sets.
  std::array<double, panel_size + panel_rows> entries;
};
using Tile = std::array<std::array<double, tile_rows>, panel_rows>;

// The block of `Vectors * Lanes` by `Columns` stays in registers. AVX2 has just enough of them if the entries of b are
// taken one at a time; in the other order a sum goes through memory, at half the speed.
template <int Lanes, int Vectors, int Columns>
[[gnu::always_inline]] inline void multiply_tile(const Panel* a, const Panel& b, int count, Tile& tile) {
  using Lane [[gnu::vector_size(Lanes * sizeof(double))]] = double;
  for (int top = 0; top < tile_rows; top += Lanes * Vectors) {
    for (int left = 0; left < panel_rows; left += Columns) {
      Lane sums[Columns][Vectors] = {};  // NOLINT(modernize-avoid-c-arrays): a template argument drops the attribute
      for (int k = 0; k < count; ++k) {
        Lane parts[Vectors];  // NOLINT(modernize-avoid-c-arrays)
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v) {
          const int row = top + v * Lanes;
          Lane part;
          std::memcpy(&part, &a[row / panel_rows].entries[k * panel_rows + row % panel_rows], sizeof part);
          parts[v] = part;
        }
#pragma GCC unroll 8
        for (int j = 0; j < Columns; ++j) {
#pragma GCC unroll 8
          for (int v = 0; v < Vectors; ++v) sums[j][v] += parts[v] * b.entries[k * panel_rows + left + j];
        }
      }
#pragma GCC unroll 8
      for (int j = 0; j < Columns; ++j) {
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v) {
          const Lane sum = sums[j][v];
          std::memcpy(&tile[left + j][top + v * Lanes], &sum, sizeof sum);
        }
      }
    }
  }
}

void multiply_plain(const Panel* a, const Panel& b, int count, Tile& tile) {
  multiply_tile<2, 3, 4>(a, b, count, tile);
}

#if defined(__x86_64__)
[[gnu::target("avx2,fma")]] void multiply_avx2(const Panel* a, const Panel& b, int count, Tile& tile) {
  multiply_tile<4, 3, 4>(a, b, count, tile);
}
[[gnu::target("avx512f")]] void multiply_avx512(const Panel* a, const Panel& b, int count, Tile& tile) {
  multiply_tile<8, 3, 8>(a, b, count, tile);
}
#endif

auto fastest_multiply() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512f")) return multiply_avx512;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return multiply_avx2;
#endif
  return multiply_plain;
}

// Also notes the panels that are not all zero: early constraints involve only early leaves, so many are.
SADDLECHECK_VECTORISED void pack(const Strided<double>& a, int left, int width, Panel* panels,
                                 std::vector<char>& is_used) {
  const int count = static_cast<int>(is_used.size());
  const int whole = a.row_step == 1 ? a.rows / panel_rows : 0;
  // A few columns at a time, so that both the reading and the writing run along cache lines.
  for (int first = 0; first < width; first += panel_rows) {
    for (int p = 0; p < whole; ++p) {
      for (int k = first; k < std::min(first + panel_rows, width); ++k) {
        std::memcpy(&panels[p].entries[std::ptrdiff_t{k} * panel_rows], &a(p * panel_rows, left + k),
                    panel_rows * sizeof(double));
      }
    }
  }
  for (int p = 0; p < count; ++p) {
    double* const out = panels[p].entries.data();
    for (int i = 0; i < panel_rows && p >= whole; ++i) {
      const int row = p * panel_rows + i;
      for (int k = 0; k < width; ++k) out[k * panel_rows + i] = row < a.rows ? a(row, left + k) : 0;
    }
    is_used[p] = 0;
    for (int k = width - 1; k >= 0 && is_used[p] == 0; --k) {
      double sum = 0;
      for (int i = 0; i < panel_rows; ++i) sum += std::abs(out[k * panel_rows + i]);
      is_used[p] = static_cast<char>(sum != 0);
    }
  }
}

SADDLECHECK_VECTORISED void add_tile(double* sum, std::ptrdiff_t step, double sign, const Tile& tile, int rows,
                                     int columns) {
  for (int j = 0; j < columns; ++j) {
    double* __restrict const column = sum + j * step;
    if (rows == tile_rows) {
      for (int i = 0; i < tile_rows; ++i) column[i] += sign * tile[j][i];
    } else {
      for (int i = 0; i < rows; ++i) column[i] += sign * tile[j][i];
    }
  }
}

}  // namespace

SADDLECHECK_VECTORISED double inner(const double* a, const double* b, int size) {
  constexpr int lanes = 16;
  std::array<double, lanes> sums{};
  int i = 0;
  for (; i + lanes <= size; i += lanes) {
    for (int lane = 0; lane < lanes; ++lane) sums[lane] += a[i + lane] * b[i + lane];
  }
  double sum = 0;
  for (; i < size; ++i) sum += a[i] * b[i];
  for (const double part : sums) sum += part;
  return sum;
}

SADDLECHECK_VECTORISED void add_multiple(double* __restrict sum, const double& factor, const double* a, int size) {
  const double by = factor;
  for (int i = 0; i < size; ++i) sum[i] += by * a[i];
}

SADDLECHECK_VECTORISED void add_product(double* __restrict sum, const double* a, const double* b, int size) {
  const std::ptrdiff_t n = size;
  for (int j = 0; j < size; ++j, sum += n, b += n) {
    int k = 0;
    for (; k + 4 <= size; k += 4) {
      if (b[k] == 0 && b[k + 1] == 0 && b[k + 2] == 0 && b[k + 3] == 0) continue;
      const double* const from = a + k * n;
      for (int i = 0; i < size; ++i)
        sum[i] += b[k] * from[i] + b[k + 1] * from[n + i] + b[k + 2] * from[2 * n + i] + b[k + 3] * from[3 * n + i];
    }
    for (; k < size; ++k) {
      for (int i = 0; i < size; ++i) sum[i] += b[k] * a[k * n + i];
    }
  }
}

SADDLECHECK_VECTORISED void add_sparse_products(double* sum, std::ptrdiff_t step, const SparseEntry<double>* entries,
                                                int count, const Batch<double>& batch) {
  add_sparse_products_inline(sum, step, entries, count, batch);
}

SADDLECHECK_VECTORISED void eliminate_columns(double* block, std::ptrdiff_t step, int rows, int earlier) {
  double* __restrict const last = block + earlier * step;
  int k = 0;
  for (; k + 4 <= earlier; k += 4) {
    const double* const a = block + k * step;
    const double* const b = a + step;
    const double* const c = b + step;
    const double* const d = c + step;
    for (int i = 0; i < rows; ++i) last[i] -= *a * a[i] + *b * b[i] + *c * c[i] + *d * d[i];
  }
  for (; k < earlier; ++k) add_multiple(last, -block[k * step], block + k * step, rows);
}

SADDLECHECK_VECTORISED void add_symmetric_product(double* __restrict packed, const double* a, const double* b,
                                                  int size) {
  for (int j = 0; j < size; packed += ++j) {
    for (int i = 0; i <= j; ++i) packed[i] += a[i] * b[j] + b[i] * a[j];
  }
}

SADDLECHECK_VECTORISED void add_symmetric_products(double* __restrict packed, const double* a, const double* b,
                                                   int size, int count) {
  constexpr int together = 4;
  const std::ptrdiff_t n = size;
  for (; count >= together; count -= together, a += together * n, b += together * n) {
    double* column = packed;
    for (int j = 0; j < size; column += ++j) {
      for (int i = 0; i <= j; ++i) {
        double sum = column[i];
#pragma GCC unroll 4
        for (int k = 0; k < together; ++k) sum = sum + a[k * n + i] * b[k * n + j] + b[k * n + i] * a[k * n + j];
        column[i] = sum;
      }
    }
  }
  for (; count > 0; --count, a += n, b += n) add_symmetric_product(packed, a, b, size);
}

void add_gram(double* sum, std::ptrdiff_t step, int sign, const Strided<double>& a, int jobs) {
  static const auto multiply = fastest_multiply();
  const int count = (a.rows + tile_rows - 1) / tile_rows * 3;
  thread_local std::vector<Panel> storage;
  if (static_cast<int>(storage.size()) < count) storage.resize(count);
  Panel* const panels = storage.data();
  std::vector<char> is_used(count);
  const int bands = (a.rows + band_rows - 1) / band_rows;
  for (int left = 0; left < a.columns; left += depth) {
    checkpoint();
    const int width = std::min(depth, a.columns - left);
    pack(a, left, width, panels, is_used);
    const auto add_band = [&](int index) {
      const int begin = (bands - 1 - index) * band_rows;  // the longest first
      const int end = std::min(begin + band_rows, a.rows);
      Tile tile;
      for (int j = 0; j < end; j += panel_rows) {
        if (is_used[j / panel_rows] == 0) continue;
        for (int i = std::max(begin, j / tile_rows * tile_rows); i < end; i += tile_rows) {
          const int p = i / panel_rows;
          if ((is_used[p] | is_used[p + 1] | is_used[p + 2]) == 0) continue;
          multiply(panels + p, panels[j / panel_rows], width, tile);
          add_tile(sum + j * step + i, step, sign, tile, std::min(tile_rows, a.rows - i),
                   std::min(panel_rows, a.rows - j));
        }
      }
    };
    parallel_for(bands, 1.0 * a.rows * a.rows * width > work_worth_threads ? jobs : 1, add_band);
  }
}

}  // namespace saddlecheck::sdp
