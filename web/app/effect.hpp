// What `update` wants done, as plain values that a test can inspect.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "simulation/command.hpp"

namespace life::page {

// An errand that only the browser can run. platform/host.cpp names its JavaScript function.
struct Errand {
  enum class Kind : std::uint8_t {
    announce,         // Says `text` through a screen reader.
    download,         // Saves `text` as the file `name`.
    pick_file,        // Answered with TextArrived.
    write_clipboard,  // Copies `text`.
    read_clipboard,   // Answered with TextArrived.
    keep_settings,    // Stores `text` for the next visit.
    keep_board,       // Stores `text` for the next visit.
    keep_tab_board,   // Stores `text` for a reload of this tab, or a restart after a fault.
    save_board,       // Stores `text` under `name`. Answered with SavedNamesListed.
    remove_board,     // Answered with SavedNamesListed.
    recall_board,     // Answered with BoardRecalled.
    keep_rule,        // Stores `text` as the rule file `name`.
    forget_rule,
    fetch,  // The address `name`. Answered with FetchProgressed, and then Fetched.
    stop_fetch,
  };
  Kind kind;
  std::string name = {};
  std::string text = {};
};

// A Request goes to the simulation. An Error says that the message failed, and changed nothing.
using Effect = std::variant<Request, Error, Errand>;

}  // namespace life::page
