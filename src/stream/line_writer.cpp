// Ten thousand steps in a row differ only in their last four digits. So a line is three copies: a
// head that holds the high digits, the low digits from a table, and a tail looked up by the move.
#include "stream/line_writer.hpp"

#include <algorithm>
#include <cstring>

#include "notation/position_text.hpp"
#include "notation/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t low_width = 4;
constexpr std::size_t low_count = 10'000;
constexpr std::size_t max_tails = 1 << 16;

constexpr auto low_digits = [] {
  std::array<std::array<char, low_width>, low_count> table{};
  for (std::size_t value = 0; value < low_count; ++value) {
    for (std::size_t place = low_width, rest = value; place-- > 0; rest /= 10) {
      table[value][place] = static_cast<char>('0' + rest % 10);
    }
  }
  return table;
}();

std::size_t tail_index(const Move& move, std::size_t pegs) {
  return (static_cast<std::size_t>(move.disk) * pegs + index(move.from)) * pegs + index(move.to);
}

template <class Padded>
bool fill(Padded& padded, std::string_view text) {
  if (text.size() > padded.text.size()) return false;
  std::copy(text.begin(), text.end(), padded.text.begin());
  padded.size = static_cast<std::uint8_t>(text.size());
  return true;
}

}  // namespace

LineWriter::LineWriter(const Solution& solution, const Format& format, const Number& first,
                       Output& output)
    : format_(&format),
      output_(&output),
      numbered_(format.count(Field::step) > 0),
      has_position_(format.count(Field::position) > 0),
      quick_(!has_position_ &&
             format.count(Field::step) == (format.line.front().field == Field::step ? 1 : 0)) {
  if (numbered_) step_ = first.to_string();
  if (has_position_) position_ = solution.position(first - 1);
}

void LineWriter::write(std::span<const Move> moves) {
  while (!moves.empty()) {
    const std::size_t done = quick_ ? write_quickly(moves) : 0;
    if (done == 0) write_slowly(moves.front());
    moves = moves.subspan(std::max<std::size_t>(done, 1));
  }
}

// Writes as many of the moves as it can, and returns their number. It leaves a move whose tail is
// not known yet, and the step whose increment carries into the high digits.
std::size_t LineWriter::write_quickly(std::span<const Move> moves) {
  Head head;
  std::size_t low = 0;
  const std::size_t digits = numbered_ ? low_width : 0;
  if (step_.size() < digits || step_.size() > sizeof head) return 0;
  const std::string high = step_.substr(0, step_.size() - digits);
  if (format_->quotes(high + "9999")) return 0;
  if (!fill(head, format_->separator + format_->line.front().text + high)) return 0;
  if (numbered_) low = std::stoul(step_.substr(high.size()));
  moves = moves.first(std::min(moves.size(), low_count - 1 - low));

  // The stores set the pace, so short lines get a loop of their own that makes fewer.
  const std::size_t done = head.size <= 8 && longest_tail_ <= 8 ? copy_lines<8, 8>(moves, head, low)
                           : head.size <= 16 && longest_tail_ <= 32
                               ? copy_lines<16, 32>(moves, head, low)
                               : copy_lines<sizeof(Head), sizeof(Tail)>(moves, head, low);
  std::copy_n(low_digits[low + done].begin(), digits, step_.begin() + std::ssize(high));
  return done;
}

template <std::size_t HeadSize, std::size_t TailSize>
std::size_t LineWriter::copy_lines(std::span<const Move> moves, Head head, std::size_t low) {
  const std::span<const Tail> tails = tails_;
  const std::size_t pegs = format_->written.size();
  const std::size_t digits = numbered_ ? low_width : 0;
  char* out = output_->reserve(moves.size() * (HeadSize + low_width + TailSize));
  std::size_t done = 0;
  for (const Move& move : moves) {
    const std::size_t entry = tail_index(move, pegs);
    const std::size_t tail_size = entry < tails.size() ? tails[entry].size : 0;
    if (tail_size == 0) break;
    std::memcpy(out, &head, HeadSize);
    out += head.size;
    std::memcpy(out, &low_digits[low + done++], low_width);
    out += digits;
    std::memcpy(out, &tails[entry], TailSize);
    out += tail_size;
  }
  output_->commit(out);
  return done;
}

void LineWriter::write_slowly(Move move) {
  line_ = format_->separator;
  if (has_position_) position_[move.disk] = move.to;
  format_->append(line_, move, step_,
                  has_position_ ? position_text(position_, format_->labels) : "");
  output_->write(line_);
  if (numbered_) increment(step_);
  if (quick_) learn_tail(move);
}

void LineWriter::learn_tail(Move move) {
  const std::size_t entry = tail_index(move, format_->written.size());
  if (entry >= max_tails) return;
  if (entry >= tails_.size()) tails_.resize(entry + 1);
  if (tails_[entry].size > 0) return;
  line_.clear();
  format_->append(line_, move);
  fill(tails_[entry], std::string_view(line_).substr(format_->line.front().text.size()));
  longest_tail_ = std::max<std::size_t>(longest_tail_, tails_[entry].size);
}

}  // namespace hanoi
