#include "formats/writing/writers.hpp"

#include <unordered_map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/reading/cell_sink.hpp"
#include "pattern/transform.hpp"
#include "rules/history.hpp"
#include "rules/rule_text.hpp"

namespace life::formats {
namespace {

void append_comment(std::string& text, std::string_view mark, std::string_view comment) {
  std::string line = std::string{mark} + " " + clean_line(comment);
  while (is_space(line.back())) line.pop_back();
  text.append(line) += '\n';
}

std::string listed(const std::vector<std::string>& items) {
  std::string text = items.front();
  for (std::size_t i = 1; i < items.size(); ++i) {
    text += (i + 1 == items.size() ? " and " : ", ") + items[i];
  }
  return text;
}

// There are no more than the cells, so check the population first.
std::int64_t leaves_in(const Node* node, std::unordered_map<const Node*, std::int64_t>& known) {
  if (node == nullptr) return 0;
  if (node->level == leaf_level) return 1;
  if (const auto seen = known.find(node); seen != known.end()) return seen->second;
  std::int64_t leaves = 0;
  for (const NodePtr& quarter : quarters_of(*node)) leaves += leaves_in(quarter.get(), known);
  return known[node] = leaves;
}

}  // namespace

Result<Rect> listable_bounds(const Pattern& pattern) {
  if (pattern.population() > limits::export_cells) {
    return over_limit("more than " + std::to_string(limits::export_cells) +
                      " cells cannot be written one by one; save as macrocell (mc) instead");
  }
  std::unordered_map<const Node*, std::int64_t> known;
  if (leaves_in(pattern.root().get(), known) > limits::export_blocks) {
    return over_limit("cells in more than " + std::to_string(limits::export_blocks) +
                      " blocks of 32x32 cannot be written one by one; save as macrocell (mc)");
  }
  const Rect bounds = pattern.bounds().value_or(Rect{});
  if (bounds.width > CellSink::reach || bounds.height > CellSink::reach) {
    return over_limit("cells lie more than 2^60 apart; save as macrocell (mc) instead");
  }
  return bounds;
}

Failure output_too_large(std::size_t most_bytes, std::string_view other_format) {
  const bool is_memory_short = most_bytes < limits::file_bytes;
  return over_limit("the output would pass " + std::to_string(most_bytes >> 20U) + " MiB or " +
                    std::to_string(limits::file_lines) + " lines; save as " +
                    std::string{other_format} + ", or " +
                    (is_memory_short ? "raise the memory limit" : "choose a smaller window"));
}

Failure too_many_lines() {
  return over_limit("the output would pass " + std::to_string(limits::file_lines) +
                    " lines; save as macrocell (mc), or choose a smaller window");
}

Result<void> check_digits(const BigInt& number, std::string_view what) {
  if (BigInt::parse(number.to_string())) return {};
  return over_limit(std::string{what} + " of more than " + std::to_string(limits::number_digits) +
                    " digits cannot be saved");
}

Rect shown_area(const Document& document, const WriteOptions& options) {
  if (options.window) return *options.window;
  const World& world = document.world;
  if (world.is_finite()) return {world.corner().x, world.corner().y, world.width, world.height};
  return document.pattern.bounds().value_or(Rect{});
}

std::string comment_lines(const Document& document, const CommentMarks& marks) {
  std::string text;
  if (!document.name.empty()) append_comment(text, marks.name, document.name);
  if (!document.author.empty()) append_comment(text, marks.author, document.author);
  for (const std::string& comment : document.comments) append_comment(text, marks.comment, comment);
  return text;
}

Pattern live_cells(const Pattern& pattern, const Rule& rule) {
  if (pattern.highest_state() <= 1) return pattern;
  // A rule table does not say which of its states are alive.
  const bool is_table = rule->bits() == nullptr && rule->range() == 1;
  StateMap states{};
  for (int state = 1; state < rule->states(); ++state) {
    const bool alive = has_history(rule) ? state % 2 == 1 : state == 1 || is_table;
    states[state] = alive ? 1 : 0;
  }
  return with_states(pattern, states);
}

std::vector<std::string> losses(const Document& document, Format format, const Capacity& capacity) {
  std::vector<std::string> lost;
  if (!capacity.rule && (document.rule != Rule{} || !document.world.is_infinite())) {
    lost.push_back("the rule (" + to_string(document.rule, document.world) + ")");
  }
  if (document.pattern.highest_state() > 1) lost.emplace_back("the states beyond alive and dead");
  const auto bounds = live_cells(document.pattern, document.rule).bounds();
  if (!capacity.position && bounds && bounds->corner() != Point{})
    lost.emplace_back("the position");
  if (!document.generation.is_zero()) lost.emplace_back("the generation");
  if (!capacity.comments && !comment_lines(document, hash_marks).empty()) {
    lost.emplace_back("the comments");
  }
  if (lost.empty()) return {};
  return {"Left out " + listed(lost) + ", which " + std::string{info_of(format).title} +
          " cannot hold."};
}

}  // namespace life::formats
