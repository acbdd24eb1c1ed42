// The running page: a session, its API and its canvas, driven by the browser's events and clock.
//
// Nothing runs while nothing happens. Long work goes in short slices between frames, outside the
// frame loop, so it also goes on in a frame that is off screen and gets no animation frames.
#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"
#include "embed/api.hpp"
#include "panels/ui.hpp"
#include "platform/board_view.hpp"
#include "platform/display.hpp"

namespace life::page {

class Page {
 public:
  Page();

  [[nodiscard]] const Model& model() const { return session_.model(); }

  // Takes over the canvas, which may be a new one.
  void attach(bool accelerated);

  void dispatch(const Msg& msg);
  void call(Call call);
  void point(const Pointer& pointer, bool on_board);
  void perform(Deed deed);

  void frame();
  void work(double seconds);
  // Hands the browser what is waiting for it, and asks for the next frame and the next slice.
  void settle();

 private:
  void tick();
  void notify();
  Pass run_panels(std::optional<Deed> deed);
  void show_twins();
  void draw();

  Session session_;
  Api api_{session_};
  UiMemory memory_;
  std::optional<Display> display_;
  std::optional<BoardView> board_;

  std::string twins_;
  const Theme* theme_ = nullptr;  // As the style sheet knows it.
  bool stale_ = true;             // The canvas is behind the model.
  bool urgent_ = true;            // And the user is waiting to see it.
  bool over_panels_ = false;
  double drawn_at_ = 0;
  double drawing_time_ = 0;
};

}  // namespace life::page
