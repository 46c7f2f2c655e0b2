#include "check/read/detect.hpp"

#include <algorithm>
#include <map>

#include "check/read/format_reader.hpp"
#include "check/read/naming.hpp"
#include "notation/text.hpp"

namespace hanoi::read {
namespace {

// Notes the little that detection needs to know of the moves.
class Probe final : public ClaimSink {
 public:
  void play(std::span<const Claim> claims, const Locate& /*locate*/) override {
    for (const Claim claim : claims) {
      if (moves == 0) first = claim;
      counts_up = counts_up && claim.disk == moves + 1;
      ++moves;
    }
  }
  void play(Claim /*claim*/, Supports /*supports*/, const Locate& /*locate*/) override {}
  void claim_position(const std::optional<Position>& /*position*/,
                      std::uint64_t /*line*/) override {}

  Claim first;
  std::int64_t moves = 0;
  bool counts_up = true;
};

std::optional<Claim> first_if_exact(const Format& format, std::string_view text, bool whole,
                                    const Problem& problem) {
  Probe probe;
  FormatReader reader(format, problem, format.labels, probe, true);
  reader.feed(text);
  if (whole) reader.finish();
  if (!reader.exact() || (probe.moves == 0 && (!whole || trim(text).empty()))) return std::nullopt;
  // "1 A C", "2 A B", "3 C B", "4 A C" are numbered pairs, not disks.
  if (format.name == "plain" && probe.counts_up && probe.moves > std::max(problem.disks(), 3))
    return {};
  return probe.first;
}

// Most texts fail on their first character, which saves setting up a reader for each naming.
bool may_begin(const std::string& name, std::string_view text) {
  static const auto beginnings = [] {
    std::map<std::string, std::string> map;
    for (const std::string& known : Format::names()) {
      const Format format = Format::parse(known, Labels::letters(3));
      map[known] = format.header.empty() ? format.line.front().text : trim(format.header);
    }
    return map;
  }();
  const std::string& fixed = beginnings.at(name);
  text = trim(text);
  return fixed.empty() ? !text.empty() && is_digit(text.front()) : text.starts_with(fixed);
}

}  // namespace

bool is_exactly(const Format& format, std::string_view text, bool whole, const Problem& problem) {
  return first_if_exact(format, text, whole, problem).has_value();
}

std::optional<Detected> detect_format(std::string_view text, bool whole, const Problem& problem,
                                      const Labels& labels) {
  std::vector<Labels> namings{labels};
  if (!labels.chosen()) {
    namings = {labels.as_chosen(), Labels::numbers(problem.pegs, 0).as_chosen(),
               Labels::numbers(problem.pegs, 1).as_chosen()};
  }
  for (const std::string& name : Format::names()) {
    if (!may_begin(name, text)) continue;
    std::vector<Detected> fits;
    Claim first;
    for (const Labels& naming : namings) {
      Format format = Format::parse(name, naming);
      if (const auto claim = first_if_exact(format, text, whole, problem)) {
        if (fits.empty()) first = *claim;
        fits.push_back({std::move(format)});
      }
    }
    if (fits.empty()) continue;
    if (fits.size() != 2) return fits.front();
    const auto numbering = numbering_by_first_move(first.from, problem);
    return Detected{fits[numbering == 0 ? 0 : 1].format, !numbering};
  }
  return std::nullopt;
}

}  // namespace hanoi::read
