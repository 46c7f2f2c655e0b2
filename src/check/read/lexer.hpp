// The one tokenizer. It drops decoration (quotes, bold, LaTeX) and unifies the kinds of arrow,
// ellipsis and space, so that the shapes see the same tokens however a move is dressed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/read/vocabulary.hpp"
#include "notation/labels.hpp"

namespace hanoi::read {

// clang-format off
enum class Kind : std::uint8_t {
  number,    // whole, with its sign; a huge one saturates
  fraction,
  letter,    // the value counts from A = 0
  label,     // one of the user's; the value is its peg
  word,
  arrow, back_arrow, ellipsis,
  open, close,  // the value is '(', '[' or '{'
  comma, semicolon, colon, dot, question, bar, tab, dash,
  comment,   // #, // or /*
  fence,
  boundary,  // of an answer
  other,
  newline,
  end,
};
// clang-format on

struct Token {
  Kind kind = Kind::end;
  Word word = Word::unknown;
  bool upper = false;   // begins with a capital
  bool joined = false;  // nothing stands between it and the token before
  bool quoted = false;  // stands between double quotes on its line
  std::int32_t value = 0;
  std::uint32_t hash = 0;  // of a word or letter, in lower case
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t line = 0;

  [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
  [[nodiscard]] bool is(Word wanted) const { return word == wanted; }
  [[nodiscard]] bool opens(char bracket) const { return kind == Kind::open && value == bracket; }
  [[nodiscard]] bool ends_line() const { return kind == Kind::newline || kind == Kind::end; }
  [[nodiscard]] bool is_text() const { return kind == Kind::word || kind == Kind::letter; }
};

// A run of tokens. Past either end it reads as Kind::end, so shapes can look about freely.
class Tokens {
 public:
  Tokens() = default;
  Tokens(std::span<const Token> tokens) : tokens_(tokens) {}
  Tokens(const std::vector<Token>& tokens) : tokens_(tokens) {}

  const Token& operator[](std::size_t i) const {
    static constexpr Token none;
    return i < tokens_.size() ? tokens_[i] : none;
  }
  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] bool empty() const { return tokens_.empty(); }
  [[nodiscard]] auto begin() const { return tokens_.begin(); }
  [[nodiscard]] auto end() const { return tokens_.end(); }
  [[nodiscard]] const Token& back() const { return (*this)[size() - 1]; }
  [[nodiscard]] Tokens first(std::size_t n) const { return tokens_.first(std::min(n, size())); }
  [[nodiscard]] Tokens last(std::size_t n) const { return tokens_.last(std::min(n, size())); }
  [[nodiscard]] Tokens from(std::size_t i) const { return tokens_.subspan(std::min(i, size())); }

  // These take a Kind, a Word or a predicate. find() gives size() if there is none.
  template <class What>
  [[nodiscard]] std::size_t find(What what) const {
    std::size_t i = 0;
    while (i < size() && !matches(tokens_[i], what)) ++i;
    return i;
  }
  template <class What>
  [[nodiscard]] bool has(What what) const {
    return find(what) < size();
  }
  template <class What>
  [[nodiscard]] std::size_t count(What what) const {
    return static_cast<std::size_t>(
        std::count_if(begin(), end(), [&](const Token& t) { return matches(t, what); }));
  }
  template <class What>
  [[nodiscard]] bool all(What what) const {
    return count(what) == size();
  }

 private:
  template <class What>
  static bool matches(const Token& token, What what) {
    if constexpr (std::is_enum_v<What>) {
      return token.is(what);
    } else {
      return what(token);
    }
  }

  std::span<const Token> tokens_;
};

class Lexer {
 public:
  // Shapes look no further ahead than this, which keeps time linear and memory small.
  static constexpr std::size_t window = 2048;

  Lexer(std::string_view text, Disk disks, const Labels& labels);

  // The next tokens: a window of them, or all that are left. Valid until the next skip().
  [[nodiscard]] Tokens ahead() const { return Tokens(buffer_).from(next_).first(window); }

  void skip(std::size_t count);

 private:
  Token read();
  bool read_at(Token& token);
  bool read_tag(Token& token);
  bool read_label(Token& token);
  void read_number(Token& token, bool negative);
  void read_word(Token& token);
  void classify_word(Token& token, std::string_view written);
  bool read_symbol(Token& token);
  bool read_command(Token& token);
  [[nodiscard]] char peek(std::size_t ahead = 0) const;
  [[nodiscard]] bool after_name() const;

  std::string_view text_;
  Disk disks_;
  std::vector<std::pair<std::string, std::int32_t>> labels_;  // the longest first
  std::size_t at_ = 0;
  std::size_t dropped_brace_ = SIZE_MAX;
  std::uint32_t line_ = 1;
  bool quoted_ = false;
  std::vector<Token> buffer_;
  std::size_t next_ = 0;
  std::string word_;
};

}  // namespace hanoi::read
