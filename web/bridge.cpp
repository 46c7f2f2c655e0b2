// What the page needs, in the style of the C interface. Each answer is JSON.
#include <chrono>
#include <optional>

#include "draw/explain.hpp"
#include "draw/map_svg.hpp"
#include "draw/player.hpp"
#include "notation/json.hpp"
#include "notation/position_text.hpp"
#include "shim.hpp"
#include "solve/search.hpp"
#include "support/interrupt.hpp"
#include "support/wording.hpp"

using namespace hanoi;
using namespace hanoi::c;

// All that the page knows of one puzzle.
struct Session {
  LabelledPuzzle given;
  Solution solution{given.puzzle};
  std::optional<Map> map = solution.pegs() == 3
                               ? std::optional<Map>(std::in_place, solution, given.labels)
                               : std::nullopt;
  Player player{given};
  std::optional<Replayed> answer = std::nullopt;
  Position shown = solution.start();
};

namespace {

// A search is cut short before the page would freeze, and goes on when the call is made again.
void give_up_after_a_while() {
  using Clock = std::chrono::steady_clock;
  static Clock::time_point deadline;
  if (interrupt_hook == nullptr) keep_searches();
  deadline = Clock::now() + std::chrono::milliseconds(60);
  interrupt_hook = [](Work work) {
    if (work == Work::searching && Clock::now() > deadline) throw Status(HANOI_NONE, "searching");
  };
}

template <class Make>
hanoi_status answer(char* buffer, size_t size, size_t* needed, Make make) {
  give_up_after_a_while();
  return guarded([&] { give(make().text(), buffer, size, needed); });
}

Json move_json(const std::optional<Move>& move) {
  if (!move) return {};
  return Json::object({{"disk", move->disk}, {"from", index(move->from)}, {"to", index(move->to)}});
}

Json panel_json(const Panel& panel) {
  Json marks = Json::array();
  for (const auto& [kind, x, y, text] : panel.marks) {
    marks.push_back(Json::object({{"kind", kind}, {"x", x}, {"y", y}, {"text", text}}));
  }
  return Json::object({{"title", panel.title},
                       {"unit", panel.unit},
                       {"edges", panel.edges},
                       {"dots", panel.dots},
                       {"shortest", panel.shortest},
                       {"trail", panel.trail},
                       {"marks", marks}});
}

Json frame(Session& s, const Scene& scene, const Trail& trail) {
  s.shown = scene.position;
  Json panels = Json::array();
  for (const Panel& panel : s.map ? s.map->panels(s.shown, trail) : std::vector<Panel>())
    panels.push_back(panel_json(panel));
  return Json::object(
      {{"stacks", stacks_of(s.shown, s.solution.pegs())},
       {"move", move_json(scene.last_move)},
       {"moveText", scene.last_move ? move_text(*scene.last_move, scene.labels) : ""},
       {"solved", s.shown == s.solution.goal()},
       {"panels", panels}});
}

// "ABAC", as the address has them.
std::string letters_of(const std::vector<Move>& moves) {
  std::string text;
  for (const Move move : moves) text.append({letter(move.from), letter(move.to)});
  return text;
}

}  // namespace

