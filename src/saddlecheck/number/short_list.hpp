// A list that needs no allocation while it is short. Sampling copies short vectors all the time, so a copy is one
// fixed-size move here; Boost's small_vector calls memcpy for each.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <type_traits>
#include <utility>
#include <vector>

namespace saddlecheck {

template <class T, int short_length>
class InlineList {
 public:
  InlineList() = default;
  explicit InlineList(std::size_t size) : size_(static_cast<int>(size)) {
    if (size_ > short_length) spill(size_, 0);
  }
  InlineList(std::size_t size, const T& entry) : InlineList(size) { std::fill(begin(), end(), entry); }
  InlineList(std::initializer_list<T> entries) : InlineList(entries.size()) { std::ranges::copy(entries, begin()); }
  InlineList(const InlineList& other) : inline_(other.inline_), size_(other.size_) {
    if (other.has_spilled()) copy_long(other);
  }
  InlineList(InlineList&& other) noexcept { take(other); }
  InlineList& operator=(const InlineList& other) {
    if (this == &other) return *this;
    if (has_spilled() || other.has_spilled()) return *this = InlineList(other);
    inline_ = other.inline_;
    size_ = other.size_;
    return *this;
  }
  InlineList& operator=(InlineList&& other) noexcept {
    if (this == &other) return *this;
    release();
    take(other);
    return *this;
  }
  ~InlineList() { release(); }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  T& operator[](std::size_t i) { return data_[i]; }
  const T& operator[](std::size_t i) const { return data_[i]; }

  T& emplace_back(T entry) {
    if (size_ == capacity_) spill(2 * capacity_, size_);
    return data_[size_++] = entry;
  }
  void push_back(T entry) { emplace_back(entry); }

 private:
  bool has_spilled() const { return capacity_ > short_length; }
  void release() {
    if (has_spilled()) delete[] data_;
  }
  void take(InlineList& other) {
    inline_ = other.inline_;
    data_ = other.has_spilled() ? std::exchange(other.data_, other.inline_.data()) : inline_.data();
    size_ = std::exchange(other.size_, 0);
    capacity_ = std::exchange(other.capacity_, short_length);
  }
  [[gnu::noinline]] void spill(int capacity, int kept) {
    T* const larger = new T[capacity]();
    std::copy_n(data_, kept, larger);
    release();
    data_ = larger;
    capacity_ = capacity;
  }
  [[gnu::noinline]] void copy_long(const InlineList& other) {
    spill(other.capacity_, 0);
    std::ranges::copy(other, data_);
  }

  std::array<T, short_length> inline_{};
  T* data_ = inline_.data();
  int size_ = 0;
  int capacity_ = short_length;
};

template <class T, int short_length>
using ShortList = std::conditional_t<std::is_trivially_copyable_v<T>, InlineList<T, short_length>, std::vector<T>>;

}  // namespace saddlecheck
