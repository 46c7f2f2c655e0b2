#include "check/read/naming.hpp"

#include <algorithm>

#include "check/claims.hpp"

namespace hanoi::read {
namespace {

using Type = Name::Type;

std::uint32_t mask(std::string_view letters) {
  std::uint32_t bits = 0;
  for (const char letter : letters) bits |= letter == ' ' ? 0 : 1U << (letter - 'A');
  return bits;
}

// Letters that abbreviate other names for three pegs. One of `telling` must occur.
struct Initials {
  Type type;
  std::array<std::string_view, 3> letters;
  std::string_view telling;
};

constexpr std::array initials{
    Initials{Type::side, {"L", "MC", "R"}, "LR"},
    Initials{Type::role, {"S", "AHIT", "D"}, "S"},
    Initials{Type::role, {"S", "AHI", "TG"}, "S"},
    Initials{Type::index, {"X", "Y", "Z"}, "XYZ"},
};

}  // namespace

std::optional<int> numbering_by_first_move(int from, const Problem& problem) {
  const auto holds_a_disk = [&](int peg) {
    const auto pegs = problem.start.pegs();
    return peg >= 0 && peg < problem.pegs &&
           std::find(pegs.begin(), pegs.end(), static_cast<Peg>(peg)) != pegs.end();
  };
  if (!holds_a_disk(from)) return 1;
  return holds_a_disk(from - 1) ? std::nullopt : std::optional(0);
}

Naming::Naming(const Problem& problem, const Labels& labels)
    : problem_(&problem), labels_(&labels), labelled_(labels.chosen()) {}

void Naming::see(Name name) {
  if (name.type == Type::letter) letters_ |= 1U << name.value;
  if (name.type == Type::role) roles_[static_cast<std::size_t>(name.value)] = true;
  if (name.type != Type::number) return;
  first_seen_ = first_seen_.value_or(name.value);
  if (!first_number_ && name.value == 0) first_number_ = 0;
  if (!first_number_ && name.value == problem_->pegs) first_number_ = 1;
}

void Naming::settle() {
  if (!labelled_) {
    if (first_seen_ && !first_number_)
      first_number_ = numbering_by_first_move(*first_seen_, *problem_);
    if (first_seen_ && !first_number_) ambiguity_ = ambiguous_numbering;
    settle_initials();
  }
  settle_roles();
}

void Naming::settle_initials() {
  for (const Initials& set : initials) {
    const std::uint32_t all = mask(set.letters[0]) | mask(set.letters[1]) | mask(set.letters[2]);
    const bool reaches_the_end =
        (letters_ & mask(set.letters[2])) != 0 || set.type != Type::role || &set == &initials[2];
    if (problem_->pegs != 3 || (letters_ & ~all) != 0 || (letters_ & mask(set.telling)) == 0 ||
        !reaches_the_end)
      continue;
    for (std::int16_t peg = 0; peg < 3; ++peg) {
      for (const char letter : set.letters[static_cast<std::size_t>(peg)]) {
        initials_[static_cast<std::size_t>(letter - 'A')] = {set.type, peg};
      }
    }
    if (set.type == Type::role) roles_ = {true, true, true};
    return;
  }
}

void Naming::settle_roles() {
  const auto start = tower_peg(problem_->start);
  const auto goal = tower_peg(problem_->goal);
  if (start) role_pegs_[0] = static_cast<int>(*start);
  if (goal) role_pegs_[2] = static_cast<int>(*goal);
  if (start && goal && start != goal && problem_->pegs == 3) {
    role_pegs_[1] = static_cast<int>(detail::third(*start, *goal));
  }
  for (std::size_t role = 0; role < 3; ++role) {
    if (roles_[role] && role_pegs_[role] < 0) {
      ambiguity_ =
          "this puzzle has no single source, auxiliary and destination: --labels says which pegs "
          "those words mean";
    }
  }
}

int Naming::index_of(Name name) const {
  if (name.type == Type::index) return name.value;
  // Labels that are words arrive as Type::index. "Left" and "source" mean the same under any
  // labels.
  if (labelled_ && (name.type == Type::number || name.type == Type::letter)) {
    const auto peg =
        labels_->find(name.type == Type::number ? std::to_string(name.value)
                                                : std::string{static_cast<char>('A' + name.value)});
    return peg ? static_cast<int>(*peg) : -1;
  }
  switch (name.type) {
    case Type::number:
      return name.value - first_number();
    case Type::letter: {
      const Name meant = initials_[static_cast<std::size_t>(name.value)];
      return meant ? index_of(meant) : name.value;
    }
    case Type::side:
      return name.value == 1 && problem_->pegs % 2 == 0 ? -1
                                                        : name.value * (problem_->pegs - 1) / 2;
    case Type::role:
      return role_pegs_[static_cast<std::size_t>(name.value)];
    default:
      return -1;
  }
}

std::uint8_t Naming::peg(Name name) const {
  const int found = index_of(name);
  return found >= 0 && found < problem_->pegs ? static_cast<std::uint8_t>(found)
                                              : Claim::no_such_peg;
}

std::vector<std::string> Naming::names() const {
  return (labelled_ || !first_seen_ || letters_ != 0
              ? *labels_
              : Labels::numbers(problem_->pegs, first_number()))
      .names();
}

std::optional<Naming> Naming::renumbered() const {
  if (!first_seen_) return std::nullopt;
  Naming other = *this;
  const bool from_zero = labelled_ ? (*labels_)[Peg::A] == "0" : first_number() == 0;
  other.labelled_ = false;
  other.first_number_ = from_zero ? 1 : 0;
  return other;
}

}  // namespace hanoi::read
