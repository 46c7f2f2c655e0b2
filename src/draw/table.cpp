#include "draw/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/scene.hpp"
#include "notation/position_text.hpp"
#include "notation/text.hpp"
#include "solve/plan.hpp"

namespace hanoi {
namespace {

using TableRow = std::vector<std::string>;

constexpr std::size_t pair_column = 5;
constexpr std::size_t number_columns = 4;  // come first, and are set to the right
constexpr std::size_t widest_cell = 66;
constexpr Disk most_tallied = 20;

// With as many digits as `largest` has.
std::string padded_in_base(const Number& value, unsigned base, const Number& largest) {
  const double at_least = (static_cast<double>(largest.bit_width()) - 1) / std::log2(base);
  auto width = static_cast<unsigned>(std::max(at_least, 1.0));
  for (Number power = Number(base).pow(width); power <= largest; power = power * base) ++width;
  return in_base(value, base, width);
}

// In fives. A tall tower gets numbers.
std::string tally(Disk count, Disk disks) {
  if (disks > most_tallied) return std::to_string(count);
  std::string marks;
  for (Disk i = 0; i < count; ++i) marks += i > 0 && i % 5 == 0 ? " |" : "|";
  return marks;
}

class Rows {
 public:
  Rows(const Solution& solution, const Labels& labels, const Number& first)
      : labels_(&labels),
        classic_(tower_route(plan_of(solution)->problem())),
        steps_{(first - 1).to_string(), padded_in_base(first - 1, 3, solution.length()),
               padded_in_base(first - 1, 2, solution.length())},
        position_(solution.position(first - 1)),
        heights_(static_cast<std::size_t>(labels.pegs())) {
    for (const Peg peg : position_.pegs()) ++heights_[index(peg)];
  }

  [[nodiscard]] TableRow header() const {
    TableRow cells{"step", "base3", "binary", "disk", "direction", "pair", "move", "pivot"};
    cells.insert(cells.end(), labels_->names().begin(), labels_->names().end());
    cells.emplace_back("position");
    return cells;
  }

  // A row as wide as any, for laying out the columns.
  [[nodiscard]] TableRow widest(const Number& last) const {
    const auto& names = labels_->names();
    const std::string name = *std::max_element(
        names.begin(), names.end(),
        [](const auto& a, const auto& b) { return count_columns(a) < count_columns(b); });
    const Disk disks = position_.disks();
    TableRow cells{last.to_string(),  steps_[1],          steps_[2], std::to_string(disks), "",
                   name + " " + name, name + "->" + name, ""};
    cells.resize(cells.size() + names.size(), tally(disks, disks));
    cells.emplace_back();
    return cells;
  }

  TableRow next(Move move) {
    increment(steps_[0]);
    increment(steps_[1], 3);
    increment(steps_[2], 2);
    position_[move.disk] = move.to;
    --heights_[index(move.from)];
    ++heights_[index(move.to)];
    const Labels& names = *labels_;
    const auto [left, right] = std::minmax(move.from, move.to);
    // Pivots are the steps that are multiples of 4, where a disk above the second moves.
    TableRow cells{steps_[0],
                   steps_[1],
                   steps_[2],
                   std::to_string(move.disk),
                   direction(move),
                   names[left] + (names.compact() ? "" : " ") + names[right],
                   names[move.from] + "->" + names[move.to],
                   classic_ && move.disk > 2 ? "*" : ""};
    for (const Disk height : heights_) cells.push_back(tally(height, position_.disks()));
    cells.push_back(position_text(position_, names));
    return cells;
  }

 private:
  [[nodiscard]] std::string direction(Move move) const {
    if (labels_->pegs() > 3) return "";
    return detail::Route{move.from, move.to}.direction(0) == Direction::right ? "right" : "left";
  }

  const Labels* labels_;
  bool classic_;
  std::array<std::string, 3> steps_;  // in base 10, 3 and 2
  Position position_;
  std::vector<Disk> heights_;
};

std::string markdown_line(const TableRow& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) line += ' ' + markdown_cell(cell) + " |";
  return line + '\n';
}

std::string csv_line(TableRow cells) {
  std::transform(cells.begin(), cells.end(), cells.begin(), spreadsheet_cell);
  return fmt::format("{}\n", fmt::join(cells, ","));
}

std::string text_cell(const std::string& cell) { return printable(shortened(cell, widest_cell)); }

std::string text_line(const TableRow& cells, const std::vector<std::size_t>& widths,
                      std::size_t hue, Style style) {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string text = text_cell(cells[i]);
    const std::string padding(widths[i] - std::min(widths[i], count_columns(text)), ' ');
    line += (i < number_columns ? padding + text
                                : (i == pair_column ? style.tinted(text, hue) : text) + padding) +
            "  ";
  }
  return line.erase(line.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace

void draw_table(const Solution& solution, const Labels& labels, const TableOptions& options,
                const std::function<void(std::string_view)>& write) {
  Rows rows(solution, labels, options.first);
  const TableRow header = rows.header();
  const TableRow widest = rows.widest(options.last);
  std::vector<std::size_t> widths(header.size());
  for (std::size_t i = 0; i < widths.size(); ++i) {
    widths[i] = std::max(count_columns(text_cell(header[i])), count_columns(text_cell(widest[i])));
  }
  const auto line = [&](const TableRow& cells, std::size_t hue, Style style) {
    if (options.format == TableFormat::text) return text_line(cells, widths, hue, style);
    return options.format == TableFormat::csv ? csv_line(cells) : markdown_line(cells);
  };
  write(line(header, 0, {}));
  if (options.format == TableFormat::markdown) write(markdown_line(TableRow(header.size(), "---")));
  for (const Move move : solution.moves(options.first, options.last)) {
    write(line(rows.next(move), index(move.from) + index(move.to), options.style));
  }
}

}  // namespace hanoi
