// The spellings of a number that BigInt::parse accepts.
#include <algorithm>
#include <utility>

#include "base/big_int.hpp"
#include "base/limits.hpp"

namespace life {
namespace {

constexpr auto npos = std::string_view::npos;

Failure not_a_number() { return bad_input("expected a whole number, such as 1000, 1e9 or 2^30"); }

Failure too_long() {
  return over_limit("a number may have at most " + std::to_string(limits::number_digits) +
                    " digits");
}

// Commas count only between groups of three, so that a decimal comma is never misread.
Result<BigInt> parse_digits(std::string_view text) {
  if (text.empty() || text.front() == ',') return not_a_number();
  const bool grouped = text.find(',') != npos;
  BigInt value;
  int digits = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (grouped && (text.size() - i) % 4 == 0) {
      if (text[i] != ',') return not_a_number();
      continue;
    }
    if (text[i] < '0' || text[i] > '9') return not_a_number();
    if (++digits > limits::number_digits) return too_long();
    value = (value * 10) + (text[i] - '0');
  }
  return value;
}

// factor * base^exponent
Result<BigInt> scaled(BigInt factor, const BigInt& base, const BigInt& exponent) {
  if (base <= 1) return exponent.is_zero() ? factor : factor * base;
  for (BigInt done; done < exponent && !factor.is_zero(); done += 1) {
    factor *= base;
    if (factor.bit_width() > limits::tree_level) return too_long();
  }
  if (std::cmp_greater(factor.to_string().size(), limits::number_digits)) return too_long();
  return factor;
}

Result<BigInt> parse_power(std::string_view base_text, std::string_view exponent_text) {
  auto base = parse_digits(base_text);
  if (!base) return base;
  auto exponent = parse_digits(exponent_text);
  return exponent ? scaled(1, *base, *exponent) : exponent;
}

Result<BigInt> parse_scientific(std::string_view mantissa, std::string_view exponent_text) {
  if (exponent_text.starts_with('+')) exponent_text.remove_prefix(1);
  auto exponent = parse_digits(exponent_text);
  if (!exponent) return exponent;
  const std::size_t point = std::min(mantissa.find('.'), mantissa.size());
  std::string_view decimals = mantissa.substr(std::min(point + 1, mantissa.size()));
  while (decimals.ends_with('0')) decimals.remove_suffix(1);
  if (*exponent < decimals.size()) return not_a_number();
  auto factor = parse_digits(std::string{mantissa.substr(0, point)}.append(decimals));
  return factor ? scaled(*factor, 10, *exponent - decimals.size()) : factor;
}

Result<BigInt> parse_magnitude(std::string_view text) {
  const std::size_t mark = text.find_first_of("^eE");
  if (mark == npos) return parse_digits(text);
  const auto parse = text[mark] == '^' ? parse_power : parse_scientific;
  return parse(text.substr(0, mark), text.substr(mark + 1));
}

}  // namespace

Result<BigInt> BigInt::parse(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  auto magnitude = parse_magnitude(text);
  return magnitude && negative ? -*magnitude : magnitude;
}

}  // namespace life
