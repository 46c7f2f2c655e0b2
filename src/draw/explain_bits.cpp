// The lesson for a classic tower. It shows the working of the `bits` method on the step's real
// values; every conclusion that it draws is the library's.
#include <fmt/format.h>

#include <algorithm>

#include "draw/explain.hpp"
#include "draw/scene.hpp"
#include "notation/text.hpp"
#include "solve/bits.hpp"
#include "solve/plan.hpp"
#include "support/wording.hpp"

namespace hanoi {
namespace {

constexpr Disk skipped_disks = 0;

// Rows with a cell for each disk, largest first. A long one keeps its ends and the moving disk.
class Grid {
 public:
  Grid(Disk disks, Disk moving, Style style) : disks_(disks), moving_(moving), style_(style) {
    for (Disk disk = disks; disk > 0; --disk) {
      if (disks <= 32 || disk > disks - 8 || disk <= 8 || std::abs(disk - moving) <= 4) {
        columns_.push_back(disk);
      } else if (columns_.back() != skipped_disks) {
        columns_.push_back(skipped_disks);
      }
    }
    cell_ = disks <= 9 ? 2 : disks <= 12 ? 3 : 1;
  }

  [[nodiscard]] bool roomy() const { return cell_ > 1; }
  [[nodiscard]] const std::vector<Disk>& columns() const { return columns_; }

  void widen(std::size_t cell) { cell_ = std::max(cell_, cell); }

  template <class Cell>
  [[nodiscard]] std::string row(std::string_view name, Cell cell,
                                std::string_view note = "") const {
    std::string line = fmt::format("{:<11}", name);
    for (const Disk disk : columns_) {
      const std::string text = disk == skipped_disks ? "…" : cell(disk);
      line.append(cell_ - std::min(cell_, count_columns(text)), ' ');
      line += disk == moving_ ? style_.marked(text) : text;
    }
    return fmt::format("{}{}{}\n", line, note.empty() ? "" : "  ", note);
  }

  [[nodiscard]] std::string bits(std::string_view name, const Number& value) const {
    const Bits bits(value, disks_);
    return row(name, [&](Disk disk) { return bits[disk] ? "1" : "0"; }, "= " + figure(value));
  }

  [[nodiscard]] std::string pointer(std::string_view text) const {
    const auto column = static_cast<std::size_t>(
        std::find(columns_.begin(), columns_.end(), moving_) - columns_.begin());
    return fmt::format("{:>{}}{} {}\n", "", 10 + (column + 1) * cell_, style_.marked("^"), text);
  }

