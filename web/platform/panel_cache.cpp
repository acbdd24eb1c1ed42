#include "platform/panel_cache.hpp"

#include <imgui_impl_sdlrenderer2.h>

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace life::page {
namespace {

bool lies_within(const ImDrawList& list, const SDL_Rect& place) {
  return std::ranges::all_of(list.CmdBuffer, [&](const ImDrawCmd& command) {
    const ImVec4& clip = command.ClipRect;
    return command.ElemCount == 0 ||
           (static_cast<int>(clip.x) >= place.x && static_cast<int>(clip.z) <= place.x + place.w &&
            static_cast<int>(clip.y) >= place.y && static_cast<int>(clip.w) <= place.y + place.h);
  });
}

// Moves the windows that lie within `place` out of `frame`, into a frame of their own.
ImDrawData take_windows(ImDrawData& frame, const SDL_Rect& place) {
  ImDrawData taken = frame;
  const ImVector<ImDrawList*> lists = frame.CmdLists;
  frame.CmdLists.clear();
  taken.CmdLists.clear();
  for (ImDrawList* list : lists)
    (lies_within(*list, place) ? taken : frame).CmdLists.push_back(list);
  frame.CmdListsCount = frame.CmdLists.Size;
  taken.CmdListsCount = taken.CmdLists.Size;
  return taken;
}

std::size_t fingerprint_of(const ImDrawData& windows, const SDL_Rect& place, Ink surface) {
  std::size_t fingerprint = surface;
  const auto add = [&](const void* bytes, std::size_t size) {
    const std::string_view text(static_cast<const char*>(bytes), size);
    fingerprint = (fingerprint * 31) + std::hash<std::string_view>{}(text);
  };
  add(&place, sizeof place);
  for (const ImDrawList* list : windows.CmdLists)
    add(list->VtxBuffer.Data, list->VtxBuffer.size_in_bytes());
  return fingerprint;
}

}  // namespace

void PanelCache::resize(SDL_Point size) {
  if (size.x == size_.x && size.y == size_.y && texture_ != nullptr) return;
  if (texture_ != nullptr) SDL_DestroyTexture(texture_);
  texture_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_XBGR8888, SDL_TEXTUREACCESS_TARGET,
                               size.x, size.y);
  size_ = size;
  fingerprints_ = {};
}

void PanelCache::render(const ImDrawData& frame, const Places& places, Ink surface) {
  resize({static_cast<int>(frame.DisplaySize.x), static_cast<int>(frame.DisplaySize.y)});
  ImDrawData rest = frame;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const SDL_Rect& place = places[index];
    ImDrawData windows = take_windows(rest, place);
    const std::size_t fingerprint = fingerprint_of(windows, place, surface);
    // If there was no room for the texture, this draws straight on the canvas.
    if (std::exchange(fingerprints_[index], fingerprint) != fingerprint || texture_ == nullptr) {
      SDL_SetRenderTarget(renderer_, texture_);
      SDL_SetRenderDrawColor(renderer_, static_cast<Uint8>(surface >> 16U),
                             static_cast<Uint8>(surface >> 8U), static_cast<Uint8>(surface), 255);
      SDL_RenderFillRect(renderer_, &place);
      ImGui_ImplSDLRenderer2_RenderDrawData(&windows);
      SDL_SetRenderTarget(renderer_, nullptr);
    }
    if (texture_ != nullptr && place.w > 0) SDL_RenderCopy(renderer_, texture_, &place, &place);
  }
  ImGui_ImplSDLRenderer2_RenderDrawData(&rest);
}

}  // namespace life::page
