#include "read/free/words/phrases.hpp"

#include <stdexcept>
#include <string>

#include "notation/text.hpp"
#include "read/free/words/words.hpp"
#include "support/lasting.hpp"

namespace hanoi::read::free {
namespace {

constexpr int most_repeats = 4;

constexpr std::string_view kind_names =
    "number letter small_letter letters ordinal cardinal size side role label "
    "word filler disk_noun peg_noun step_noun verb several from to on after_from after_to "
    "via state empty hedge retry answer phase joiner code "
    "arrow dots open close comma semicolon colon stop bar tab dash comment fence math "
    "other newline "
    "disk peg source off target rest onto step position so_on last_moves stated total "
    "end";

// The kinds that the lexer may give a word.
Kinds kinds_of_word(std::string_view word) {
  if (word.size() > 1) return meaning_of(word).kind;
  return is_letter(word.front()) ? Kinds{Kind::letter, Kind::small_letter}
                                 : Kinds{Kind::number, Kind::other, Kind::colon};
}

}  // namespace

Kinds kinds_named(std::string_view names) {
  static const auto& known = lasting(split(kind_names, ' '));
  Kinds kinds;
  for (const std::string_view name : split(names, '|')) {
    const auto found = std::find(known.begin(), known.end(), name);
    if (found == known.end()) throw std::logic_error("no kind is called " + std::string(name));
    kinds.add(static_cast<Kind>(found - known.begin()));
  }
  return kinds;
}

Pattern::Pattern(std::string_view pattern) {
  for (std::string_view text : split(pattern, ' ')) {
    Element& element = elements_.emplace_back();
    if (text.find_first_of("<>!=") == 0) element.role = text.front();
    text.remove_prefix(element.role == ' ' ? 0 : 1);
    element.joined = text.starts_with('+');
    text.remove_prefix(element.joined ? 1 : 0);
    if (text.ends_with('*')) element.most = most_repeats;
    if (text.ends_with('*') || text.ends_with('?')) element.least = 0;
    text.remove_suffix(element.least == 0 ? 1 : 0);
    for (const std::string_view choice : split(text, '|')) {
      if (choice.starts_with('\'')) {
        element.words.push_back(choice.substr(1, choice.size() - 2));
        element.kinds_of_words.add(kinds_of_word(element.words.back()));
      } else {
        element.kinds.add(kinds_named(choice));
      }
    }
  }
}

bool Pattern::Element::accepts(const Token& token, std::string_view text) const {
  if (joined && !token.joined) return false;
  const auto spells = [&](std::string_view word) {
    return word.size() == token.size &&
           std::equal(word.begin(), word.end(), text.begin() + token.offset,
                      [](char a, char b) { return a == to_lower(b); });
  };
  return token.is(kinds) || std::any_of(words.begin(), words.end(), spells);
}

std::optional<Pattern::Match> Pattern::match(const Token& before, Tokens tokens,
                                             std::string_view text) const {
  Match match;
  std::size_t at = 0;
  for (const Element& element : elements_) {
    if (element.role == '<' || element.role == '!') {
      const bool found = element.accepts(element.role == '<' ? before : tokens[at], text);
      if (found == (element.role == '!')) return std::nullopt;
      continue;
    }
    if (element.role == '=') match.name = at;
    int count = 0;
    for (; count < element.most && element.accepts(tokens[at], text); ++count) ++at;
    if (count < element.least) return std::nullopt;
    if (element.role != '>') match.size = at;
  }
  return match;
}

bool Pattern::may_follow(std::size_t element, Kind kind) const {
  if (element == elements_.size() || elements_[element].role == '!') return true;
  const Element& next = elements_[element];
  return Kinds{next.kinds, next.kinds_of_words}.has(kind) ||
         (next.least == 0 && may_follow(element + 1, kind));
}

bool Pattern::may_begin(Kind first, Kind second) const {
  const std::size_t element = elements_.front().role == '<' ? 1 : 0;
  return may_follow(element, first) &&
         (elements_[element].least == 0 || may_follow(element + 1, second));
}

}  // namespace hanoi::read::free
