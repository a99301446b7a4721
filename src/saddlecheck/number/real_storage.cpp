// Each thread keeps the storage of the numbers that it last dropped, since allocation costs more than an addition.
#include "saddlecheck/number/real_storage.hpp"

namespace saddlecheck::detail {
namespace {

constexpr int most_spares = 128;
constexpr int most_spare_bits = 4096;

template <class Storage, void (*clear)(Storage*)>
class Spares {
 public:
  bool take(Storage* to) {
    if (count_ == 0) return false;
    *to = spares_[--count_];
    return true;
  }

  void drop(Storage* from) {
    if (!has_started_) start();
    if (count_ == room_) return clear(from);
    spares_[count_++] = *from;
  }

 private:
  // Numbers may be dropped even after the thread's own destructors, so this object has none, and only loses its room.
  [[gnu::noinline]] void start() {
    struct Emptier {
      Spares* spares;
      ~Emptier() {
        for (spares->room_ = 0; spares->count_ > 0;) clear(&spares->spares_[--spares->count_]);
      }
    };
    thread_local const Emptier emptier{this};
    has_started_ = true;
    room_ = most_spares;
  }

  std::array<Storage, most_spares> spares_{};
  int count_ = 0;
  int room_ = 0;
  bool has_started_ = false;
};

thread_local constinit Spares<__mpfi_struct, mpfi_clear> spare_intervals;
thread_local constinit Spares<__mpq_struct, mpq_clear> spare_fractions;

}  // namespace

Interval::Interval(int bits) {
  if (!spare_intervals.take(value_)) {
    mpfi_init2(value_, bits);
  } else if (mpfr_get_prec(&value_->left) != bits || mpfr_get_prec(&value_->right) != bits) {
    mpfi_set_prec(value_, bits);
  }
}

Interval::~Interval() {
  if (mpfr_get_prec(&value_->left) > most_spare_bits) {
    mpfi_clear(value_);
  } else {
    spare_intervals.drop(value_);
  }
}

Fraction::Fraction() {
  if (spare_fractions.take(value_)) {
    mpq_set_ui(value_, 0, 1);
  } else {
    mpq_init(value_);
  }
}

Fraction::~Fraction() {
  if (mpq_numref(value_)->_mp_alloc + mpq_denref(value_)->_mp_alloc > most_spare_bits / GMP_NUMB_BITS) {
    mpq_clear(value_);
  } else {
    spare_fractions.drop(value_);
  }
}

}  // namespace saddlecheck::detail
