// Everything that the page knows, apart from the board's cells and history, which the Simulation
// holds. Only `update` changes it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/camera.hpp"
#include "app/editing.hpp"
#include "app/inspection.hpp"
#include "app/options.hpp"
#include "app/sharing.hpp"
#include "app/study.hpp"
#include "app/touring.hpp"
#include "formats/read.hpp"
#include "formats/write.hpp"
#include "simulation/event.hpp"

namespace life::page {

enum class Panel : std::uint8_t {
  board,
  edit,
  library,
  time,
  analysis,
  view,
  rules,
  share,
  lesson,
  help
};

struct Playback {
  bool playing = false;
  bool backward = false;
  bool accelerating = false;
  double speed = 1;
  std::uint64_t gesture = 0;  // A spell of play is one undo step.

  double owed = 0;        // Generations that the clock has asked for and not yet got.
  bool stepping = false;  // A step of play is under way.
  int stride = 0;         // A step is at most 2^stride generations.
  double step_began = 0;
  double stride_grew = 0;
  double speed_doubled = 0;

  double rate = 0;  // The speed reached; 0 until it has been measured.
  double rate_began = 0;
  BigInt rate_generation;
};

// Long work that the user asked for, as opposed to play.
struct Jobs {
  int running = 0;
  double began = 0;
  bool shown = false;            // It has lasted long enough to deserve a progress bar.
  std::optional<Error> failure;  // Of the last one.
  Answer answer;                 // Likewise.
};

struct Soup {
  std::uint64_t seed = 0;
  double density = 50;
  Size size;                // A finite grid's size; on the plane, the area of a random fill.
  bool on_board = false;    // The board began as this soup, and nothing has been drawn on it.
  bool seed_typed = false;  // The next Randomize uses it, as its user has just typed it.
};

struct View {
  Camera camera;
  std::optional<Rect> fitted;  // Kept in view as the window changes, until the user moves away.
  bool follow = false;
  bool grid_lines = true;
  bool age = false;
  bool trails = false;
  bool flashing = false;
};

struct Notice {
  std::string text;
  bool is_error = false;  // Errors stay until dismissed, or until the next change.
  double expires = 0;
  bool outlasts_changes = false;  // It is said only once, so it must be seen.
};

// What was typed into the rule box and refused.
struct RuleDraft {
  std::string text;
  std::string error;
};

struct Lesson {
  int page = 0;
  // These come back when the lesson ends.
  Document board_before;
  std::string caption_before;
};

struct Storage {
  bool enabled = false;    // Never in a frame, whose host must not see the visitor's boards.
  bool from_link = false;  // Then the board is kept for this tab only, apart from saved work.
  bool touched = false;    // Until the user does something, there is nothing to keep.
  bool warned = false;
  std::optional<double> save_due;
  std::string name;    // To save the board under.
  std::string doomed;  // The saved board that one more press will delete.
  std::vector<std::string> saved_names;
};

// The pattern of the link key `src`, on its way.
struct Fetch {
  std::string address;
  Options options;    // They apply once it is here.
  double share = -1;  // From 0 to 1, or negative if its size is not known.
};

struct RuleFile {
  std::string name;
  std::string text;
};

struct Model {
  Status status;
  Document about;  // The name, author and comments, with no cells.
  std::vector<OtherPattern> others;
  std::string caption;
  std::vector<RuleFile> rule_files;
  std::string awaiting_rule;  // A pattern that was refused, in case its .rule file comes next.

  Playback playback;
  Jobs jobs;
  Soup soup;
  View view;
  Editing editing;
  std::optional<Inspection> inspection;
  std::optional<Lesson> lesson;
  Study study;
  Storage storage;
  Sharing sharing;
  std::optional<Touring> touring;
  std::optional<Fetch> fetch;

  Screen screen;
  Chrome chrome = Chrome::full;
  const Theme* theme = themes().data();
  Panel panel = Panel::board;
  bool panel_open = false;
  std::vector<Notice> notices;
  std::optional<RuleDraft> rule_draft;
  std::string search;
  Format save_format = Format::rle;
  int memory_mib = 1024;

  bool framed = false;
  bool reduced_motion = false;
  bool visible = true;
  double now = 0;  // Seconds, by the last Tick.
  std::uint64_t entropy = 0;
  std::uint64_t gesture = 0;        // The last one given out.
  std::optional<Options> arriving;  // They take effect once their board has been accepted.
};

// The tour's caption, if it has one now, or else the link's.
const std::string& caption_on_show(const Model& model);
// Finds the user's rule files, and the board's own. It must not outlive the model.
RuleFinder rule_finder(const Model& model);
bool shows(const Model& model, Panel panel);
Layout layout_of(const Model& model);
Projection projection_of(const Model& model);
// The cells of a finite grid.
std::optional<Rect> grid_of(const World& world);
bool is_in(const World& world, const Point& cell);

}  // namespace life::page
