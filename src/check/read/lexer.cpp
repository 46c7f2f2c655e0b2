#include "check/read/lexer.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "notation/text.hpp"
#include "solve/interrupt.hpp"

namespace hanoi::read {
namespace {

constexpr std::int32_t huge = 2'000'000'000;

struct Symbol {
  std::string_view text;
  Kind kind;
  char value = 0;
};

// A longer spelling comes before its beginning.
constexpr std::array<Symbol, 49> symbols{{
    {",", Kind::comma},        {"[", Kind::open, '['},   {"]", Kind::close, '['},
    {"(", Kind::open, '('},    {")", Kind::close, '('},  {"{", Kind::open, '{'},
    {"}", Kind::close, '{'},   {"...", Kind::ellipsis},  {". . .", Kind::ellipsis},
    {".", Kind::dot},          {":", Kind::colon},       {"|", Kind::bar},
    {";", Kind::semicolon},    {"\t", Kind::tab},        {"--->", Kind::arrow},
    {"-->", Kind::arrow},      {"->", Kind::arrow},      {"-&gt;", Kind::arrow},
    {"==>", Kind::arrow},      {"=>", Kind::arrow},      {"—>", Kind::arrow},
    {"–>", Kind::arrow},       {">>", Kind::arrow},      {">", Kind::arrow},
    {"<--", Kind::back_arrow}, {"<-", Kind::back_arrow}, {"←", Kind::back_arrow},
    {"⟵", Kind::back_arrow},   {"-", Kind::dash},        {"–", Kind::dash},
    {"—", Kind::dash},         {"•", Kind::dash},        {"=", Kind::colon, '='},
    {"!", Kind::dot},          {"?", Kind::question},    {"#", Kind::comment},
    {"//", Kind::comment},     {"/*", Kind::comment},    {"```", Kind::fence},
    {"~~~", Kind::fence},      {"…", Kind::ellipsis},    {"⋮", Kind::ellipsis},
    {"⋯", Kind::ellipsis},     {"，", Kind::comma},      {"：", Kind::colon},
    {"；", Kind::semicolon},   {"。", Kind::dot},        {"&", Kind::bar},
    {"\f", Kind::boundary},
}};

bool is_arrow(char32_t c) {
  return c == U'→' || c == U'⇒' || c == U'↦' || c == U'⇨' || c == U'⇾' || c == U'⟶' || c == U'⟹' ||
         c == U'⟼' || c == U'⭢' || c == U'⮕' || (c >= U'➔' && c <= U'➾');
}

// Scripts that put no space between a word and a peg's letter.
bool is_ideographic(char32_t c) { return c >= 0x3040 && c < 0xD800; }

bool is_alphabetic(char32_t c) {
  if (c < 0x80) return is_letter(static_cast<char>(c));
  return c >= 0xC0 && c < 0x2000 && c != U'×' && c != U'÷';
}

bool is_decoration(char32_t c) {
  if (c < 0x80) return c == '*' || c == '_' || c == '"' || c == '\'' || c == '$' || c == '`';
  return (c >= U'‘' && c <= U'‟') || c == U'«' || c == U'»' || c == 0xFE0F;
}

// As in D₁, ① or the full-width １.
std::optional<std::int32_t> styled_digit(char32_t c) {
  for (const char32_t one : {U'₁', U'①', U'１'}) {
    if (c >= one && c < one + 9) return c - one + 1;
  }
  return c == U'₀' || c == U'０' ? std::optional(0) : std::nullopt;
}

bool is_name_byte(char c) { return is_letter(c) || is_digit(c); }

// Of the HTML tag that the text begins with; 0 if it does not.
std::size_t tag_size(std::string_view text) {
  text = first_line(text.substr(0, 100));
  const std::size_t name = text.starts_with("</") ? 2 : 1;
  const std::size_t after = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", name);
  const std::size_t end = text.find_first_of("<>", 1);
  if (after == name || end == std::string_view::npos || text[end] != '>') return 0;
  const bool attributes =
      text[after] == ' ' && text.substr(0, end).find_first_of("=/") != std::string_view::npos;
  return after == end || text[after] == '/' || (attributes && !text.starts_with("<move")) ? end + 1
                                                                                          : 0;
}

}  // namespace

Lexer::Lexer(std::string_view text, Disk disks, const Labels& labels) : text_(text), disks_(disks) {
  // Letters and numbers are tokens already, and may stand for disks as well.
  for (std::int32_t peg = 0; peg < labels.pegs() && labels.chosen(); ++peg) {
    const std::string& name = labels[static_cast<Peg>(peg)];
    const bool plain = all_digits(name) || (name.size() == 1 && is_letter(name.front()));
    if (!plain) labels_.emplace_back(fold_case(name), peg);
  }
  std::sort(labels_.begin(), labels_.end(),
            [](const auto& a, const auto& b) { return a.first.size() > b.first.size(); });
  skip(0);
}

void Lexer::skip(std::size_t count) {
  next_ = std::min(next_ + count, buffer_.size());
  if (buffer_.size() - next_ >= window || at_ == text_.size()) return;
  allow_interrupt();
  buffer_.erase(buffer_.begin(), buffer_.begin() + static_cast<std::ptrdiff_t>(next_));
  next_ = 0;
  while (buffer_.size() < 4 * window) {
    const Token token = read();
    if (token.is(Kind::end)) return;
    buffer_.push_back(token);
  }
}

char Lexer::peek(std::size_t ahead) const {
  return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
}

bool Lexer::after_name() const { return at_ > 0 && is_name_byte(text_[at_ - 1]); }

Token Lexer::read() {
  Token token;
  const std::size_t before = at_;
  for (;;) {
    token.joined = at_ == before;
    token.offset = static_cast<std::uint32_t>(at_);
    token.line = line_;
    token.quoted = quoted_;
    if (at_ == text_.size()) return token;
    if (read_at(token)) break;
  }
  token.size = static_cast<std::uint32_t>(at_) - token.offset;
  return token;
}

// Advances by a token, and returns true, or by something that is dropped.
bool Lexer::read_at(Token& token) {
  const char c = peek();
  if (c == '"') quoted_ = !quoted_;
  if (c == ' ' || at_ == dropped_brace_) return ++at_, false;
  if (c == '\n' || c == '\r') {
    at_ += c == '\r' && peek(1) == '\n' ? 2U : 1U;
    ++line_;
    quoted_ = false;
    token.kind = Kind::newline;
    return true;
  }
  if (c == '\033' && peek(1) == '[') {  // a terminal's colour
    at_ = std::min(text_.find_first_not_of("0123456789;", at_ + 2), text_.size() - 1) + 1;
    return false;
  }
  if (!labels_.empty() && read_label(token)) return true;
  if (c == '<' && tag_size(text_.substr(at_)) > 0) return read_tag(token);
  const Character character = first_character(text_.substr(at_));
  const bool minus = c == '-' || character.code == U'−';
  if (is_digit(c) || (minus && is_digit(peek(character.size)) && !after_name())) {
    at_ += minus ? character.size : 0;
    read_number(token, minus);
  } else if (const auto digit = styled_digit(character.code)) {
    at_ += character.size;
    token.kind = Kind::number;
    token.value = *digit;
  } else if (is_alphabetic(character.code) || is_ideographic(character.code)) {
    read_word(token);
  } else if (c == '\\') {
    return read_command(token);
  } else if (!read_symbol(token)) {
    at_ += character.size;
    if (is_space(character.code) || is_decoration(character.code)) return false;
    token.kind = is_arrow(character.code) ? Kind::arrow : Kind::other;
  }
  return true;
}

// Most tags are decoration. Some part one move from the next, or end an answer that none opened.
bool Lexer::read_tag(Token& token) {
  const std::string_view tag = text_.substr(at_, tag_size(text_.substr(at_)));
  at_ += tag.size();
  token.kind = tag == "</answer>" ? Kind::boundary : Kind::semicolon;
  return tag == "</answer>" || tag == "</li>" || tag == "</p>" || tag == "</move>" ||
         tag.starts_with("<br");
}

bool Lexer::read_label(Token& token) {
  for (const auto& [name, peg] : labels_) {
    if ((is_name_byte(name.front()) && after_name()) ||
        (is_name_byte(name.back()) && is_name_byte(peek(name.size()))) ||
        (name.front() >= 0 && to_lower(peek()) != name.front()) ||
        fold_case(text_.substr(at_, name.size())) != name) {
      continue;
    }
    at_ += name.size();
    token.kind = Kind::label;
    token.value = peg;
    return true;
  }
  return false;
}

void Lexer::read_number(Token& token, bool negative) {
  std::int64_t value = 0;
  for (; is_digit(peek()); ++at_) value = std::min<std::int64_t>(10 * value + peek() - '0', huge);
  token.kind = Kind::number;
  token.value = static_cast<std::int32_t>(negative ? -value : value);
  if (peek() != '.' || !is_digit(peek(1))) return;
  // Spreadsheets write whole numbers as 2.0 or 2.00.
  const std::size_t point = at_++;
  while (is_digit(peek())) ++at_;
  const std::string_view decimals = text_.substr(point, at_ - point);
  if (decimals != ".0" && decimals != ".00") token.kind = Kind::fraction;
}

void Lexer::read_word(Token& token) {
  const std::size_t begin = at_;
  const bool ideographic = is_ideographic(first_character(text_.substr(at_)).code);
  bool ascii = true;
  while (at_ < text_.size()) {
    const Character next = first_character(text_.substr(at_));
    // "Let's" is one word, but in "A'dan" a peg has an ending.
    const bool peg = at_ == begin + 1 && text_[begin] >= 'A' && text_[begin] <= 'H';
    const bool apostrophe =
        (next.code == '\'' || next.code == U'’') && is_letter(peek(next.size)) && !peg;
    if (!(ideographic ? is_ideographic(next.code) : is_alphabetic(next.code) || apostrophe)) break;
    ascii = ascii && next.size == 1;
    at_ += next.size;
  }
  const std::string_view written = text_.substr(begin, at_ - begin);
  word_ = ascii ? written : fold_case(written);
  // These Cyrillic capitals cannot be told from A, B and C by eye.
  const std::size_t twin =
      written.size() == 2 ? std::string_view("АВС").find(written) : std::string_view::npos;
  if (twin != std::string_view::npos) word_ = std::string{static_cast<char>('a' + twin / 2)};
  for (char& c : word_) c = to_lower(c);
  token.hash = hash_of(word_);
  token.upper = word_.front() != written.front();
  if (word_.size() == 1) {
    token.kind = Kind::letter;
    token.value = word_.front() - 'a';
    return;
  }
  classify_word(token, written);
}

void Lexer::classify_word(Token& token, std::string_view written) {
  const Meaning meaning = meaning_of(word_);
  token.kind = Kind::word;
  token.word = meaning.word;
  token.value = meaning.value;
  if (meaning.word == Word::size) {
    // Among more than three disks, "small" and "medium" name none in particular.
    const auto among = [&](Disk most, Disk disk) { return disks_ <= most ? disk : 0; };
    const std::array sizes{
        1,           disks_,          among(3, 1), disks_ == 3 ? 2 : 0, among(3, disks_),
        among(2, 1), among(2, disks_)};
    token.value = sizes[static_cast<std::size_t>(meaning.value)];
  } else if (word_.find("所有") != std::string::npos || word_.find("全部") != std::string::npos) {
    token.word = Word::many;
  } else if (meaning.word == Word::unknown && written.size() == 2 && is_letter(written[0])) {
    token.word = Word::two_letters;
    token.upper = token.upper && word_[1] != written[1];
    token.value = (word_[0] - 'a') * 26 + (word_[1] - 'a');
  }
}

bool Lexer::read_symbol(Token& token) {
  const std::string_view rest = text_.substr(at_);
  for (const Symbol& symbol : symbols) {
    if (symbol.text.front() != rest.front() || !rest.starts_with(symbol.text)) continue;
    at_ += symbol.text.size();
    token.kind = symbol.kind;
    token.value = static_cast<unsigned char>(symbol.value);
    return true;
  }
  return false;
}

// After a backslash: a LaTeX command, or a line end that was escaped for JSON.
bool Lexer::read_command(Token& token) {
  const std::size_t begin = ++at_;
  if (peek() == '\\' || (peek() == 'n' && (peek(1) < 'a' || peek(1) > 'z'))) {
    ++at_;
    token.kind = Kind::semicolon;
    return true;
  }
  if (std::string_view("()[],;").find(peek()) != std::string_view::npos) return ++at_, false;
  while (is_letter(peek())) ++at_;
  const std::string_view name = text_.substr(begin, at_ - begin);
  if (name == "to" || name == "mapsto" || name.ends_with("ightarrow")) {
    token.kind = Kind::arrow;
  } else if (name.ends_with("dots")) {
    token.kind = Kind::ellipsis;
  } else if (name == "begin" || name == "end") {
    while (peek() == '{' && text_.substr(at_, 80).find('}') != std::string_view::npos) {
      at_ = text_.find('}', at_) + 1;
    }
    return false;
  } else {
    // The argument of \text{A} or \textbf{A} is plain text: its braces become spaces.
    const std::size_t close = peek() == '{' ? text_.substr(at_, 200).find_first_of("{}", 1) : 0;
    if (close > 0 && close != std::string_view::npos && peek(close) == '}') {
      dropped_brace_ = at_++ + close;
    }
    return false;
  }
  return true;
}

}  // namespace hanoi::read
