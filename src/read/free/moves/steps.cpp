#include "read/free/moves/steps.hpp"

#include <array>

namespace hanoi::read::free {
namespace {

using Style = Wording::Style;
using ItemType = Item::Type;

// What is known of the whole text.
struct Census {
  std::uint32_t moves = 0;
  std::uint32_t in_comments = 0;
  std::uint32_t with_source = 0;
  std::uint32_t most_alike = 0;
  std::uint32_t plain = 0;
  std::uint32_t narrated = 0;    // in prose
  bool narration_opens = false;  // the first of those could be a first move
  bool pictures = false;         // bare names keep coming between the worded moves
  bool wordless = true;
  bool has_notation = false;
};

// "Phase 1: A -> B" and "from A to C, using B" are about a whole tower.
bool is_about_a_tower(const Item& item) {
  return !item.step.names.disk && item.wording.all().has({Kind::phase, Kind::via});
}

// It is in prose, and is neither supposed nor a chance row of names.
bool is_narrated(const Context& c) {
  const Wording& wording = c.item->wording;
  const Fields& names = c.item->step.names;
  if (!c.plausible || wording.is_plain() || wording.is_supposed() || wording.comment) return false;
  if (is_about_a_tower(*c.item) || wording.words.has(Kind::state)) return false;
  return !c.item->step.bare_pegs || (names.disk && names.disk.type() != names.to.type());
}

// An item with all that is known of it. Each function is the condition of a rule.
struct Candidate : Context {
  const Census& all;
  const Wording& wording = item->wording;
  const Step& step = item->step;

  [[nodiscard]] bool is_whole() const { return is_move() && step.names.disk && step.names.from; }
  [[nodiscard]] bool is_made() const {
    return is_move() && !wording.is_supposed() && !is_about_a_tower(*item);
  }
  [[nodiscard]] bool is_beside_the_moves() const {
    return wording.aside || (wording.comment && 2 * all.in_comments <= all.moves);
  }
  [[nodiscard]] bool is_set_apart() const { return is_beside_the_moves() || wording.title; }
  [[nodiscard]] bool touches_before() const { return within(before, item, 1); }
  [[nodiscard]] bool is_between(std::uint32_t lines) const {
    return within(before, item, lines) && within(item, after, lines);
  }
  [[nodiscard]] const Item* neighbour() const {
    return touches_before() ? before : within(item, after, 1) ? after : nullptr;
  }

  // Of a move by itself.

  [[nodiscard]] bool is_code() const {
    const auto has_code = [](const Wording& w) {
      return Kinds{w.caption, w.words}.has(Kind::code);
    };
    // A quoted list may begin on a line of code.
    const bool begins_list =
        within(item, after, 1) && after->is(ItemType::move) && !has_code(after->wording);
    return has_code(wording) && !begins_list;
  }
  [[nodiscard]] bool is_restatement() const { return restates; }
  [[nodiscard]] bool is_aside() const { return wording.aside; }
  [[nodiscard]] bool is_comment() const {
    // The heading of a phase that is one move long may be all that is said of that move.
    const bool only_mention = is_whole() && wording.is_plain() && !wording.in_brackets &&
                              !announces && is_between(4) && !before->wording.comment &&
                              !after->wording.comment;
    return wording.comment && 2 * all.in_comments <= all.moves && !only_mention;
  }
  [[nodiscard]] bool is_picture() const {
    return all.pictures && wording.is_wordless() && !wording.in_list;
  }
  [[nodiscard]] bool is_outlined() const {
    return in_outline && !wording.in_list && !in_numbering && on_line < 2 && !restated;
  }
  [[nodiscard]] bool is_numbered() const { return in_numbering; }
  [[nodiscard]] bool is_announcement() const { return announces; }
  [[nodiscard]] bool is_aim() const {
    const bool formal_list =
        2 * all.with_source >= all.moves && all.most_alike >= 2 && all.plain > all.narrated;
    return formal_list && !step.names.from && !wording.in_list &&
           (wording.lead_in || !wording.is_bare_command() || (step.to_disk && !wording.command));
  }
  [[nodiscard]] bool is_repeated() const {
    return alike >= enough_alike && (!is_about_a_tower(*item) || 2 * alike >= all.moves);
  }
  [[nodiscard]] bool is_listed() const {
    return wording.in_list && (wording.is_plain() || !step.bare_pegs);
  }
  [[nodiscard]] bool is_in_a_row() const {
    return (plausible || !step.bare_pegs) && on_line >= enough_alike;
  }
  [[nodiscard]] bool is_presented() const {
    return plausible && is_made() && wording.caption.has(kinds::answers);
  }
  [[nodiscard]] bool is_plain() const {
    const bool may_be_data =
        step.bare_pegs && !plausible && !all.wordless && wording.style != Style::row;
    return wording.is_plain() && is_made() && !may_be_data;
  }
  [[nodiscard]] bool is_story() const {
    return is_narrated(*this) && all.most_alike < enough_alike && all.narrated >= all.plain &&
           all.narration_opens;
  }

