#include "app/actions.hpp"

#include "app/model.hpp"
#include "app/text.hpp"

namespace life::page {
namespace {

// Shift is part of the spelling only for letters: it is how other signs are typed at all.
std::string spelling_of(const KeyPressed& pressed) {
  const std::string key = pressed.key == " " ? "space" : to_lower(pressed.key);
  const bool letter = key.size() == 1 && is_lower(key[0]);
  return std::string(pressed.modifiers.control ? "ctrl+" : "")
      .append(letter && pressed.modifiers.shift ? "shift+" : "")
      .append(key);
}

// The browser sends these as clipboard events, which a key handler must not prevent.
bool arrives_as_event(Action action) {
  return action == Action::cut || action == Action::copy || action == Action::paste;
}

// Without the panel, a key must not lead into a mode that has no visible way out.
bool suits(Chrome chrome, const ActionInfo& info) {
  return chrome == Chrome::full ||
         (info.topic != Topic::study && info.topic != Topic::tools && info.topic != Topic::panels);
}

}  // namespace

ActionInfo describe(const Model& model, Action action) {
  ActionInfo info = describe(action);
  if (action == Action::play && model.playback.playing) {
    info.name = "Pause";
    info.icon = "pause";
    info.hint = "Stop at this generation";
  }
  if (action == Action::search_soups && model.status.is_searching) {
    info.name = "Cancel search";
    info.hint = "Stop, and keep what has been found";
  }
  return info;
}

bool is_available(const Model& model, Action action) {
  const Editing& editing = model.editing;
  using enum Action;
  switch (action) {
    case step_back:
    case play_backward:
    case reset: return model.status.generation > model.status.timeline_start;
    case cancel: return model.jobs.running > 0;
    case identify:
    case census:
    case search_soups: return !model.lesson;
    case cancel_analysis: return model.study.asking > 0;
    case undo: return model.status.can_undo;
    case redo: return model.status.can_redo;
    case place: return editing.floating.has_value();
    case deselect: return editing.selection || editing.floating || editing.cursor;
    case rotate_right:
    case rotate_left:
    case flip_across:
    case flip_down: return editing.selection || editing.floating;
    case cut:
    case erase:
    case invert:
    case scatter: return editing.selection.has_value();
    default: return true;
  }
}

std::optional<bool> is_on(const Model& model, Action action) {
  using enum Action;
  if (describe(action).topic == Topic::tools) {
    return static_cast<int>(action) - static_cast<int>(pencil) ==
           static_cast<int>(model.editing.tool);
  }
  switch (action) {
    case play_backward: return model.playback.playing && model.playback.backward;
    case accelerate: return model.playback.accelerating;
    case outside: return model.editing.outside;
    case follow: return model.view.follow;
    case grid_lines: return model.view.grid_lines;
    case age: return model.view.age;
    case trails: return model.view.trails;
    case flashing: return model.view.flashing;
    case panel: return model.panel_open;
    default: return {};
  }
}

std::optional<Action> action_for(const Model& model, const KeyPressed& key) {
  if (key.modifiers.alt) return {};
  const std::string spelling = spelling_of(key);
  for (const ActionInfo& info : all_actions()) {
    if (arrives_as_event(info.action) || !suits(model.chrome, info)) continue;
    for (const std::string_view keys : split(info.keys, ' ')) {
      if (to_lower(keys) == spelling && is_available(model, info.action)) return info.action;
    }
  }
  return {};
}

std::string aria_keys(std::string_view keys) {
  std::string spelt(keys);
  for (std::size_t at = 0; (at = spelt.find("Ctrl")) != std::string::npos;)
    spelt.replace(at, 4, "Control");
  return spelt.starts_with("+") ? spelt.replace(0, 1, "Plus") : spelt;
}

}  // namespace life::page
