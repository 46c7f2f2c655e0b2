#include "check/turns.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hanoi {
namespace {

// The notation is that of the text. A tool's arguments may be in it too, and are else any JSON.
read::Reading read_call(const Reader& reader, const read::Request& request, std::string_view call) {
  read::Reading reading = reader.read(request, call);
  const Outcome& outcome = reading.answer.outcome;
  const bool unread =
      outcome.moves == 0 || (outcome.fault && outcome.fault->reason == Reason::unreadable);
  if (!unread || !reader.has_notation()) return reading;
  return Reader(reading.labels.as_chosen(), {}).read(request, call);
}

class ChatGame {
 public:
  ChatGame(const Reader& reader, const read::Request& request)
      : reader_(&reader),
        request_(request),
        game_(*request.reference, request.replay),
        all_{{}, reader.labels()} {}

  void play(const Turn& turn, TurnGives gives) {
    ++turn_;
    for (const std::string& call : turn.calls) play(call, true, false);
    if (turn.calls.empty()) play(turn.text, false, gives == TurnGives::move);
  }

  read::Reading finish() && {
    all_.answer.outcome = std::move(game_).finish();
    all_.missing = "no turn holds a move";
    return std::move(all_);
  }

 private:
  void play(std::string_view text, bool is_call, bool last_move) {
    const Problem& whole = *request_.reference->problem;
    const Reference here(whole.from(game_.position()));
    // The reader only lists the moves. Whether an illegal one ends the game is decided here.
    const read::Request request{.reference = &here,
                                .replay = {OnIllegal::skip, false, SIZE_MAX},
                                .pick = request_.pick,
                                .last_move = last_move,
                                .attempts = request_.attempts,
                                .whole_game = &whole};
    read::Reading reading =
        is_call ? read_call(*reader_, request, text) : reader_->read(request, text);
    all_.ending = reading.ending;
    all_.attempts.insert(all_.attempts.end(), reading.attempts.begin(), reading.attempts.end());
    if (!game_.stopped()) take_warnings(reading);
    std::span<Written> moves = reading.answer.outcome.written;
    if (moves.empty()) return;
    take_names(reading);
    for (Written& move : last_move ? moves.last(1) : moves) {
      move.source.turn = turn_;
      game_.play(move.claim, move.supports, [&](std::size_t /*index*/) { return move.source; });
    }
  }

  void take_warnings(const read::Reading& reading) {
    if (all_.answer.ambiguity == nullptr) all_.answer.ambiguity = reading.answer.ambiguity;
    for (read::Warning warning : reading.warnings) {
      if (warning.code == "wrong_step") continue;  // the numbers may run on from turn to turn
      warning.message = fmt::format("in turn {}, {}", turn_, warning.message);
      read::add_warning(all_.warnings, std::move(warning));
    }
  }

  // The first move shows how the pegs are numbered, and that holds for the rest of the game.
  void take_names(const read::Reading& reading) {
    all_.labels = reading.labels;
    all_.notation = reader_->is_strict() ? reader_->notation() : "free";
    if (reader_->has_notation() || reading.labels.names() == reader_->labels().names()) return;
    reader_ = &numbered_.emplace(reading.labels.as_chosen(), CheckOptions());
  }

  const Reader* reader_;
  std::optional<Reader> numbered_;
  read::Request request_;
  Replay game_;
  read::Reading all_;
  std::uint64_t turn_ = 0;
};

}  // namespace

std::optional<TurnGives> turn_gives(std::string_view word) {
  if (word == "move") return TurnGives::move;
  return word == "list" ? std::optional(TurnGives::list) : std::nullopt;
}

read::Reading read_turns(const Reader& reader, const read::Request& request,
                         std::span<const Turn> turns, TurnGives gives) {
  ChatGame game(reader, request);
  for (const Turn& turn : turns) game.play(turn, gives);
  return std::move(game).finish();
}

std::optional<read::Warning> doubt_other_turns(const Reader& reader, const Reference& reference,
                                               std::span<const Turn> turns) {
  const read::Request request{.reference = &reference, .replay = {}, .last_move = true};
  const auto call_has_moves = [&](const std::string& call) {
    return read_call(reader, request, call).answer.outcome.moves > 0;
  };
  for (const Turn& turn : turns) {
    const bool called = std::any_of(turn.calls.begin(), turn.calls.end(), call_has_moves);
    if (!called && (&turn == &turns.back() ||
                    reader.read(request, std::string_view(turn.text)).answer.outcome.moves == 0))
      continue;
    return read::Warning{
        {"other_turns", 1,
         fmt::format(
             "{}turn {} holds moves, but only the text of the last turn was graded; --turns "
             "move or --turns list plays the whole chat",
             called ? "a tool call in " : "", &turn - turns.data() + 1)},
        true};
  }
  return std::nullopt;
}

}  // namespace hanoi