  // Of the rest, whose neighbours are now the nearest steps.

  [[nodiscard]] bool breaks_the_notation() const {
    return all.has_notation && item->names > 0 && !is_set_apart() && is_between(1) &&
           before->line() < item->line() && item->line() < after->line();
  }
  [[nodiscard]] bool fills_a_number() const {
    return !is_move() && in_numbering && !heads_moves &&
           (!item->is(ItemType::prose) || wording.command);
  }
  [[nodiscard]] bool has_no_number_left() const {
    return before != nullptr && after != nullptr && counts_on(before->step, after->step);
  }
  [[nodiscard]] bool is_like_neighbour() const {
    const Item* const other = neighbour();
    return is_made() && other != nullptr && other->wording.shape == wording.shape &&
           other->step.numbered() == step.numbered();
  }
  // In another language, one of the words may be the disk's.
  [[nodiscard]] bool differs_in_unknown_words() const {
    constexpr std::uint32_t reach = 6;  // lines: room for the stacks after each move
    return is_made() && step.foreign && is_between(reach) &&
           wording.all() == before->wording.all() && item->named == before->named &&
           step.numbered() == before->step.numbered();
  }
  [[nodiscard]] bool is_plainly_a_move() const {
    const Item* const other = neighbour();
    if (!is_whole() || !is_made()) return false;
    if (step.bare_pegs) return step.planned && other != nullptr && other->step.planned;
    return is_between(wording.lead_in ? 4 : 2) ||
           (other != nullptr && !other->step.numbered() && wording.command && !wording.in_prose);
  }
  [[nodiscard]] bool is_broken_move() const {
    const Item* const other = neighbour();
    if (other == nullptr || is_set_apart() || wording.in_prose) return false;
    if (item->is(ItemType::unclear))
      return wording.first_word != 0 && wording.first_word == other->wording.first_word;
    if (!item->is(ItemType::broken)) return false;
    if (wording.in_list && item->names > 0 && !wording.all().has(kinds::prose)) return true;
    const bool command = wording.command && (step.numbered() || !other->step.numbered());
    return wording.style == other->wording.style &&
           (wording.style != Style::sentence || command || item->has_link());
  }
  [[nodiscard]] bool is_lone_number() const {
    if (!item->is(ItemType::count) || !touches_before()) return false;
    return before->wording.style == Style::row ||
           (before->wording.style == Style::bare && is_between(1));
  }
  [[nodiscard]] bool moves_several() const {
    const bool heading =
        is_set_apart() || wording.lead_in || step.numbered() || wording.caption.has(kinds::prose);
    return item->is(ItemType::several) && wording.command && wording.style != Style::tuple &&
           !heading && touches_before() && before->line() < item->line();
  }
  [[nodiscard]] bool runs_into_moves() const {
    return item->is(ItemType::several) && item->named.has(Kind::target) &&
           !wording.all().has(Kind::verb) && item->names == 2 && !wording.title &&
           within(item, after, 0);
  }
  [[nodiscard]] bool is_out_of_place() const {
    return is_whole() && is_made() && plausible && !step.bare_pegs;
  }
  [[nodiscard]] bool is_talk() const { return is_move() && plausible; }
  [[nodiscard]] bool is_half_a_move() const {
    const bool acts =
        item->is(ItemType::broken) || (item->is(ItemType::unclear) && wording.command);
    return acts && item->has_link() && item->names > 0 && !is_set_apart() && !wording.is_supposed();
  }
  [[nodiscard]] bool is_unclear() const {
    return (item->is(ItemType::broken) || item->is(ItemType::unclear) || is_move()) &&
           !is_beside_the_moves();
  }
};

struct StepRule {
  const char* name;
  bool (Candidate::*holds)() const;
  Use use;
  std::string_view example;
};

// In each table the first that holds decides.
// clang-format off
constexpr std::array own_rules{
  StepRule{"program code", &Candidate::is_code, Use::nothing, "print('Move disk 1 from A to C')"},
  StepRule{"says it again", &Candidate::is_restatement, Use::remark, "Move disk 1 from A to C: [1,0,2]"},
  StepRule{"aside", &Candidate::is_aside, Use::remark, "A -> C (then disk 2 goes to B)"},
  StepRule{"comment", &Candidate::is_comment, Use::remark, "# B -> A\nA -> C\nA -> B"},
  StepRule{"picture", &Candidate::is_picture, Use::nothing, "A -> C\n3 2\nA -> B\n2 1\nC -> B"},
  StepRule{"part of an outline", &Candidate::is_outlined, Use::remark, "Move 2 disks to B\nMove disk 3 from A to C\nMove 2 disks to C"},
  StepRule{"numbered", &Candidate::is_numbered, Use::step, "1. A -> C\n2. Let disk 2 go from A to B"},
  StepRule{"announcement", &Candidate::is_announcement, Use::remark, "Move disk 2 to B:\n1 A C\n2 A B"},
  StepRule{"aim among whole moves", &Candidate::is_aim, Use::remark, "1 A C\nNow move disk 3 to C\n2 A B\n1 C B"},
  StepRule{"repeated shape", &Candidate::is_repeated, Use::step, "Siirrä 1 A C\nSiirrä 2 A B\nSiirrä 1 C B"},
  StepRule{"in a list", &Candidate::is_listed, Use::step, "[[1,0,7]]"},
  StepRule{"in a row", &Candidate::is_in_a_row, Use::odd_step, "You should go A -> C, A -> B, C -> B"},
  StepRule{"given as the answer", &Candidate::is_presented, Use::step, "Answer: A -> C"},
  StepRule{"plain", &Candidate::is_plain, Use::step, "Move disk 1 from A to C"},
  StepRule{"narrated", &Candidate::is_story, Use::odd_step, "I slid disk 1 from A to C."},
};

constexpr std::array neighbour_rules{
  StepRule{"numbered into the list", &Candidate::fills_a_number, Use::step, "1. A -> C\n2. Swap disks 1 and 2\n3. A -> B"},
  StepRule{"between two numbers", &Candidate::has_no_number_left, Use::unclear, "1. A -> C\nSo disk 3 goes from B to C.\n2. A -> B"},
  StepRule{"like its neighbour", &Candidate::is_like_neighbour, Use::odd_step, "Disks: 1 A C\n2 A B\n1 C B"},
  StepRule{"like its neighbour but for a word", &Candidate::differs_in_unknown_words, Use::odd_step, "kecil A -> C\nsedang A -> B\nkecil C -> B\nbesar A -> C\nkecil B -> A"},
  StepRule{"plainly a move", &Candidate::is_plainly_a_move, Use::odd_step, "1 A C\nMoive dsk 2 from A to B\n1 C B"},
  StepRule{"broken move", &Candidate::is_broken_move, Use::step, "A -> C\nA -> ?\nC -> B"},
  StepRule{"lone number", &Candidate::is_lone_number, Use::step, "1 3\n1\n3 2"},
  StepRule{"several disks at once", &Candidate::moves_several, Use::dropped, "A -> C\nMove both disks from C to B"},
  StepRule{"runs into moves", &Candidate::runs_into_moves, Use::dropped, "With 2 disks A -> B, A -> C, B -> C, C -> A"},
  StepRule{"move out of place", &Candidate::is_out_of_place, Use::dropped, "A -> C\nThis has disk 2 going from A to B"},
  StepRule{"talk of a move", &Candidate::is_talk, Use::remark, "We need to move disk 3 from A to C"},
  StepRule{"half a move", &Candidate::is_half_a_move, Use::dropped, "A -> C\nThen take the lot back to A\nA -> B"},
  StepRule{"unclear", &Candidate::is_unclear, Use::unclear, "A -> C\nB gets 2\nC -> B"},
};
// clang-format on

bool could_be_first(const Step& step, const Setting& setting) {
  const Name disk = step.names.disk;
  const bool larger =
      (disk.is(Name::Type::size) || disk.is(Name::Type::number)) && disk.value() > 1;
  return !larger || !tower_peg(setting.problem->start);
}

Census take_census(std::span<const Context> contexts, const Setting& setting) {
  const auto one_if = [](bool holds) { return holds ? 1U : 0U; };
  Census all{.has_notation = setting.notation != nullptr};
  std::uint32_t worded = 0;
  std::uint32_t interruptions = 0;
  bool after_worded = false;
  for (const Context& c : contexts) {
    const Wording& wording = c.item->wording;
    all.wordless = all.wordless && !wording.all().has(kinds::prose);
    if (!c.is_move() || wording.aside) continue;
    ++all.moves;
    all.in_comments += one_if(wording.comment);
    all.with_source += one_if(bool(c.item->step.names.from));
    all.most_alike = std::max(all.most_alike, c.alike);
    all.plain += one_if(wording.is_plain());
    if (is_narrated(c) && all.narrated++ == 0)
      all.narration_opens = could_be_first(c.item->step, setting);
    worded += one_if(!wording.is_wordless() && !wording.comment &&
                     (wording.is_plain() || c.alike >= enough_alike));
    interruptions += one_if(after_worded && wording.is_wordless() && !wording.in_list);
    after_worded = !wording.is_wordless();
  }
  all.pictures = interruptions >= 2 && worded >= enough_alike && 2 * interruptions >= worded;
  return all;
}

Decision decide(std::span<const StepRule> rules, const Candidate& c) {
  const auto rule =
      std::find_if(rules.begin(), rules.end(), [&](const StepRule& r) { return (c.*r.holds)(); });
  if (rule == rules.end()) return {};
  return {rule->name, c.restated_disk, c.restated_from,
          rule->use,  c.restates,      c.alike >= enough_alike};
}

}  // namespace

std::vector<Example> step_examples() {
  std::vector<Example> examples;
  examples.reserve(own_rules.size() + neighbour_rules.size());
  for (const StepRule& rule : own_rules) examples.push_back({rule.name, rule.example});
  for (const StepRule& rule : neighbour_rules) examples.push_back({rule.name, rule.example});
  return examples;
}

std::vector<Decision> decide_steps(std::span<const Item> items, const Setting& setting) {
  std::vector<Context> contexts = find_context(items, setting);
  const Census census = take_census(contexts, setting);
  std::vector<Decision> decisions(items.size());
  const auto decision = [&](const Context& c) -> Decision& {
    return decisions[static_cast<std::size_t>(c.item - items.data())];
  };
  for (const Context& c : contexts) {
    if (c.item->is(ItemType::move)) decision(c) = decide(own_rules, {c, census});
  }
  find_neighbours(contexts, [&](const Context& c) { return decision(c).is_step(); });
  const Item* latest = nullptr;
  for (Context& c : contexts) {
    c.before = latest;
    if (!decision(c).is_step() && c.item->is_text() && Candidate{c, census}.breaks_the_notation())
      decision(c) = {.rule = "a line among those of the notation", .use = Use::step};
    if (decision(c).rule == nullptr && c.item->is_text())
      decision(c) = decide(neighbour_rules, {c, census});
    if (decision(c).is_step()) latest = c.item;
  }
  return decisions;
}

}  // namespace hanoi::read::free
