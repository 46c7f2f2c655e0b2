// A clause is a piece of text that could be one move, brought down to its names and its tone.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "read/free/words/token.hpp"
#include "read/free/words/words.hpp"

namespace hanoi::read::free {

// A name in a clause.
struct Slot {
  Name name;
  Name second;           // as in "the small disk (disk 1)"
  Kind kind;             // one of kinds::names
  bool spelled = false;  // is called a peg
  bool label = false;    // is set off from what follows, as in "3:" or "(3)"
};

// How a clause is written, whatever it says.
struct Wording {
  enum class Style : std::uint8_t { sentence, bare, tuple, row, position };

  Kinds words = {};         // up to its last name
  Kinds caption = {};       // before it, as in "Answer:"
  Kinds after = {};         // after its last name
  std::uint32_t shape = 0;  // its words, with each name blanked
  std::uint32_t first_word = 0;
  std::uint32_t other_words = 0;    // a digest of those that are not harmless; 0 if there are none
  std::uint32_t other_names = 0;    // the same, of names that are not its own
  std::uint32_t caption_words = 0;  // the same, of the words before its colon
  Style style = Style::sentence;
  bool command : 1 = false;      // begins with a verb, perhaps after "now" or "then"
  bool lead_in : 1 = false;      // begins with "now" or "next"
  bool in_prose : 1 = false;     // follows other words on its line
  bool aside : 1 = false;        // stands in brackets or a comment after a move
  bool comment : 1 = false;      // stands on a line that begins with # or //
  bool title : 1 = false;        // stands on a line that is bold or ends in a colon
  bool in_list : 1 = false;      // stands inside [ ]
  bool in_brackets : 1 = false;  // the same, if only as a comment
  bool whole_line : 1 = false;   // has its line to itself
  bool only_names : 1 = false;   // or at least no other clause there has names

  [[nodiscard]] Kinds all() const { return {words, caption, after}; }

  // Lines of one list look alike.
  [[nodiscard]] std::uint32_t form() const {
    const unsigned tone = (is_supposed() ? 1U : 0U) | (caption.has(kinds::prose) ? 2U : 0U) |
                          (in_prose ? 4U : 0U) | (aside || comment ? 8U : 0U);
    return mix(mix(shape, static_cast<std::uint32_t>(style)), tone);
  }

  // It talks about a move without making it: "we need to", "for example", "only once".
  [[nodiscard]] bool is_supposed() const {
    return Kinds{words, caption}.has(Kind::hedge) || (!command && after.has(Kind::hedge));
  }

  // It is a move and nothing else, but for a remark after it.
  [[nodiscard]] bool is_plain() const {
    const bool narrates =
        !command && (words.has(Kind::verb) || style == Style::bare) && after.has(kinds::prose);
    return !Kinds{words, caption}.has(kinds::prose) && !narrates && !in_prose && !is_supposed();
  }

  // The same, and it is not set apart from the lines around it.
  [[nodiscard]] bool is_bare_command() const { return is_plain() && !title && !comment && !aside; }

  [[nodiscard]] bool is_wordless() const { return style == Style::bare || style == Style::tuple; }
};

struct Clause {
  enum class Type : std::uint8_t {
    text,
    position,
    drawing,
    dots,
    fence,
    header,
    list_open,
    list_close
  };
  static constexpr std::int32_t unnumbered = -1;

  Span span;
  Wording wording;
  std::int32_t number = unnumbered;  // of its step
  std::uint32_t first_slot = 0;      // or the index of its position
  std::uint8_t slots = 0;            // saturated
  Type type = Type::text;
  bool unexplained = false;  // a remark in it has a name that might be a part of the move
};

struct Clauses {
  std::vector<Clause> all;
  std::vector<Slot> slots;
  std::vector<Shown> positions;

  [[nodiscard]] std::span<const Slot> slots_of(const Clause& clause) const {
    return std::span(slots).subspan(clause.first_slot, clause.slots);
  }
};

// Cuts a text into clauses: at line ends and full stops, around tuples, between the moves that
// share a line, and by the cells of a table. Throws std::invalid_argument past `most_clauses`. The
// tokens are those of `text`, with their phrases and positions folded.
Clauses cut(Tokens tokens, std::vector<Shown> positions, std::string_view text,
            const Setting& setting, std::size_t most_clauses);

}  // namespace hanoi::read::free
