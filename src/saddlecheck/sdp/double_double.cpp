#include "saddlecheck/sdp/double_double.hpp"

#include <algorithm>
#include <array>

#include "saddlecheck/sdp/vectorised.hpp"

namespace saddlecheck::sdp {

SADDLECHECK_VECTORISED DoubleDouble inner(const DoubleDouble* a, const DoubleDouble* b, int size) {
  constexpr int lanes = 16;
  std::array<DoubleDouble, lanes> sums{};
  for (int i = 0; i < size; i += lanes) {
    const int count = std::min(lanes, size - i);
    for (int lane = 0; lane < count; ++lane) sums[lane] += a[i + lane] * b[i + lane];
  }
  DoubleDouble sum;
  for (int lane = 0; lane < std::min(lanes, size); ++lane) sum += sums[lane];
  return sum;
}

SADDLECHECK_VECTORISED void add_multiple(DoubleDouble* __restrict sum, const DoubleDouble& factor,
                                         const DoubleDouble* a, int size) {
  const DoubleDouble by = factor;
  for (int i = 0; i < size; ++i) sum[i] += by * a[i];
}

SADDLECHECK_VECTORISED void add_sparse_product(DoubleDouble* __restrict sum, const SparseEntry<DoubleDouble>* entries,
                                               int count, const DoubleDouble* x) {
  for (int k = 0; k < count; ++k) sum[entries[k].row] += entries[k].factor * x[entries[k].column];
}

SADDLECHECK_VECTORISED void add_sparse_products(DoubleDouble* sum, std::ptrdiff_t step,
                                                const SparseEntry<DoubleDouble>* entries, int count,
                                                const Batch<DoubleDouble>& batch) {
  add_sparse_products_inline(sum, step, entries, count, batch);
}

SADDLECHECK_VECTORISED void add_symmetric_product(DoubleDouble* __restrict packed, const DoubleDouble* a,
                                                  const DoubleDouble* b, int size) {
  for (int j = 0; j < size; packed += ++j) {
    for (int i = 0; i <= j; ++i) packed[i] += a[i] * b[j] + b[i] * a[j];
  }
}

}  // namespace saddlecheck::sdp
