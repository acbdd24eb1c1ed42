// Everything that can happen to the page, as plain values. Panels, keys, links and API calls all
// produce these. Each has a handler in handlers.hpp.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "app/actions.hpp"
#include "app/input.hpp"
#include "app/model.hpp"
#include "library/library.hpp"

namespace life::page {

// From the browser.

struct Started {
  Link link;
  std::string stored_settings;
  std::string stored_board;  // Takes the place of the link's board.
  std::uint64_t entropy = 0;
  int memory_mib = 1024;  // What suits this device.
  bool framed = false;
  bool reduced_motion = false;
  std::string page = {};  // Its address, with no query or fragment.
};
struct LinkOpened {
  Link link;
};
struct ScreenChanged {
  Screen screen;
};
struct VisibilityChanged {
  bool visible;
};
struct Tick {
  double now;  // Seconds.
};
struct Complaint {
  Error error;
};
struct SavedNamesListed {
  std::vector<std::string> names;
};
struct BoardRecalled {
  std::string text;
};
struct RuleFileRecalled {
  std::string text;
};
struct StorageFailed {};
struct FetchProgressed {
  double received;
  double total;  // 0 if it is not known.
};
struct Fetched {
  bool arrived;
  std::string text;  // The file, or else why not.
};

// From the simulation, besides its Events.

struct StatusChanged {
  Status status;
};

// From panels and scripts, besides Actions. `continued` marks the later moves of a slider's drag.

struct OptionsSet {
  Options options = {};
  bool reseed = false;  // Adds a fresh seed to them.
};
struct OptionEntered {
  std::string key;
  std::string value;
};
struct Requested {  // For the simulation, as it is.
  Command command;
};
struct RuleEntered {
  std::string text;
};
struct SeedEntered {
  std::string text;
  bool by_enter;
};
struct DensityChosen {
  double density;
  bool continued;
};
struct SizeChosen {
  Size size;
  bool continued;
};
struct TimelineScrubbed {
  BigInt generation;
  bool continued;
};
struct MemoryChosen {
  int mib;
};
struct InkChosen {
  State state;
};
struct SearchTyped {
  std::string text;
};
struct ClassicChosen {
  const Classic* classic;
  bool stamp;
};
struct OtherPatternChosen {
  std::size_t index;
};
struct LessonTurned {
  int page;  // Past either end, the lesson is over.
};
struct NameTyped {
  std::string name;
};
struct SavedBoardUsed {
  enum class Use : std::uint8_t { save, open, remove };
  Use use;
  std::string name;
};
struct RuleFileForgotten {
  std::string name;
};
enum class ShareAction : std::uint8_t {
  refresh,
  copy_link,
  copy_code,
  toggle_play,
  toggle_controls
};
struct NoticesDismissed {};

// A Panel, a PasteMode or a Format means that the user has chosen it. From WheelTurned on, each is
// something that the user or their script did, which makes the board worth keeping.
// clang-format off
using Msg = std::variant<
    Started, LinkOpened, ScreenChanged, VisibilityChanged, Tick, Complaint, SavedNamesListed,
    BoardRecalled, RuleFileRecalled, StorageFailed, FetchProgressed, Fetched,
    StatusChanged, Event, Pointer,
    WheelTurned, KeyPressed, TextArrived, Action, Panel, PasteMode, Format,
    OptionsSet, OptionEntered, Requested, RuleEntered, SeedEntered, DensityChosen, SizeChosen,
    TimelineScrubbed, MemoryChosen, InkChosen, SearchTyped, ClassicChosen, OtherPatternChosen,
    PlotAction, KindChosen, SearchRangeEntered, SoupChosen,
    LessonTurned, NameTyped, SavedBoardUsed, RuleFileForgotten, ShareAction,
    NoticesDismissed>;
// clang-format on

}  // namespace life::page
