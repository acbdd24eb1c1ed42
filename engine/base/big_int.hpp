// A signed integer of any size. Values that fit 64 bits cost no allocation.
// Division and right shifts round down, so `a % b` is never negative for a positive b.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace life {

class BigInt {
 public:
  BigInt() = default;
  template <std::integral T>
  BigInt(T value) : small_(static_cast<std::int64_t>(value)) {
    if constexpr (std::unsigned_integral<T> && sizeof(T) == sizeof(small_)) {
      if (small_ < 0) *this += power_of_two(64);
    }
  }

  static BigInt power_of_two(int exponent);
  // Rounds down. The value must be finite.
  static BigInt from_double(double value);
  // Accepts "-12", "1,000", "2^30", "1e9" and "2.5e3".
  static Result<BigInt> parse(std::string_view text);

  [[nodiscard]] std::string to_string() const;
  [[nodiscard]] double to_double() const;  // Infinite when out of range.
  [[nodiscard]] std::optional<std::int64_t> to_int64() const {
    return large_ ? std::nullopt : std::optional{small_};
  }
  [[nodiscard]] std::int64_t clamped(std::int64_t low, std::int64_t high) const;

  [[nodiscard]] int sign() const;
  [[nodiscard]] bool is_zero() const { return !large_ && small_ == 0; }
  [[nodiscard]] bool is_odd() const { return bit(0); }
  [[nodiscard]] bool bit(int index) const;  // In two's complement.
  [[nodiscard]] int bit_width() const;      // Of the magnitude; 0 for zero.

  friend BigInt operator+(const BigInt& a, const BigInt& b);
  friend BigInt operator-(const BigInt& a, const BigInt& b);
  friend BigInt operator*(const BigInt& a, const BigInt& b);
  friend BigInt operator/(const BigInt& a, const BigInt& b);  // b must not be zero.
  friend BigInt operator%(const BigInt& a, const BigInt& b) { return a - (a / b * b); }
  friend BigInt operator-(const BigInt& a) { return BigInt{} - a; }
  friend BigInt operator<<(const BigInt& a, int bits);
  friend BigInt operator>>(const BigInt& a, int bits);
  friend std::strong_ordering operator<=>(const BigInt& a, const BigInt& b);
  friend bool operator==(const BigInt& a, const BigInt& b) { return std::is_eq(a <=> b); }

  BigInt& operator+=(const BigInt& other) { return *this = *this + other; }
  BigInt& operator-=(const BigInt& other) { return *this = *this - other; }
  BigInt& operator*=(const BigInt& other) { return *this = *this * other; }

 private:
  struct Large;

  std::int64_t small_ = 0;
  std::shared_ptr<const Large> large_;  // Set only when the value does not fit small_.
};

inline BigInt abs(const BigInt& value) { return value.sign() < 0 ? -value : value; }

}  // namespace life
