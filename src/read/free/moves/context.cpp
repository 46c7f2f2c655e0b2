#include "read/free/moves/context.hpp"

#include <tuple>
#include <unordered_map>

namespace hanoi::read::free {
namespace {

using All = std::vector<Context>;
using ItemType = Item::Type;

bool is(const Item* item, ItemType type) { return item != nullptr && item->is(type); }

bool looks_like(const Item& a, const Item& b) {
  return a.wording.form() == b.wording.form() && a.wording.title == b.wording.title &&
         a.step.numbered() == b.step.numbered();
}

bool are_in_a_list(const Item* a, const Item* b) {
  return is(a, ItemType::move) && is(b, ItemType::move) &&
         (looks_like(*a, *b) || counts_on(a->step, b->step));
}

bool may_be_a_peg(Name name, const Setting& setting) {
  if (name.is(Name::Type::letter)) {
    constexpr std::string_view initials = "LMRSTGHXYZ";  // see peg_naming.cpp
    const char letter = static_cast<char>('A' + name.value());
    return name.value() <= setting.pegs() || initials.find(letter) != std::string_view::npos ||
           setting.labels->find_initial({&letter, 1});
  }
  return !name.is(Name::Type::number) || (name.value() >= 0 && name.value() <= setting.pegs()) ||
         setting.labels->find(std::to_string(name.value()));
}

bool is_plausible(const Item& item, const Setting& setting) {
  const Step& step = item.step;
  if (setting.notation != nullptr && item.wording.whole_line && item.wording.is_plain())
    return true;
  // "A B C" stands under a picture.
  const auto is_first_letter = [&](Name name) {
    return name.is(Name::Type::letter) && name.value() < setting.pegs();
  };
  if (item.wording.is_wordless() && is_first_letter(step.names.disk) &&
      is_first_letter(step.names.to))
    return false;
  return (step.names.from != step.names.to || step.planned) &&
         (step.from_disk || may_be_a_peg(step.names.from, setting)) &&
         (step.to_disk || may_be_a_peg(step.names.to, setting));
}

void count_alike(All& all, const Setting& setting) {
  struct Count {
    std::uint32_t all = 0;
    std::uint32_t plausible = 0;
  };
  std::unordered_map<std::uint32_t, Count> forms;
  std::vector<std::pair<Context*, Count*>> moves;
  moves.reserve(all.size());
  for (Context& c : all) {
    if (!c.is_move()) continue;
    const Context* const last = moves.empty() ? nullptr : moves.back().first;
    c.plausible = is_plausible(*c.item, setting);
    c.on_line = last != nullptr && last->item->line() == c.item->line() ? last->on_line + 1 : 1;
    const std::uint32_t form = c.item->wording.form();
    Count& count =
        last != nullptr && last->item->wording.form() == form ? *moves.back().second : forms[form];
    count = {count.all + 1, count.plausible + (c.plausible ? 1 : 0)};
    moves.emplace_back(&c, &count);
  }
  for (std::size_t i = moves.size(); i-- > 0;) {
    Context& c = *moves[i].first;
    const Count count = *moves[i].second;
    c.alike = 2 * count.plausible > count.all ? count.all : 0;
    const Context& next = *moves[std::min(i + 1, moves.size() - 1)].first;
    if (next.item->line() == c.item->line()) c.on_line = next.on_line;
  }
}

// The second is near the first, agrees with it, and is written in another way.
bool may_restate(const Item& a, const Item& b) {
  constexpr std::uint32_t reach = 4;  // lines: a heading, a sentence and the move, with blank ones
  if (!may_agree(a.step, b.step) || !within(&a, &b, reach) || looks_like(a, b)) return false;
  if (counts_on(a.step, b.step) && a.wording.title == b.wording.title) return false;
  const bool same_form = a.named == b.named && a.wording.style == b.wording.style &&
                         !b.wording.words.has({kinds::prose, Kind::verb}) && !b.step.names.disk;
  if (a.line() == b.line())
    return (a.wording.shape != b.wording.shape && !same_form) || b.wording.aside;
  const auto begins_anew = [](const Item& item) {
    return item.wording.all().has({Kind::retry, kinds::answers}) || item.is(ItemType::several);
  };
  if (std::any_of(&a + 1, &b + 1, begins_anew)) return false;
  const Fields& x = a.step.names;
  const Fields& y = b.step.names;
  if (x.disk && y.disk) return true;
  // Two commands that share only a destination are two moves.
  const bool commands = a.wording.is_bare_command() && b.wording.is_bare_command();
  return x.to.type() == y.to.type() && ((x.from && y.from) || !commands);
}

auto plainness(const Context& c) {
  const Wording& wording = c.item->wording;
  return std::tuple(!wording.aside && !wording.comment, bool(c.item->step.names.from),
                    c.alike >= enough_alike, wording.is_plain(), !wording.title);
}

// Of two moves that say the same, the step is the one that stands in a list, or else the plainer.
// The last move of one list may also be the first of the next, and then both stay.
void settle_restatement(const Item* earlier, Context& first, Context& second) {
  const bool same_line = first.item->line() == second.item->line();
  const bool opens_a_list = second.item->wording.in_list && !first.item->wording.in_brackets;
  const bool closes_a_list = first.item->wording.in_list && !second.item->wording.in_brackets;
  if ((!same_line || opens_a_list) && second.on_line >= enough_alike) return;
  if (!same_line && closes_a_list && first.on_line >= enough_alike) return;
  if (first.restated && !same_line &&
      (!first.item->step.names.disk ||
       (second.item->step.numbered() && !first.item->step.numbered())))
    return;
  const bool same_number =
      first.item->step.numbered() && first.item->step.number == second.item->step.number;
  const bool first_listed = !same_number && are_in_a_list(earlier, first.item);
  const bool second_listed =
      !same_number && !second.item->wording.aside && are_in_a_list(second.item, second.after);
  if (first_listed && second_listed && !same_line && !first.item->wording.title) return;
  const bool plainer =
      same_line ? plainness(first) >= plainness(second) : plainness(first) > plainness(second);
  const bool keep_first = first_listed == second_listed ? plainer : first_listed;
  Context& kept = keep_first ? first : second;
  Context& dropped = keep_first ? second : first;
  dropped.restates = kept.restated = true;
  const Step& said = dropped.item->step;
  const Name from = said.from_disk || said.bare_pegs ? Name() : said.names.from;
  if (same_line || dropped.alike >= enough_alike)
    std::tie(kept.restated_disk, kept.restated_from) = std::pair(said.names.disk, from);
}

void find_restatements(All& all) {
  const Item* earlier = nullptr;
  Context* last = nullptr;
  for (Context& c : all) {
    if (!c.is_move()) continue;
    if (last != nullptr && last->plausible == c.plausible && may_restate(*last->item, *c.item))
      settle_restatement(earlier, *last, c);
    if (c.restates) continue;
    if (last != nullptr && !last->restates) earlier = last->item;
    last = &c;
  }
}

// An outline stands apart. A move of several disks that follows a step is the heading of the next.
void find_outlines(All& all) {
  bool apart = false;
  for (Context& c : all) {
    if (c.item->is(ItemType::several))
      apart = !(is(c.before, ItemType::move) && within(c.before, c.item, 1));
    c.in_outline = is(c.before, ItemType::several) && is(c.after, ItemType::several) &&
                   (apart || counts_on(c.before->step, c.item->step));
  }
}

// "Move disk 3 from A to C:" may head the moves that lead up to it.
void find_announcements(All& all) {
  for (auto c = all.begin(); c != all.end(); ++c) {
    const Item& item = *c->item;
    const Name disk = item.step.names.disk;
    if (!c->is_move() || !disk || item.wording.in_list ||
        (item.wording.is_bare_command() && !item.wording.lead_in))
      continue;
    const auto end = c + std::min<std::ptrdiff_t>(all.end() - c, 2 * moves_in_view);
    const auto next = std::find_if(c + 1, end, [&](const Context& later) {
      return later.is_move() && later.item->step.names.disk &&
             may_agree(later.item->step.names.disk, disk);
    });
    // A bare command, or one of many alike, is a step, unless the later move says more.
    const bool listed =
        next != end && item.names >= next->item->names &&
        (item.wording.is_bare_command() || (c->alike >= enough_alike && c->alike > next->alike));
    c->announces = next != end && !listed && may_agree(next->item->step, item.step) &&
                   item.step.to_disk == next->item->step.to_disk &&
                   !looks_like(item, *next->item) &&
                   (next->item->wording.is_bare_command() || next->alike > c->alike);
  }
}

// A run of numbers is a list of moves if most of its members are moves, each followed by the next.
bool is_list_of_moves(std::span<Context* const> run) {
  if (run.size() < 2) return false;
  if (run.front()->item->is(ItemType::several) && run.back()->item->is(ItemType::several))
    return false;
  std::size_t moves = 0;
  std::size_t narrated = 0;
  bool firm = false;
  for (const Context* c : run) {
    if (!c->is_move() || (c->heads_moves && c != run.back())) continue;
    const Wording& wording = c->item->wording;
    ++moves;
    narrated += !c->item->step.bare_pegs && !wording.is_supposed() ? 1U : 0U;
    firm = firm || wording.is_plain() || wording.command || c->alike >= enough_alike;
  }
  return 2 * moves >= run.size() && (firm || narrated >= enough_alike);
}

void find_numbered_lists(All& all) {
  constexpr std::uint32_t reach = 3;  // lines from a heading to its first move
  const Item* next = nullptr;
  for (auto c = all.rbegin(); c != all.rend(); ++c) {
    c->heads_moves = within(c->item, next, reach) && next->step.number <= c->item->step.number;
    if (c->is_move() && !c->item->wording.aside) next = c->item;
  }
  std::vector<Context*> run;
  const auto end_run = [&] {
    const bool list = is_list_of_moves(run);
    for (Context* c : std::exchange(run, {})) c->in_numbering = list;
  };
  for (Context& c : all) {
    if (!c.item->step.numbered() || c.restates || c.item->is(ItemType::position)) continue;
    if (!run.empty() && !counts_on(run.back()->item->step, c.item->step)) end_run();
    run.push_back(&c);
  }
  end_run();
}

// Disk A is 1, and the middle one 2.
Disk as_disk(Name name) {
  return name.value() + (name.is(Name::Type::letter) || name.is(Name::Type::side) ? 1 : 0);
}

// A bit for each peg that a name may mean.
std::uint32_t as_pegs(Name name) {
  constexpr std::uint32_t any = UINT32_MAX;
  if (name.value() < 0 || name.value() > max_pegs) return any;
  const std::uint32_t own = 1U << name.value();
  if (name.is(Name::Type::number)) return own | own >> 1;
  if (name.is(Name::Type::side) || name.is(Name::Type::place)) return own;
  if (!name.is(Name::Type::letter)) return any;
  const std::size_t side = std::string_view("LMR").find(static_cast<char>('A' + name.value()));
  if (side != std::string_view::npos) return 1U << side;
  return name.value() < 3 ? own : any;
}

}  // namespace

bool may_agree(Name a, Name b) {
  if (!a || !b) return true;
  if (a.type() == b.type()) return a == b;
  if (a.is(Name::Type::size) || b.is(Name::Type::size)) return as_disk(a) == as_disk(b);
  return (as_pegs(a) & as_pegs(b)) != 0;
}

bool may_agree(const Step& a, const Step& b) {
  return may_agree(a.names.disk, b.names.disk) && may_agree(a.names.from, b.names.from) &&
         (a.to_disk != b.to_disk || may_agree(a.names.to, b.names.to));
}

std::vector<Context> find_context(std::span<const Item> items, const Setting& setting) {
  All all;
  all.reserve(items.size());
  for (const Item& item : items) all.push_back({&item});
  count_alike(all, setting);
  find_neighbours(all, [](const Context& c) { return c.is_move() && !c.item->wording.aside; });
  find_restatements(all);
  find_neighbours(all, [](const Context& c) {
    return c.is_move() ||
           (c.item->is(ItemType::several) && c.item->wording.style != Wording::Style::tuple);
  });
  find_outlines(all);
  find_announcements(all);
  find_numbered_lists(all);
  return all;
}

}  // namespace hanoi::read::free
