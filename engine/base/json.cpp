#include "base/json.hpp"

namespace life {

std::string json_string(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string out = "\"";
  for (const char symbol : text) {
    const auto code = static_cast<unsigned char>(symbol);
    if (symbol == '\n') {
      out += "\\n";
    } else if (code < ' ') {
      out += "\\u00";
      out += hex[code >> 4U];
      out += hex[code & 15U];
    } else {
      if (symbol == '"' || symbol == '\\') out += '\\';
      out += symbol;
    }
  }
  return out += '"';
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
  return raw(key, json_string(value));
}

JsonObject& JsonObject::number(std::string_view key, std::int64_t value) {
  return raw(key, std::to_string(value));
}

JsonObject& JsonObject::flag(std::string_view key, bool value) {
  return raw(key, value ? "true" : "false");
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  if (!members_.empty()) members_ += ',';
  members_.append(json_string(key)).append(":").append(json);
  return *this;
}

std::string JsonObject::str() const { return "{" + members_ + "}"; }

JsonArray& JsonArray::raw(std::string_view json) {
  if (!elements_.empty()) elements_ += ',';
  elements_ += json;
  return *this;
}

std::string JsonArray::str() const { return "[" + elements_ + "]"; }

std::string bounds_json(const std::optional<Rect>& bounds) {
  if (!bounds) return "null";
  return JsonObject{}
      .text("x", bounds->x.to_string())
      .text("y", bounds->y.to_string())
      .text("width", bounds->width.to_string())
      .text("height", bounds->height.to_string())
      .str();
}

}  // namespace life