 private:
  Disk disks_;
  Disk moving_;
  Style style_;
  std::vector<Disk> columns_;
  std::size_t cell_;
};

Section name_the_disk(const Grid& grid, const Number& step, Disk disk) {
  return {
      "The lowest set bit names the disk",
      fmt::format(
          "Each disk has a bit of the step K, and disk 1 has the rightmost. Counting from K-1 up "
          "to K turns exactly one 0 into a 1. That is bit {0} from the right, so disk {0} moves. "
          "In code this bit is K & (~K + 1): flipping K and adding 1 carries up to just there, and "
          "leaves every higher bit flipped.",
          disk),
      grid.bits("K", step) + grid.bits("K-1", step - 1) +
          grid.bits("lowest bit", power_of_two(disk - 1)) +
          grid.pointer(fmt::format("disk {}", disk))};
}

Section find_the_pegs(const Grid& grid, const Number& cleared, const Number& carried) {
  return {"AND and OR give the pegs",
          "K AND K-1 clears that bit. K OR K-1, plus 1, carries it. Divide each by 3: the "
          "remainders number the peg that the disk leaves and the peg that it reaches. Why 3? A "
          "disk always goes round the three pegs the same way, so only the count of its moves mod "
          "3 matters. AND holds that count, doubled for each bit up to the disk's own. Doubling "
          "mod 3 swaps 1 with 2, which sends each next disk round the other way.",
          grid.bits("AND", cleared) + grid.bits("OR", carried - 1) +
              fmt::format("{:<11} {} mod 3 = {}\n{:<11} {} mod 3 = {}\n", "from", figure(cleared),
                          brief(cleared % 3), "to", figure(carried), brief(carried % 3))};
}

Section correct(const Solution& solution, const Labels& labels, Move move, const Number& cleared,
                const Number& carried) {
  const std::array pegs{solution.start()[1], solution.goal()[1],
                        detail::third(solution.start()[1], solution.goal()[1])};
  const auto name = [&](Peg peg) { return printable(labels[peg]); };
  const auto line = [&](std::string_view end, const Number& value, Peg peg) {
    return fmt::format("{:<11} {} -> {} -> {}\n", end, brief(value % 3),
                       std::find(pegs.begin(), pegs.end(), peg) - pegs.begin(), name(peg));
  };
  return {"Two corrections",
          fmt::format(
              "These numbers carry an even tower from peg 0 to peg 1. {} is {}. Then, since this "
              "tower goes from {} to {}, pegs 0, 1 and 2 are {}, {} and {}.",
              solution.disks(),
              solution.disks() % 2 == 0 ? "even, so they stay as they are" : "odd, so 1 and 2 swap",
              name(pegs[0]), name(pegs[1]), name(pegs[0]), name(pegs[1]), name(pegs[2])),
          line("from", cleared, move.from) + line("to", carried, move.to)};
}

Section give_the_direction(const Solution& solution, const Labels& labels, const Number& step,
                           Disk disk) {
  const bool right = solution.direction(disk) == Direction::right;
  return {
      "The disk keeps its direction",
      printable(fmt::format(
          "Disks of neighbouring sizes circle opposite ways. Disk {0} always "
          "goes from {1} to {2} to {3} to {1}. The bits above its own count "
          "its earlier moves, so this is move {4} of its {5}.",
          disk, labels[Peg::A], labels[right ? Peg::B : Peg::C], labels[right ? Peg::C : Peg::B],
          figure((step >> static_cast<std::size_t>(disk)) + 1), figure(solution.moves_of(disk)))),
      ""};
}

Section read_the_position(Grid grid, const Solution& solution, const Labels& labels,
                          const Number& step) {
  const Position position = solution.position(step);
  const Bits bits(step, solution.disks());
  const auto name = [&](Disk disk) { return printable(labels[position[disk]]); };
  const bool numbered = grid.roomy();
  const std::size_t unmoved = static_cast<std::size_t>(solution.disks()) - step.bit_width();
  for (const Disk disk : grid.columns()) {
    if (disk != skipped_disks && !labels.compact()) grid.widen(count_columns(name(disk)) + 1);
  }
  return {
      "The bits give the position",
      fmt::format(
          "Read from the left, with the whole tower on its way from start to goal. A 0 leaves the "
          "disk where that way begins, and sends the smaller ones to the third peg. A 1 puts it "
          "where the way ends, and the smaller ones follow from the third peg. So equal bits in a "
          "row are disks on one peg. The 0s in front are the disks that have not yet moved: here "
          "there {}.",
          unmoved == 0   ? "are none"
          : unmoved == 1 ? "is 1"
                         : fmt::format("are {}", unmoved)),
      (numbered ? grid.row("disk", [](Disk disk) { return std::to_string(disk); }) : "") +
          grid.row("bit", [&](Disk disk) { return bits[disk] ? "1" : "0"; }) +
          grid.row("peg", name)};
}

}  // namespace

std::vector<Section> explain_bits(const Solution& solution, const Labels& labels,
                                  const Number& step, Style style) {
  const Move move = solution.move(step);
  const Grid grid(solution.disks(), move.disk, style);
  const Number cleared = step - power_of_two(move.disk - 1);
  const Number carried = step + power_of_two(move.disk - 1);
  return {name_the_disk(grid, step, move.disk), find_the_pegs(grid, cleared, carried),
          correct(solution, labels, move, cleared, carried),
          give_the_direction(solution, labels, step, move.disk),
          read_the_position(grid, solution, labels, step)};
}

}  // namespace hanoi
