// A text that is read whole: any notation, with anything around it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/claims.hpp"
#include "check/read/lists.hpp"
#include "check/read/naming.hpp"
#include "notation/format.hpp"

namespace hanoi::read {

class FreeText {
 public:
  // Only `part` is read. It is the text with what does not count blanked, as scope.hpp makes it.
  // All arguments but `part` must outlive this object.
  FreeText(std::string_view text, std::string_view part, const Problem& problem,
           const Labels& labels);

  // The attempts, in order.
  [[nodiscard]] const std::vector<List>& lists() const { return lists_; }

  [[nodiscard]] Naming naming(const List& list) const;
  [[nodiscard]] std::uint64_t line(const List& list) const { return items()[list.begin].line; }

  // Sends a list's moves. If a format is required, a move in any other is unreadable.
  Reading send(const List& list, const Naming& naming, ClaimSink& sink,
               const Format* required = nullptr) const;

  // Warns of what looks like a move and is not in any list.
  void warn_of_strays(Reading& reading) const;

  // Whether anything in it is a move, whole or broken, or an ellipsis.
  [[nodiscard]] bool holds(Item::Type type) const;

 private:
  [[nodiscard]] const std::deque<Item>& items() const { return findings_.items; }
  [[nodiscard]] std::optional<std::string_view> line_of(const Item& item) const;
  [[nodiscard]] bool follows(const Item& item, const Format& format) const;
  [[nodiscard]] Source source_of(std::size_t index) const;
  [[nodiscard]] std::optional<Position> position_of(const ShownPosition& shown) const;

  std::string_view text_;
  const Problem* problem_;
  const Labels* labels_;
  Findings findings_;
  std::vector<List> lists_;
};

}  // namespace hanoi::read
