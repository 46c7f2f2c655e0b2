#include "check/read/line_pattern.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "notation/text.hpp"

namespace hanoi::read {
namespace {

constexpr std::uint8_t unknown = 255;

template <class Predicate>
std::size_t count_leading(std::string_view text, Predicate predicate) {
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), predicate) -
                                  text.begin());
}

Disk disk_of(std::string_view digits) {
  Disk disk = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), disk);
  return disk > 0 ? disk : Claim::no_such_disk;
}

}  // namespace

LinePattern::LinePattern(const Format& format) : pieces_(format.line), pegs_(format.written) {
  std::string& end = pieces_.back().text;
  if (end.ends_with('\n')) end.pop_back();
}

std::optional<LinePattern::Match> LinePattern::match(std::string_view text) const {
  Match match;
  return match_into(text, match) ? std::optional(match) : std::nullopt;
}

bool LinePattern::begins(std::string_view text) const {
  Match match;
  return !match_into(text, match) && match.size == text.size();
}

// On failure, match.size is how much of the text fits.
bool LinePattern::match_into(std::string_view text, Match& match) const {
  for (const Piece& piece : pieces_) {
    if (!text.substr(match.size).starts_with(piece.text)) {
      if (piece.text.starts_with(text.substr(match.size))) match.size = text.size();
      return false;
    }
    match.size += piece.text.size();
    if (piece.field == Field::none) break;
    const std::string_view rest = text.substr(match.size);
    const std::string_view next = (&piece + 1)->text;
    std::size_t size = 0;
    if (piece.field == Field::disk) {
      size = count_leading(rest, is_digit);
      match.disk = rest.substr(0, size);
      match.claim.disk = disk_of(match.disk);
    } else if (piece.field == Field::step) {
      const std::size_t quotes = rest.starts_with('"') ? 1 : 0;
      match.step = rest.substr(quotes, count_leading(rest.substr(quotes), is_digit));
      size = match.step.empty() || (quotes > 0 && rest.substr(1 + match.step.size(), 1) != "\"")
                 ? 0
                 : match.step.size() + 2 * quotes;
    } else if (piece.field == Field::position) {
      match.position =
          first_line(rest).substr(0, next.empty() ? rest.size() : first_line(rest).find(next));
      size = match.position.size();
    } else {
      size = match_peg(rest, next, match, piece.field);
    }
    if (size == 0) return false;
    match.size += size;
  }
  return true;
}

bool LinePattern::matches(std::string_view text) const {
  const auto found = match(text);
  return found && found->size == text.size();
}

// The longest label that fits. Any other short name is a peg that does not exist.
std::size_t LinePattern::match_peg(std::string_view text, std::string_view next, Match& match,
                                   Field field) const {
  std::uint8_t peg = Claim::no_such_peg;
  std::size_t size = 0;
  for (std::size_t i = 0; i < pegs_.size() && !text.empty(); ++i) {
    const std::string& label = pegs_[i];
    if (label.front() == text.front() && label.size() > size && text.starts_with(label) &&
        text.substr(label.size()).starts_with(next)) {
      peg = static_cast<std::uint8_t>(i);
      size = label.size();
    }
  }
  const bool numeric = !text.empty() && (is_digit(text.front()) || text.front() == '-');
  const std::size_t name =
      numeric ? 1 + count_leading(text.substr(1), is_digit)
              : count_leading(text.substr(0, 3), [](char c) { return is_letter(c) || c == '"'; });
  if (size == 0 || (numeric && name > size && (next.empty() ? field == Field::to : true))) {
    match.known_pegs = false;
    peg = Claim::no_such_peg;
    size = name;
  }
  (field == Field::from ? match.claim.from : match.claim.to) = peg;
  (field == Field::from ? match.from : match.to) = text.substr(0, size);
  return size;
}

void Stencil::cut(std::string_view text, const LinePattern::Match& match, const Format& format) {
  if (text.size() > sizeof fixed_ || match.from.size() != 1 || match.to.size() != 1 ||
      match.disk.size() > 1 || !match.step.empty() || !match.position.empty()) {
    return;
  }
  const auto at = [&](std::string_view field) {
    return static_cast<std::size_t>(field.data() - text.data());
  };
  size_ = text.size();
  from_at_ = at(match.from);
  to_at_ = at(match.to);
  disk_at_ = at(match.disk.empty() ? match.from : match.disk);
  std::array<std::uint8_t, sizeof mask_> mask{};
  std::fill_n(mask.begin(), size_, 0xFF);
  mask[from_at_] = mask[to_at_] = mask[disk_at_] = 0;
  std::memcpy(mask_.data(), mask.data(), sizeof mask_);
  std::memcpy(fixed_.data(), text.data(), size_);

  disks_.fill(match.disk.empty() ? Claim::any_disk : unknown);
  for (std::uint8_t disk = 1; disk <= 9 && !match.disk.empty(); ++disk) disks_['0' + disk] = disk;
  pegs_.fill(unknown);
  for (std::size_t peg = 0; peg < format.written.size(); ++peg) {
    const std::string& label = format.written[peg];
    if (label.size() == 1)
      pegs_[static_cast<std::uint8_t>(label.front())] = static_cast<std::uint8_t>(peg);
  }
}

std::size_t Stencil::read(std::string_view text, std::span<Claim> claims) const {
  if (size_ <= 8) return read_words<1>(text, claims);
  return size_ <= 32 ? read_words<4>(text, claims) : read_words<most_words>(text, claims);
}

template <std::size_t Words>
std::size_t Stencil::read_words(std::string_view text, std::span<Claim> claims) const {
  if (text.size() < 8 * Words) return 0;
  const Stencil own = *this;  // stores to the claims could alias the original
  const std::size_t most = std::min(claims.size(), (text.size() - 8 * Words) / own.size_ + 1);
  const auto* line = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t count = 0;
  for (; count < most; ++count, line += own.size_) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < Words; ++i) {
      std::uint64_t word = 0;
      std::memcpy(&word, line + 8 * i, 8);
      difference |= (word ^ own.fixed_[i]) & own.mask_[i];
    }
    const std::uint8_t disk = own.disks_[line[own.disk_at_]];
    const std::uint8_t from = own.pegs_[line[own.from_at_]];
    const std::uint8_t to = own.pegs_[line[own.to_at_]];
    if (difference != 0 || (disk | from | to) == unknown) break;
    claims[count] = {disk, from, to};
  }
  return count;
}

}  // namespace hanoi::read
