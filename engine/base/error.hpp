// Failures are values. The only exception that the engine throws is std::bad_alloc.
#pragma once

#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace life {

// The numbers are public: they are exit statuses and API error codes.
enum class ErrorKind : std::uint8_t { bad_input = 1, usage = 2, limit = 3, cancelled = 4 };

struct Error {
  ErrorKind kind = ErrorKind::bad_input;
  std::string message;
  int line = 0;  // Line and column count from 1; 0 means that the error has no place.
  int column = 0;

  bool operator==(const Error&) const = default;
};

template <class T>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

inline Failure bad_input(std::string message, int line = 0, int column = 0) {
  return Failure{Error{ErrorKind::bad_input, std::move(message), line, column}};
}
inline Failure wrong_usage(std::string message) {
  return Failure{Error{ErrorKind::usage, std::move(message)}};
}
inline Failure over_limit(std::string message, int line = 0, int column = 0) {
  return Failure{Error{ErrorKind::limit, std::move(message), line, column}};
}

}  // namespace life
