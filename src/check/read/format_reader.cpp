#include "check/read/format_reader.hpp"

#include <algorithm>

#include "check/read/free_text.hpp"
#include "check/read/scope.hpp"
#include "notation/position_text.hpp"
#include "notation/text.hpp"

namespace hanoi::read {
namespace {

// Past this a line is taken in pieces, so that memory stays bounded.
constexpr std::size_t longest_line = 1 << 20;

}  // namespace

FormatReader::FormatReader(const Format& format, const Problem& problem, const Labels& labels,
                           ClaimSink& sink, bool only_if_exact)
    : format_(&format),
      problem_(&problem),
      labels_(&labels),
      sink_(&sink),
      pattern_(format),
      only_if_exact_(only_if_exact) {
  reading_.notation = format.name;
  reading_.names = format.labels.names();
}

// The end of the last piece is completed from this one; the rest is read where it lies.
void FormatReader::feed(std::string_view text) {
  for (std::size_t bridge = 256; !waiting_.empty() && !text.empty(); bridge *= 2) {
    const std::size_t old = waiting_.size();
    const std::string_view taken = text.substr(0, bridge);
    waiting_ += taken;
    const std::size_t used = read(waiting_, false);
    text.remove_prefix(used >= old ? used - old : taken.size());
    waiting_.erase(0, used >= old ? waiting_.size() : used);
  }
  if (!text.empty()) waiting_ = text.substr(read(text, false));
}

Reading FormatReader::finish() {
  read(waiting_, true);
  if (!format_->trailer.empty() && phase_ == Phase::moves) {
    exact_ = false;
    reading_.warn_cut_off(line_);
  }
  if (count_) reading_.check_count(*count_, moves_, count_line_);
  return std::move(reading_);
}

// Returns how much it has used, which at the end is all.
std::size_t FormatReader::read(std::string_view text, bool at_end) {
  std::size_t used = 0;
  while (used < text.size() && phase_ != Phase::ended && (exact_ || !only_if_exact_)) {
    const std::string_view rest = text.substr(used);
    std::size_t size =
        phase_ == Phase::moves && !thinking_ && !awaits_separator_ ? read_run(rest) : 0;
    if (size == 0) {
      size = format_->separator.empty() || phase_ == Phase::after ? read_line(rest, at_end)
                                                                  : read_element(rest, at_end);
    }
    if (size == 0) return used;
    used += size;
  }
  return text.size();
}

std::size_t FormatReader::read_run(std::string_view text) {
  if (stencil_.size() == 0) return 0;
  claims_.resize(1024);
  const std::size_t count = stencil_.read(text, claims_);
  if (count == 0) return 0;
  const std::size_t size = stencil_.size();
  const std::size_t lines = format_->separator.empty() ? 1 : 0;
  sink_->play({claims_.data(), count}, [&](std::size_t i) {
    return Source{line_ + i * lines,
                  std::string(trim(text.substr(i * size, size - format_->separator.size())))};
  });
  moves_ += count;
  line_ += count * lines;
  return count * size;
}

std::size_t FormatReader::read_line(std::string_view text, bool at_end) {
  const std::string_view line = first_line(text.substr(0, longest_line));
  const std::string_view end = text.substr(line.size(), 2);
  if (!at_end && line.size() < longest_line && (end.empty() || end == "\r")) return 0;
  const std::size_t ending = end == "\r\n"                                    ? 2
                             : end.starts_with('\n') || end.starts_with('\r') ? 1
                                                                              : 0;
  const auto match = thinking_ || phase_ == Phase::after ? std::nullopt : pattern_.match(line);
  if (match && match->size == line.size()) {
    exact_ = exact_ && (phase_ == Phase::moves || format_->opening(0).empty());
    phase_ = Phase::moves;
    read_move(*match, line);
    if (end.starts_with('\n') || ending == 2)
      stencil_.cut(text.substr(0, line.size() + ending), *match, *format_);
  } else if (!trim(line).empty() && !read_header(line)) {
    read_other(line, at_end && trim(text.substr(line.size())).empty());
  }
  line_ += ending > 0 ? 1 : 0;
  return line.size() + ending;
}

bool FormatReader::read_header(std::string_view line) {
  if (phase_ != Phase::header || thinking_) return false;
  if (format_->count_line ? !all_digits(line) : line != trim(format_->header)) return false;
  if (format_->count_line) count_ = Number::from_decimal(line);
  count_line_ = line_;
  phase_ = Phase::moves;
  return true;
}

// One part of an array: a space, a bracket, a comma or a move.
std::size_t FormatReader::read_element(std::string_view text, bool at_end) {
  if (const char c = text.front(); c == '\n' || c == '\r' || c == ' ' || c == '\t') {
    line_ += c == '\n' ? 1 : 0;
    exact_ = exact_ && (c == '\n' || c == '\r');
    return 1;
  }
  if (phase_ == Phase::header) {
    if (!text.starts_with(format_->header)) return read_line(text, at_end);
    phase_ = Phase::moves;
    return format_->header.size();
  }
  if (text.front() == format_->trailer.front()) {
    exact_ = exact_ && (awaits_separator_ || moves_ == 0);
    phase_ = Phase::after;
    return 1;
  }
  if (awaits_separator_ && text.starts_with(format_->separator)) {
    awaits_separator_ = false;
    return format_->separator.size();
  }
  if (const auto match = pattern_.match(text)) {
    exact_ = exact_ && !awaits_separator_;
    awaits_separator_ = true;
    read_move(*match, text.substr(0, match->size));
    if (text.substr(match->size).starts_with(format_->separator)) {
      stencil_.cut(text.substr(0, match->size + format_->separator.size()), *match, *format_);
    }
    return match->size;
  }
  // Anything else runs to the end of its bracket or its line.
  const std::string_view rest = text.substr(0, longest_line);
  const std::size_t end = rest.find_first_of("[]\r\n", 1);
  if (!at_end && rest.size() < longest_line && end == std::string_view::npos) return 0;
  const bool bracket = text.front() == '[';
  const std::string_view other =
      rest.substr(0, bracket && end < rest.size() && rest[end] == ']' ? end + 1 : end);
  exact_ = false;
  if (bracket && !(at_end && trim(text.substr(other.size())).empty() && !other.ends_with(']'))) {
    send({}, other);
    awaits_separator_ = true;
  } else if (!bracket) {
    read_other(other, false);
  }
  return other.size();
}

void FormatReader::read_move(const LinePattern::Match& match, std::string_view text) {
  exact_ = exact_ && match.known_pegs;
  if (!match.step.empty()) {
    if (match.step != step_) {
      exact_ = exact_ && moves_ == 0;
      reading_.warn_step(Number::from_decimal(match.step), Number::from_decimal(step_), line_);
      step_ = match.step;
    }
    increment(step_);
  }
  send(match.claim, text);
  if (match.position.empty()) return;
  try {
    sink_->claim_position(parse_position(match.position, problem_->disks(), format_->labels),
                          line_);
  } catch (const std::invalid_argument&) {
    sink_->claim_position(std::nullopt, line_);
  }
}

void FormatReader::read_other(std::string_view line, bool at_end) {
  exact_ = false;
  if (only_if_exact_) return;
  const std::size_t opens = line.rfind("<think>");
  const std::size_t closes = line.rfind("</think>");
  const bool was_thinking = thinking_;
  if (opens != closes) thinking_ = opens + 1 > closes + 1;  // npos counts as before the line
  if (was_thinking && closes == std::string_view::npos) return;
  const std::string part = without_thinking(line);
  const FreeText other(line, part, *problem_, *labels_);
  const bool begun = pattern_.begins(trim(line));
  if (other.holds(Item::Type::ellipsis) && !other.holds(Item::Type::move)) {
    reading_.warn_ellipsis(line_);
    phase_ = Phase::ended;
  } else if (begun && at_end) {
    if (!all_digits(trim(line))) reading_.warn_cut_off(line_);
  } else if (other.holds(Item::Type::move) || other.holds(Item::Type::broken) ||
             (begun && line.size() > 2 && !all_digits(line))) {
    send({}, line);
  }
}

void FormatReader::send(Claim claim, std::string_view text) {
  sink_->play({&claim, 1}, [&](std::size_t /*index*/) { return Source{line_, std::string(text)}; });
  ++moves_;
}

}  // namespace hanoi::read
