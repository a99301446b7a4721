// The dense loops in which the solver spends its time. For `double` they use the widest vector instructions that the
// processor has, chosen when the program starts. No result depends on the number of threads.
#pragma once

#include <array>
#include <cstddef>

namespace saddlecheck::sdp {

// A matrix whose entry (i, k) is data[i * row_step + k * column_step].
template <class T>
struct Strided {
  const T* data;
  int rows;
  int columns;
  std::ptrdiff_t row_step;
  std::ptrdiff_t column_step;

  const T& operator()(int i, int k) const { return data[i * row_step + k * column_step]; }
};

template <class T>
T inner(const T* a, const T* b, int size) {
  T sum = 0;
  for (int i = 0; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

template <class T>
void add_multiple(T* sum, const T& factor, const T* a, int size) {
  for (int i = 0; i < size; ++i) sum[i] += factor * a[i];
}

// Adds A B, for square matrices that are stored by columns.
template <class T>
void add_product(T* sum, const T* a, const T* b, int size) {
  const std::ptrdiff_t n = size;
  for (int j = 0; j < size; ++j) {
    for (int k = 0; k < size; ++k) {
      if (b[j * n + k] != 0) add_multiple(sum + j * n, b[j * n + k], a + k * n, size);
    }
  }
}

template <class T>
struct SparseEntry {
  int row;
  int column;
  T factor;
};

// Adds a sparse matrix times x.
template <class T>
void add_sparse_product(T* sum, const SparseEntry<T>* entries, int count, const T* x) {
  for (int k = 0; k < count; ++k) sum[entries[k].row] += entries[k].factor * x[entries[k].column];
}

// Several vectors side by side, and the row of a matrix that each belongs to.
template <class T>
struct Batch {
  static constexpr int width = 16;

  std::array<int, width> rows;
  int count;
  const std::array<T, width>* entries;
};

// Adds to each row of the batch a sparse matrix times its vector. The sparse entries come by rising row.
template <class T>
[[gnu::always_inline]] inline void add_sparse_products_inline(T* sum, std::ptrdiff_t step,
                                                              const SparseEntry<T>* entries, int count,
                                                              const Batch<T>& batch) {
  for (int k = 0; k < count;) {
    const int row = entries[k].row;
    std::array<T, Batch<T>::width> parts{};
    for (; k < count && entries[k].row == row; ++k) {
      const T factor = entries[k].factor;
      const auto& x = batch.entries[entries[k].column];
#pragma GCC unroll 1
      for (int lane = 0; lane < Batch<T>::width; ++lane) parts[lane] += factor * x[lane];
    }
    for (int lane = 0; lane < batch.count; ++lane) sum[row * step + batch.rows[lane]] += parts[lane];
  }
}

template <class T>
void add_sparse_products(T* sum, std::ptrdiff_t step, const SparseEntry<T>* entries, int count, const Batch<T>& batch) {
  add_sparse_products_inline(sum, step, entries, count, batch);
}

// Subtracts from the last column of a block the earlier ones, each times its own first entry.
template <class T>
void eliminate_columns(T* block, std::ptrdiff_t step, int rows, int earlier) {
  for (int k = 0; k < earlier; ++k) add_multiple(block + earlier * step, T(-block[k * step]), block + k * step, rows);
}

// Adds a b' + b a' to an upper triangle that is packed by columns.
template <class T>
void add_symmetric_product(T* packed, const T* a, const T* b, int size) {
  for (int j = 0; j < size; packed += ++j) {
    for (int i = 0; i <= j; ++i) packed[i] += a[i] * b[j] + b[i] * a[j];
  }
}

// The same for `count` pairs of vectors, which lie one after another.
template <class T>
void add_symmetric_products(T* packed, const T* a, const T* b, int size, int count) {
  for (std::ptrdiff_t k = 0; k < count; ++k) add_symmetric_product(packed, a + k * size, b + k * size, size);
}

// Adds sign * A A' to the lower triangle of a matrix whose columns lie `step` apart. Its upper triangle is scratch.
template <class T>
void add_gram(T* sum, std::ptrdiff_t step, int sign, const Strided<T>& a, int /*jobs*/) {
  for (int j = 0; j < a.rows; ++j) {
    for (int k = 0; k < a.columns; ++k) {
      if (a(j, k) == 0) continue;
      const T factor = sign * a(j, k);
      if (a.row_step == 1) {
        add_multiple(sum + j * step + j, factor, &a(j, k), a.rows - j);
      } else {
        for (int i = j; i < a.rows; ++i) sum[j * step + i] += factor * a(i, k);
      }
    }
  }
}

double inner(const double* a, const double* b, int size);
void add_multiple(double* sum, const double& factor, const double* a, int size);
void add_product(double* sum, const double* a, const double* b, int size);
void add_sparse_products(double* sum, std::ptrdiff_t step, const SparseEntry<double>* entries, int count,
                         const Batch<double>& batch);
void eliminate_columns(double* block, std::ptrdiff_t step, int rows, int earlier);
void add_symmetric_product(double* packed, const double* a, const double* b, int size);
void add_symmetric_products(double* packed, const double* a, const double* b, int size, int count);
void add_gram(double* sum, std::ptrdiff_t step, int sign, const Strided<double>& a, int jobs);

}  // namespace saddlecheck::sdp
