// Writes JSON, for the command line and the page alike.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

namespace life {

std::string json_string(std::string_view text);

class JsonObject {
 public:
  JsonObject& text(std::string_view key, std::string_view value);
  JsonObject& number(std::string_view key, std::int64_t value);
  JsonObject& flag(std::string_view key, bool value);
  JsonObject& raw(std::string_view key, std::string_view json);
  [[nodiscard]] std::string str() const;

 private:
  std::string members_;
};

class JsonArray {
 public:
  JsonArray& raw(std::string_view json);
  [[nodiscard]] std::string str() const;

 private:
  std::string elements_;
};

std::string bounds_json(const std::optional<Rect>& bounds);

}  // namespace life
