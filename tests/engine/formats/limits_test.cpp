#include "base/limits.hpp"

#include "formats/compression.hpp"
#include "readings.hpp"

namespace life {
namespace {

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

template <class T>
bool is_over_limit(const Result<T>& result) {
  return !result && result.error().kind == ErrorKind::limit;
}

}  // namespace

TEST_CASE("a full square of side 2^60 opens and saves as a tree, and nothing else is tried") {
  const Document document = document_in(full_square(60));
  CHECK(document.pattern.population() == BigInt::power_of_two(120));
  CHECK(document_in(written_as(document, Format::macrocell).bytes).pattern == document.pattern);
  CHECK(written_as(document, Format::png).bytes.size() < 10'000);
  for (const Format format : {Format::rle, Format::plaintext, Format::life105, Format::life106,
                              Format::text, Format::apgcode}) {
    CHECK(
        is_over_limit(write_pattern(document, format, {.next = [&] { return document.pattern; }})));
  }
}

TEST_CASE("the deepest tree opens") {
  const BigInt cells = document_in(full_square(limits::tree_level)).pattern.population();
  CHECK(cells == BigInt::power_of_two(2 * limits::tree_level));
  CHECK(is_over_limit(read_pattern(full_square(limits::tree_level + 1))));
}

TEST_CASE("two cells far apart are not drawn row by row") {
  const Document document = document_in("x = 1, y = 1\no1000000000$1000000000bo!");
  CHECK(is_over_limit(write_pattern(document, Format::plaintext)));
  CHECK(document_in(written_as(document, Format::life105).bytes).pattern == document.pattern);
}

TEST_CASE("a small file cannot ask for much memory") {
  CHECK(is_over_limit(read_pattern("x = 1, y = 1\n" + repeated("o9999999999999b", 100'000))));
}

TEST_CASE("too many lines are refused") {
  CHECK(is_over_limit(read_pattern(std::string(limits::file_lines + 1, '\n'))));
}

TEST_CASE("a stream that inflates without end is refused") {
  const std::string member = gzip(std::string(limits::file_bytes / 64, 'b'));
  CHECK(is_over_limit(read_pattern(repeated(member, 65))));
}

TEST_CASE("comments and further patterns stop at their limits, with a note") {
  const Reading talkative = reading_of(repeated("#C\n", limits::comment_lines + 1) + "3o!");
  CHECK(talkative.document.comments.size() == limits::comment_lines);
  CHECK_THAT(talkative.notes.at(0), ContainsSubstring("comments were kept"));
  const Reading many = reading_of(repeated("x = 3, y = 1\n3o!\n", 1000));
  CHECK(many.others.size() == limits::other_patterns);
  CHECK_THAT(many.notes.at(0), ContainsSubstring("at least 100 more"));
}

}  // namespace life
