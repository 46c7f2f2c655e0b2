#include "check/stacks.hpp"

namespace hanoi {

Stacks::Stacks(const Problem& problem)
    : pegs_(problem.pegs), floor_(problem.disks() + 1), below_(static_cast<std::size_t>(floor_)) {
  // A peg that does not exist has the top 0, on which nothing can be put.
  for (std::uint8_t from = 0; from < pegs_; ++from) {
    tops_[from] = floor_;
    for (std::uint8_t to = 0; to < pegs_; ++to) {
      if (problem.rules.allows(Peg{from}, Peg{to})) targets_[from] |= 1U << to;
    }
  }
  for (Disk disk = problem.disks(); disk > 0; --disk) {
    below_[static_cast<std::size_t>(disk)] = std::exchange(tops_[index(problem.start[disk])], disk);
  }
}

std::size_t Stacks::play(std::span<const Claim> claims, Move* made) {
  Disk* const below = below_.data();
  std::size_t count = 0;
  for (const Claim claim : claims) {
    const Disk disk = tops_[claim.from];
    const Disk target = tops_[claim.to];
    if (disk >= target || (targets_[claim.from] >> claim.to & 1U) == 0 ||
        (claim.disk != disk && claim.disk != Claim::any_disk)) {
      break;
    }
    tops_[claim.from] = std::exchange(below[disk], target);
    tops_[claim.to] = disk;
    made[count++] = {disk, Peg{claim.from}, Peg{claim.to}};
  }
  return count;
}

Fault Stacks::fault(Claim claim) const {
  if (claim.disk == Claim::unreadable) return {Reason::unreadable, claim};
  if (claim.from >= pegs_ || claim.to >= pegs_) return {Reason::no_such_peg, claim};
  if (claim.disk != Claim::any_disk && !exists(claim.disk)) return {Reason::no_such_disk, claim};
  if (claim.from == claim.to) return {Reason::same_peg, claim};
  const Disk top = tops_[claim.from];
  if (top == floor_) return {Reason::empty_peg, claim};
  if (claim.disk == Claim::any_disk) claim.disk = top;
  if (peg_of(claim.disk) != claim.from) return {Reason::disk_elsewhere, claim};
  if (claim.disk != top) return {Reason::disk_buried, claim, top};
  if (top > tops_[claim.to]) return {Reason::larger_on_smaller, claim, tops_[claim.to]};
  return {Reason::forbidden_by_rules, claim};
}

std::optional<Fault> Stacks::resolve(Claim& claim, Supports supports) const {
  if (claim.disk == Claim::unreadable) return std::nullopt;
  for (const Disk disk : {supports.from, supports.to}) {
    if (disk != 0 && !exists(disk)) return Fault{Reason::no_such_disk, claim};
  }
  if (supports.from != 0) claim.from = peg_of(supports.from);
  if (supports.to != 0) claim.to = peg_of(supports.to);
  // What is illegal between pegs is reported as such.
  const Fault plain = fault(claim);
  if (plain.reason != Reason::forbidden_by_rules) return plain;
  const auto support = [&](Disk disk) { return disk == 0 ? floor_ : disk; };
  if (below(plain.claim.disk) != support(supports.from))
    return Fault{Reason::disk_elsewhere, plain.claim};
  if (tops_[claim.to] != support(supports.to)) {
    return Fault{Reason::disk_buried, plain.claim, tops_[claim.to]};
  }
  return std::nullopt;
}

// Only smaller disks can lie on it, so this looks at no more than that many.
std::uint8_t Stacks::peg_of(Disk disk) const {
  for (std::uint8_t peg = 0; peg < pegs_; ++peg) {
    Disk found = tops_[peg];
    while (found < disk) found = below(found);
    if (found == disk) return peg;
  }
  return Claim::no_such_peg;
}

Position Stacks::position() const {
  Position position(floor_ - 1, Peg::A);
  for (std::uint8_t peg = 0; peg < pegs_; ++peg) {
    for (Disk disk = tops_[peg]; disk != floor_; disk = below(disk)) position[disk] = Peg{peg};
  }
  return position;
}

}  // namespace hanoi
