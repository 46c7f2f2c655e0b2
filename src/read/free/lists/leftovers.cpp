#include "read/free/lists/leftovers.hpp"

#include <bit>

namespace hanoi::read::free {
namespace {

using Type = Name::Type;

bool lacks_disk(const Step& step) { return !step.names.disk; }

class Accountant {
 public:
  Accountant(std::span<const Item> items, std::span<const Decision> decisions,
             std::span<const std::size_t> steps, List& attempt)
      : items_(items),
        decisions_(decisions),
        indices_(steps),
        attempt_(&attempt),
        steps_(attempt.steps),
        seen_(opening_of(steps_).size()) {}

  void run() {
    const auto opening = opening_of(steps_);
    const bool numbered_disks = std::any_of(opening.begin(), opening.end(), [](const Step& step) {
      return step.names.disk.is_symbol();
    });
    if (!numbered_disks) {
      take_if_disks([&](std::size_t i) { return disk_beside(i, -1); });
      take_if_disks([&](std::size_t i) { return disk_beside(i, 1); });
      take_if_disks([&](std::size_t i) { return nickname(i); });
    }
    doubt_wording();
    // A record may begin with the puzzle's own "from" and "to".
    if (seen_ > enough_alike && lacks_disk(steps_[0]) &&
        std::none_of(opening.begin() + 1, opening.end(), lacks_disk))
      doubt(0, "{} is the only move without a disk, and may describe the puzzle");
    doubt_if_many(&Fields::disk, "disks named beside them",
                  [&](std::size_t i) { return disk_beside(i, -1) || disk_beside(i, 1); });
    doubt_if_many(&Fields::disk, "words beside them that may name a disk", [&](std::size_t i) {
      return nickname(i) && nickname(i) != nickname(previous(i));
    });
    doubt_if_many(&Fields::from, "other pegs named beside them", [&](std::size_t i) {
      const auto is_source = [](const Item& item) {
        return item.names == 1 && item.named.has(Kind::source);
      };
      return wording(i).other_peg || beside(i, -1, is_source) != nullptr;
    });
  }

 private:
  [[nodiscard]] const Wording& wording(std::size_t i) const { return items_[indices_[i]].wording; }
  [[nodiscard]] std::size_t previous(std::size_t i) const { return i == 0 ? seen_ - 1 : i - 1; }

  [[nodiscard]] Name nickname(std::size_t i) const {
    const std::uint32_t digest = wording(i).leftovers;
    return digest == 0 ? Name()
                       : Name(Type::word, static_cast<std::int32_t>(digest % Name::largest));
  }

  // The nearest such item before a step, or after it, with no other step between.
  template <class Wanted>
  [[nodiscard]] const Item* beside(std::size_t step, std::ptrdiff_t way, Wanted wanted) const {
    constexpr std::ptrdiff_t reach = 3;  // the other fields of a record
    for (std::ptrdiff_t far = 1; far <= reach; ++far) {
      const std::size_t i = indices_[step] + static_cast<std::size_t>(way * far);
      if (i >= items_.size() || decisions_[i].is_step()) break;
      if (wanted(items_[i])) return &items_[i];
    }
    return nullptr;
  }

  // "Disk: 1" says more than a sentence about several.
  [[nodiscard]] Name disk_beside(std::size_t step, std::ptrdiff_t way) const {
    const Item* item =
        beside(step, way, [](const Item& other) { return other.mention && other.names == 1; });
    if (item == nullptr)
      item = beside(step, way, [](const Item& other) { return bool(other.mention); });
    return item != nullptr ? item->mention : Name();
  }

  // Names are those of the disks if they are few and one comes back on every other move, as the
  // smallest disk does. One spoiled move must not hide that.
  template <class NameOf>
  void take_if_disks(NameOf name_of) {
    const auto disk = [&](std::size_t i) {
      return steps_[i].names.disk ? steps_[i].names.disk : name_of(i);
    };

    if (seen_ < enough_alike ||
        std::none_of(steps_.begin(), steps_.begin() + std::ptrdiff_t(seen_), lacks_disk))
      return;
    std::vector<Name> names;
    std::vector<Name> different;
    for (std::size_t i = 0; i < seen_; ++i) {
      names.push_back(disk(i));
      if (!names[i]) return;
      if (std::count(different.begin(), different.end(), names[i]) == 0)
        different.push_back(names[i]);
    }
    const auto alternates = [&](Name name) {
      std::size_t misses = 0;
      for (std::size_t i = 0; i < seen_; ++i)
        misses += (names[i] == name) == (i % 2 == 0) ? 0U : 1U;
      return 4 * misses < seen_;
    };
    const bool few = different.size() <= static_cast<std::size_t>(std::bit_width(seen_)) + 1;
    if (!few || std::none_of(different.begin(), different.end(), alternates)) return;
    for (std::size_t i = 0; i < steps_.size(); ++i) steps_[i].names.disk = disk(i);
    attempt_->add(
        {"guess", steps_[0].span,
         "{} and the moves after it are taken to name their disks by what stands beside them",
         Note::Weight::doubt_unless_optimal});
  }

  // Words inside a move that differ from those of the move before it.
  void doubt_wording() {
    for (std::size_t i = 0; i < seen_; ++i) {
      const bool own_words =
          wording(i).words.has(Kind::word) && wording(i).shape != wording(previous(i)).shape;
      if (steps_[i].names.to && !steps_[i].names.disk && own_words)
        return doubt(i, "{} has words that may name a disk, and none was checked");
    }
  }

  // Of the moves that lack a field. A remark here and there is no way of naming.
  template <class Holds>
  void doubt_if_many(Name Fields::* field, std::string_view what, Holds holds) {
    std::size_t lacking = 0;
    std::size_t count = 0;
    std::size_t first = 0;
    for (std::size_t i = 0; i < seen_; ++i) {
      if (steps_[i].names.*field || !steps_[i].names.to) continue;
      ++lacking;
      if (holds(i) && count++ == 0) first = i;
    }
    if (count >= std::clamp<std::size_t>(lacking, 2, enough_alike) && 3 * count > lacking)
      doubt(first, "{} and other moves have " + std::string(what) + ", and none was checked");
  }

  void doubt(std::size_t step, std::string message) {
    if (std::exchange(doubted_, true)) return;
    attempt_->add(
        {"unexplained_name", steps_[step].span, std::move(message), Note::Weight::doubt, step});
  }

  std::span<const Item> items_;
  std::span<const Decision> decisions_;
  std::span<const std::size_t> indices_;
  List* attempt_;
  std::span<Step> steps_;
  std::size_t seen_;
  bool doubted_ = false;
};

}  // namespace

void account_for_leftovers(std::span<const Item> items, std::span<const Decision> decisions,
                           std::span<const std::size_t> steps, List& attempt) {
  Accountant(items, decisions, steps, attempt).run();
}

}  // namespace hanoi::read::free
