#include "base/big_int.hpp"

#include <tommath.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <new>
#include <utility>

namespace life {
namespace {

// With valid arguments, libtommath fails only for lack of memory.
void check(mp_err status) {
  if (status != MP_OKAY) throw std::bad_alloc{};
}

}  // namespace

struct BigInt::Large {
  mp_int number{};

  explicit Large(std::int64_t value = 0) {
    check(mp_init_size(&number, 4));
    mp_set_i64(&number, value);
  }
  Large(const Large&) = delete;
  Large& operator=(const Large&) = delete;
  ~Large() { mp_clear(&number); }

  static std::shared_ptr<const Large> of(const BigInt& value) {
    return value.large_ ? value.large_ : std::make_shared<Large>(value.small_);
  }

  static BigInt narrowed(std::shared_ptr<Large> large) {
    const int bits = mp_count_bits(&large->number);
    const bool lowest = bits == 64 && mp_isneg(&large->number) && mp_cnt_lsb(&large->number) == 63;
    if (bits < 64 || lowest) return mp_get_i64(&large->number);
    BigInt result;
    result.large_ = std::move(large);
    return result;
  }

  static BigInt apply(mp_err (*operation)(const mp_int*, const mp_int*, mp_int*), const BigInt& a,
                      const BigInt& b) {
    auto result = std::make_shared<Large>();
    check(operation(&of(a)->number, &of(b)->number, &result->number));
    return narrowed(std::move(result));
  }

  static BigInt shift(mp_err (*operation)(const mp_int*, int, mp_int*), const BigInt& a, int bits) {
    auto result = std::make_shared<Large>();
    check(operation(&of(a)->number, bits, &result->number));
    return narrowed(std::move(result));
  }
};

BigInt BigInt::power_of_two(int exponent) { return BigInt{1} << exponent; }

BigInt BigInt::from_double(double value) {
  constexpr int mantissa_bits = 53;
  int exponent = 0;
  const double fraction = std::frexp(std::floor(value), &exponent);
  const BigInt mantissa = static_cast<std::int64_t>(std::ldexp(fraction, mantissa_bits));
  exponent -= mantissa_bits;
  return exponent < 0 ? mantissa >> -exponent : mantissa << exponent;
}

std::string BigInt::to_string() const {
  if (!large_) return std::to_string(small_);
  std::string text((static_cast<std::size_t>(bit_width()) / 3) + 3, '\0');
  check(mp_to_radix(&large_->number, text.data(), text.size(), nullptr, 10));
  text.resize(std::strlen(text.c_str()));
  return text;
}

double BigInt::to_double() const {
  return large_ ? mp_get_double(&large_->number) : static_cast<double>(small_);
}

std::int64_t BigInt::clamped(std::int64_t low, std::int64_t high) const {
  if (large_) return sign() < 0 ? low : high;
  return std::clamp(small_, low, high);
}

int BigInt::sign() const {
  if (large_) return mp_isneg(&large_->number) ? -1 : 1;
  return static_cast<int>(small_ > 0) - static_cast<int>(small_ < 0);
}

bool BigInt::bit(int index) const {
  if (!large_) return ((small_ >> std::min(index, 63)) & 1) != 0;
  return mp_isodd(&Large::of(*this >> index)->number);
}

int BigInt::bit_width() const {
  if (large_) return mp_count_bits(&large_->number);
  const auto bits = static_cast<std::uint64_t>(small_);
  return static_cast<int>(std::bit_width(small_ < 0 ? 0 - bits : bits));
}

BigInt operator+(const BigInt& a, const BigInt& b) {
  std::int64_t sum = 0;
  if (!a.large_ && !b.large_ && !__builtin_add_overflow(a.small_, b.small_, &sum)) return sum;
  return BigInt::Large::apply(mp_add, a, b);
}

BigInt operator-(const BigInt& a, const BigInt& b) {
  std::int64_t rest = 0;
  if (!a.large_ && !b.large_ && !__builtin_sub_overflow(a.small_, b.small_, &rest)) return rest;
  return BigInt::Large::apply(mp_sub, a, b);
}

BigInt operator*(const BigInt& a, const BigInt& b) {
  if (a.bit_width() + b.bit_width() < 64 && !a.large_ && !b.large_) return a.small_ * b.small_;
  return BigInt::Large::apply(mp_mul, a, b);
}

BigInt operator/(const BigInt& a, const BigInt& b) {
  if (!a.large_ && !b.large_ && b.small_ > 0) {
    return (a.small_ / b.small_) - static_cast<int>(a.small_ % b.small_ < 0);
  }
  const auto truncate = [](const mp_int* dividend, const mp_int* divisor, mp_int* quotient) {
    return mp_div(dividend, divisor, quotient, nullptr);
  };
  const BigInt quotient = BigInt::Large::apply(truncate, a, b);
  return a.sign() != b.sign() && quotient * b != a ? quotient - 1 : quotient;
}

BigInt operator<<(const BigInt& a, int bits) {
  if (!a.large_ && a.bit_width() + bits < 64) return a.small_ << bits;
  return BigInt::Large::shift(mp_mul_2d, a, bits);
}

BigInt operator>>(const BigInt& a, int bits) {
  if (!a.large_) return a.small_ >> std::min(bits, 63);
  return BigInt::Large::shift(mp_signed_rsh, a, bits);
}

std::strong_ordering operator<=>(const BigInt& a, const BigInt& b) {
  if (!a.large_ && !b.large_) return a.small_ <=> b.small_;
  if (!b.large_) return a.sign() <=> 0;
  if (!a.large_) return 0 <=> b.sign();
  return static_cast<int>(mp_cmp(&a.large_->number, &b.large_->number)) <=> 0;
}

}  // namespace life
