// The parts of `update`, by the file that holds them. A message with no handler does not compile.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/update.hpp"

namespace life::page {

// Why a request was sent, and so what to do with its answer. It travels as the request's ticket.
enum class Purpose : std::uint8_t {
  change,   // Nothing more to do.
  replace,  // The board may now be quite another.
  options,  // The board of `Model::arriving`.
  reshape,  // The answer is the new selection.
  play,     // One step of play.
  travel,   // A job: stepping, going to a generation, or a script's analysis.
  jump,     // The same, after which a fitted view is fitted again.
  // These are answered in update_study.cpp.
  analyse,
  name,
  plot,
  search,
  tally,
  // The rest are answered with a snapshot.
  arrived,
  describe,
  fit,
  follow,
  select_all,
  stroke,
  lift,
  copy,
  cursor,
  toggle,
  inspect,
  lesson,
  download,
  keep,
  save_named,
  links,
  copy_link,
  copy_code,
};

// update.cpp: what all handlers use.
void send(Next& next, Purpose purpose, Command command, std::uint64_t gesture = 0);
void look(Next& next, Purpose purpose, const std::optional<Rect>& area = {});
// Sends a change that the user asked for, which makes earlier notices stale.
void change(Next& next, Purpose purpose, Command command, std::uint64_t gesture = 0);
void drop_stale_notices(Model& model);
void fail(Next& next, Error error);
void tell(Next& next, std::string text);
void announce(Next& next, std::string text);
void run_errand(Next& next, Errand::Kind kind, std::string name = {}, std::string text = {});
std::uint64_t gesture_of(Model& model, bool continued = false);
std::uint64_t fresh_seed(Model& model);
void on(Next& next, const Tick& tick);
void on(Next& next, const Complaint& complaint);
void on(Next& next, const NoticesDismissed& dismissed);

// update_actions.cpp
void on(Next& next, Action action);
void on(Next& next, const KeyPressed& key);

// update_events.cpp
void on(Next& next, const StatusChanged& changed);
void on(Next& next, const Event& event);
void on(Next& next, const Requested& requested);

// update_playback.cpp
void announce_position(Next& next, std::string_view lead);
void set_playing(Next& next, bool playing, bool backward = false);
void set_speed(Next& next, double speed);
double least_step(double speed);
void restart_pace(Model& model);
void pace(Next& next, double seconds);
void finish_play_step(Next& next, const Result<Answer>& answer);
void start_job(Next& next, Purpose purpose, Command command, std::uint64_t gesture = 0);
void finish_job(Next& next, const Result<Answer>& answer);
void step_by(Next& next, int generations);
void set_memory(Next& next, int mib);
void on(Next& next, const TimelineScrubbed& scrubbed);
void on(Next& next, const MemoryChosen& chosen);

// update_options.cpp
// With `fresh`, keys that are missing take their defaults; otherwise they stay as they are.
Result<void> apply_options(Next& next, Options options, bool fresh);
void finish_options(Next& next, const Document& board);
void on(Next& next, const Started& started);
void on(Next& next, const LinkOpened& opened);
void on(Next& next, const OptionsSet& set);
void on(Next& next, const OptionEntered& entered);

// update_board.cpp
void randomize(Next& next);
void on(Next& next, const RuleEntered& entered);
void on(Next& next, const SeedEntered& entered);
void on(Next& next, const DensityChosen& chosen);
void on(Next& next, const SizeChosen& chosen);

// update_files.cpp
void load_document(Next& next, Document document, std::string caption = {});
// Loads what the user has asked for, and passes on its notes and its other patterns.
void open_reading(Next& next, Reading reading);
void download(Next& next, const Document& board);
void on(Next& next, const TextArrived& arrived);
void on(Next& next, Format format);
void on(Next& next, const SearchTyped& typed);
void on(Next& next, const ClassicChosen& chosen);
void on(Next& next, const OtherPatternChosen& chosen);

// update_view.cpp
void move_camera(Model& model, Camera camera);
void fit(Model& model, const Document& board);
void refit(Model& model);
void follow(Model& model, const Document& board);
void zoom_by(Model& model, double levels);
void show_panel(Model& model, Panel panel);
void on(Next& next, const ScreenChanged& changed);
void on(Next& next, const WheelTurned& wheel);
void on(Next& next, Panel panel);

// update_pointer.cpp
void begin_stroke(Next& next, const Document& board);
void on(Next& next, const Pointer& pointer);

// update_selection.cpp
void choose_tool(Next& next, Tool tool);
void draw_cells(Next& next, const std::vector<Point>& cells, State state, std::uint64_t gesture);
void hover(Next& next, const Pattern& pattern);
void put_down(Next& next, bool keep_floating = false);
void finish_copy(Next& next, const Document& part);
void turn(Next& next, Symmetry symmetry);
void fill_selection(Next& next, Action how);
void on(Next& next, PasteMode mode);
void on(Next& next, const InkChosen& chosen);

// update_cursor.cpp
void move_cursor(Next& next, Cell offset, bool selecting);
void press_cursor(Next& next);
void read_cursor(Next& next, const Document& board, bool toggle);
void inspect_at(Next& next, const Point& cell);
void finish_inspecting(Next& next, const Document& board);

// update_study.cpp
void act_on_study(Next& next, Action action);
void finish_study(Next& next, Purpose purpose, const Result<Answer>& answer);
void follow_board(Next& next, const Status& before);
void update_plot(Next& next);
void point_at(Next& next, const std::optional<Point>& cell);
void on(Next& next, const event::Settled& settled);
void on(Next& next, PlotAction action);
void on(Next& next, const KindChosen& chosen);

// update_search.cpp
void start_search(Next& next);
void follow_search(Next& next);
void take_tally(Next& next, const analysis::SoupTally& tally, bool is_last);
void on(Next& next, const SearchRangeEntered& entered);
void on(Next& next, const SoupChosen& chosen);

// update_lesson.cpp
void begin_lesson(Next& next, const Document& board);
void leave_lesson(Next& next);  // The board stays as it is.
void on(Next& next, const LessonTurned& turned);

// update_sharing.cpp
void note_ancestor(Model& model, const Document& board);
void refresh_links_soon(Model& model);
void refresh_links(Next& next, const Document& board, Purpose purpose);
void on(Next& next, ShareAction action);

// update_fetch.cpp
void begin_fetch(Next& next, Options options);
void stop_fetch(Next& next, const Error& why);
void on(Next& next, const FetchProgressed& progress);
void on(Next& next, const Fetched& fetched);

// update_tour.cpp
// The script fills in those of `options` that are not set.
void begin_tour(Next& next, const Document& board, Options& options);
void end_tour(Model& model);
void follow_tour(Next& next, double seconds);
// Play must not step over a generation at which the tour does something.
BigInt generations_before_cue(const Model& model, BigInt most);
bool tour_is_moving(const Model& model);

// update_rule_files.cpp
void take_rule_file(Next& next, const TextArrived& arrived);
void on(Next& next, const RuleFileRecalled& recalled);
void on(Next& next, const RuleFileForgotten& forgotten);

// update_storage.cpp
void restore_settings(Next& next, std::string_view text);
Result<void> restore_board(Next& next, std::string_view text);
void keep_settings(Next& next);
void keep_board_soon(Model& model);
void keep_board_now(Next& next);
void store_board(Next& next, const Document& board, Purpose purpose);
void on(Next& next, const VisibilityChanged& changed);
void on(Next& next, const SavedNamesListed& listed);
void on(Next& next, const BoardRecalled& recalled);
void on(Next& next, const StorageFailed& failed);
void on(Next& next, const NameTyped& typed);
void on(Next& next, const SavedBoardUsed& used);

}  // namespace life::page
