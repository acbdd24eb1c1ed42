// Links and frame code that hold a board, with no server behind them. embed/link.hpp reads them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/layout.hpp"
#include "formats/document.hpp"

namespace life::page {

struct Model;

// The CSS size of the frame that `frame_code` asks for.
inline constexpr Spot frame_size{600, 440};

struct Sharing {
  std::string page;  // The page's own address, with no query or fragment.

  // The board as it was opened. While `Status::era` stays the same, the board on show is that
  // one run forward, so a link may hold it in place of one that has grown too large.
  std::optional<Document> ancestor;
  std::uint64_t ancestor_era = 0;

  std::optional<bool> play;  // Whether links start playing; by default, as the board is.
  bool controls = true;      // Whether a frame has them.

  // As they were last written, which is not for every generation of play.
  Result<std::string> link;
  std::string frame_link;
  BigInt generation;
  std::optional<double> refresh_due;
};

struct Links {
  std::string page, frame;
};

// Fails, with an error of kind `limit`, if the board does not fit in a link.
Result<Links> links_to(const Model& model, const Document& board);

// One line of HTML that shows `link`.
std::string frame_code(std::string_view link, std::string_view title);
// The caption, or else the pattern's name.
std::string frame_title(const Model& model);

}  // namespace life::page