extern "C" {

// Without solving it.
hanoi_status web_validate(const hanoi_puzzle* puzzle) {
  return guarded([&] { static_cast<void>(Problem(puzzle_of(puzzle).puzzle)); });
}

hanoi_status web_open(const hanoi_puzzle* puzzle, Session** session) {
  give_up_after_a_while();
  return guarded([&] { *session = new Session{puzzle_of(puzzle)}; });
}

void web_close(Session* session) { delete session; }

hanoi_status web_facts(Session* s, char* buffer, size_t size, size_t* needed) {
  return answer(buffer, size, needed, [&] {
    const Solution& solution = s->solution;
    return Json::object(
        {{"length", solution.length().to_string()},
         {"proved", solution.proved()},
         {"labels", s->given.labels.names()},
         {"goal", stacks_of(solution.goal(), solution.pegs())},
         {"binary", tower_route(plan_of(solution)->problem()) && solution.length() > 0}});
  });
}

// The same rules and ends, spelled with other labels.
hanoi_status web_relabel(Session* s, const char* names, char* buffer, size_t size, size_t* needed) {
  return answer(buffer, size, needed, [&] {
    const Solution& solution = s->solution;
    const Labels labels =
        *names == '\0' ? Labels::letters(solution.pegs()) : Labels::parse(names, solution.pegs());
    return Json::object({{"rules", rules_text(solution.rules(), labels)},
                         {"from", place_text(solution.start(), labels)},
                         {"to", place_text(solution.goal(), labels)}});
  });
}

hanoi_status web_view(Session* s, const char* text, char* buffer, size_t size, size_t* needed) {
  return answer(buffer, size, needed, [&] {
    const Number step = Number::parse(text);
    Json view = frame(*s, scene_at(s->solution, s->given.labels, step), {});
    view.add("step", step.to_string());
    Json lesson = Json::array();
    for (const Section& section :
         step == 0 ? std::vector<Section>() : explain(s->solution, s->given.labels, step, {})) {
      lesson.push_back(Json::object(
          {{"title", section.title}, {"prose", section.prose}, {"diagram", section.diagram}}));
    }
    view.add("lesson", lesson);
    return view;
  });
}

// The position at a point of the map, given in hundredths, and where the solution and the answer
// reach it.
hanoi_status web_point(Session* s, size_t panel, int x, int y, char* buffer, size_t size,
                       size_t* needed) {
  return answer(buffer, size, needed, [&] {
    const Position position =
        s->map ? s->map->position_at(panel, x / 100.0, y / 100.0, s->shown) : s->shown;
    const auto step = s->solution.step(position);
    Position reached = s->solution.start();
    std::size_t moves = 0;
    for (; s->answer && moves < s->answer->trail.moves.size() && reached != position; ++moves) {
      reached[s->answer->trail.moves[moves].disk] = s->answer->trail.moves[moves].to;
    }
    return Json::object({{"position", position_text(position, s->given.labels)},
                         {"stacks", stacks_of(position, 3)},
                         {"step", step ? Json(step->to_string()) : Json()},
                         {"stepOfAnswer", reached == position ? Json(moves) : Json()}});
  });
}

hanoi_status web_replay(Session* s, const char* text, size_t text_size, char* buffer, size_t size,
                        size_t* needed) {
  return answer(buffer, size, needed, [&] {
    const Replayed& replayed =
        s->answer.emplace(s->given, CheckOptions(), std::string_view(text, text_size));
    Json spans = Json::array();
    for (const Source& source : replayed.sources)
      spans.push_back(std::vector{source.offset, source.offset + source.size});
    return Json::object({{"report", Json::verbatim(replayed.report.to_json())},
                         {"description", replayed.report.description},
                         {"labels", replayed.labels.names()},
                         {"illegal", move_json(replayed.illegal)},
                         {"spans", spans}});
  });
}

hanoi_status web_replay_frame(Session* s, size_t step, char* buffer, size_t size, size_t* needed) {
  return answer(buffer, size, needed, [&] {
    if (!s->answer) throw std::invalid_argument("there is no answer");
    Scene scene{s->solution.start(), {}, s->answer->labels, ""};
    for (std::size_t i = 0; i < step; ++i) {
      const Move move = s->answer->trail.moves.at(i);
      scene.position[move.disk] = move.to;
      scene.last_move = move;
    }
    return frame(*s, scene, s->answer->trail);
  });
}

// Returns the moves so far. `action` is undo, hint, put back, "key K", "pick P" or "replay PPPP…".
hanoi_status web_game_act(Session* s, const char* action, char* buffer, size_t size,
                          size_t* needed) {
  return answer(buffer, size, needed, [&] {
    Player& player = s->player;
    const std::string_view text = action;
    const std::string_view rest = text.substr(text.find(' ') + 1);
    const Labels pegs = Labels::letters(s->solution.pegs());
    if (text == "undo") player.undo();
    if (text == "hint") player.ask_for_hint();
    if (text == "put back") player.put_back();
    if (text.starts_with("pick ")) player.pick(pegs.peg(rest));
    if (const auto peg = text.starts_with("key ") ? player.peg_for(rest) : std::nullopt)
      player.pick(*peg);
    if (text.starts_with("replay ")) {
      player.put_back();
      while (player.game().moves_made() > 0) player.undo();
      for (std::size_t i = 0; i < rest.size() && player.note.empty(); ++i)
        player.pick(pegs.peg(rest.substr(i, 1)));
    }
    return Json(letters_of(player.game().history()));
  });
}

hanoi_status web_game_view(Session* s, char* buffer, size_t size, size_t* needed) {
  return answer(buffer, size, needed, [&] {
    const Player& player = s->player;
    const Scene scene = player.scene();
    Json view = frame(*s, scene, player.trail());
    view.add("status", scene.caption);
    view.add("note", player.note);
    view.add("lifted", player.lifted ? Json(index(*player.lifted)) : Json());
    view.add("hint", move_json(player.hint));
    view.add("refused", move_json(player.refused));
    return view;
  });
}
}
