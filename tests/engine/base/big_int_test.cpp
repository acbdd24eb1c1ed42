#include "base/big_int.hpp"

#include <catch2/catch_test_macros.hpp>
#include <limits>
#include <random>
#include <string>

using life::BigInt;
using life::ErrorKind;

namespace {

__extension__ using Wide = __int128;

BigInt big(Wide value) {
  return (BigInt{static_cast<std::int64_t>(value >> 64)} << 64) + static_cast<std::uint64_t>(value);
}

std::string parsed(std::string_view text) {
  const auto value = BigInt::parse(text);
  if (value) return value->to_string();
  return value.error().kind == ErrorKind::limit ? "limit" : "refused";
}

}  // namespace

TEST_CASE("big integers agree with 128-bit arithmetic around the size of a word") {
  std::mt19937_64 random{1};
  const auto draw = [&] {
    const Wide magnitude = (Wide{1} << (random() % 66)) + static_cast<int>(random() % 5) - 2;
    return random() % 2 == 0 ? magnitude : -magnitude;
  };
  for (int round = 0; round < 3000; ++round) {
    const Wide a = draw();
    const Wide b = draw();
    const int bits = static_cast<int>(random() % 60);
    REQUIRE(big(a) + big(b) == big(a + b));
    REQUIRE(big(a) - big(b) == big(a - b));
    REQUIRE(big(a) * big(b >> 8) == big(a * (b >> 8)));
    REQUIRE(big(a) << bits == big(a * (Wide{1} << bits)));
    REQUIRE(big(a) >> bits == big(a >> bits));
    REQUIRE(big(a).bit(bits + 10) == (((a >> (bits + 10)) & 1) != 0));
    REQUIRE((big(a) < big(b)) == (a < b));
    REQUIRE(big(a).to_int64().has_value() == (a == static_cast<std::int64_t>(a)));
    if (b == 0) continue;
    REQUIRE(big(a) / big(b) == big((a / b) - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0)));
  }
}

TEST_CASE("big integers convert to text and doubles") {
  CHECK(BigInt::power_of_two(100).to_string() == "1267650600228229401496703205376");
  CHECK(BigInt{std::numeric_limits<std::uint64_t>::max()}.to_string() == "18446744073709551615");
  CHECK(BigInt::from_double(-2.5) == -3);
  CHECK(BigInt::from_double(0x1p200) == BigInt::power_of_two(200));
  CHECK((-BigInt::power_of_two(200)).to_double() == -0x1p200);
  CHECK(BigInt::power_of_two(200).clamped(-5, 5) == 5);
}

TEST_CASE("numbers are read in every spelling, and nothing else is") {
  CHECK(parsed(" -12 ") == "-12");
  CHECK(parsed("1,000,000") == "1000000");
  CHECK(parsed("2^70") == "1180591620717411303424");
  CHECK(parsed("1e9") == "1000000000");
  CHECK(parsed("2.50E+3") == "2500");
  for (const char* text : {"", "-", "1.5", "1,5", "1.25e1", "2^", "2^-1", "e9", "12a", "1 2"}) {
    CAPTURE(text);
    CHECK(parsed(text) == "refused");
  }
  CHECK(parsed("1e999").size() == 1000);
  CHECK(parsed("1e1000") == "limit");
  CHECK(parsed("2^99999999999999999999") == "limit");
  CHECK(parsed(std::string(1001, '9')) == "limit");
}
