// Passes a failure up to the caller. Commands are long chains of steps that can each fail.
#pragma once

#include <utility>

#include "base/error.hpp"

// Returns the error of `expression` if it has one.
#define LIFE_CHECK(expression)                                      \
  if (auto checked = (expression); !checked) return life::Failure { \
      std::move(checked).error()                                    \
    }

// The same, and otherwise declares the variable `name` with its value.
#define LIFE_TRY(name, expression)                                            \
  auto name##_result = (expression);                                          \
  if (!name##_result) return life::Failure{std::move(name##_result).error()}; \
  auto name = *std::move(name##_result)
