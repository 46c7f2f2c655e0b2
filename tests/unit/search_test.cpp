// The searches, and other rules on more pegs.
#include <climits>

#include "oracle.hpp"
#include "solve/distance_table.hpp"

namespace hanoi {
namespace {

// A plain search of all 4^disks codes, from the goal.
std::vector<std::uint8_t> whole_table(std::uint32_t goal, int disks) {
  std::vector<std::uint8_t> table(std::size_t{1} << 2 * disks, 255);
  std::vector<std::uint32_t> queue{goal};
  table[goal] = 0;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    unsigned covered = 0;
    for (int shift = 0; shift < 2 * disks && covered != 15; shift += 2) {
      const unsigned from = queue[i] >> shift & 3;
      for (unsigned to = 0; to < 4 && (covered >> from & 1) == 0; ++to) {
        const std::uint32_t next = queue[i] ^ (from ^ to) << shift;
        if ((covered >> to & 1) != 0 || table[next] != 255) continue;
        table[next] = static_cast<std::uint8_t>(table[queue[i]] + 1);
        queue.push_back(next);
      }
      covered |= 1U << from;
    }
  }
  return table;
}

std::uint32_t code_on_four(const Position& position) {
  std::uint32_t code = 0;
  for (Disk disk = position.disks(); disk > 0; --disk) code = 4 * code + unsigned(position[disk]);
  return code;
}

// Past 24 starts a goal has its table, so this meets both ways of answering.
TEST(Search, FourPegsEqualTheWholeTableMoveForMove) {
  std::mt19937 random(5);
  for (int disks = 5; disks <= 11; ++disks) {
    const Position goal =
        disks == 9 ? Position(disks, Peg::C) : oracle::random_position(disks, 4, random);
    const auto table = whole_table(code_on_four(goal), disks);
    for (int pair = 0; pair < (disks < 11 ? 45 : 6); ++pair) {
      Position now = oracle::random_position(disks, 4, random);
      const Puzzle puzzle{.disks = disks, .pegs = 4, .start = now, .goal = goal};
      const Solution solution(puzzle);
      ASSERT_EQ(solution.length(), table[code_on_four(now)]) << now << " to " << goal;
      for (int step = 1; now != goal; ++step) {
        std::vector<Move> best;
        for (const auto& [move, next] : oracle::neighbours(now, 4, Rules::classic())) {
          if (table[code_on_four(next)] < table[code_on_four(now)]) best.push_back(move);
        }
        if (step == 1) {
          ASSERT_EQ(next_moves(puzzle), best);
        }
        ASSERT_EQ(solution.move(step), best.front());
        now[best.front().disk] = best.front().to;
      }
    }
  }
}

// The lengths are those that hog2 finds.
TEST(Search, FourteenDisks) {
  const auto length = [](const char* start, const char* goal) {
    return Solution({.disks = 14, .pegs = 4, .start = Position(start), .goal = Position(goal)})
        .length();
  };
  EXPECT_EQ(length("ADADCCCCDADDDA", "DBABCDDACCDDCA"), 58);
  EXPECT_EQ(length("ACBDAAADCBDDCB", "CABCCBBCDBBDBC"), 64);
}

// From potassco/asp-planning-benchmarks.
TEST(Search, InstancesOfTheAspCompetition) {
  const auto length = [](const char* start, const char* goal) {
    return Solution({Position(start).disks(), 4, {}, Position(start), Position(goal)}).length();
  };
  EXPECT_EQ(length("AAAAAABBBBBCCCCAAB", "ACCADCBBBBBBBBBBBB"), 47);
  EXPECT_EQ(length("AAAAAABBBBBCCCCAAB", "DCCDACBBBBBBBBBBBB"), 58);
  EXPECT_EQ(length("AADDDDBBBBBBBBBBB", "DDAAACBBBBBBBBBBB"), 34);
}

// The distances from the goal, a position at a time, until the start is reached.
std::map<std::string, int> nearer_than(const Position& start, const Position& goal) {
  std::map<std::string, int> found{{goal.to_string(), 0}};
  for (std::queue<Position> queue({goal}); !found.contains(start.to_string()); queue.pop()) {
    for (const auto& [move, next] : oracle::neighbours(queue.front(), 4, Rules::classic())) {
      if (found.emplace(next.to_string(), found[queue.front().to_string()] + 1).second)
        queue.push(next);
    }
  }
  return found;
}

TEST(Search, NearEndsOfUpTo32DisksEqualAPlainSearchMoveForMove) {
  std::mt19937 random(7);
  for (int disks = 17; disks <= 32; ++disks) {
    // Each end is a few moves from one side of a move of the largest disk.
    Position now = oracle::random_position(disks, 2, random);
    Position goal = now;
    now[disks] = Peg::C;
    goal[disks] = Peg::D;
    for (int i = 0; i < 10; ++i) {
      Position& end = i % 2 == 0 ? now : goal;
      auto choices = oracle::neighbours(end, 4, Rules::classic());
      std::erase_if(choices, [&](const auto& choice) { return choice.first.disk == disks; });
      end = choices[random() % choices.size()].second;
    }
    const auto distances = nearer_than(now, goal);
    const Solution solution({disks, 4, {}, now, goal});
    ASSERT_EQ(solution.length(), distances.at(now.to_string()));
    for (const Move move : solution.moves()) {
      auto best = oracle::neighbours(now, 4, Rules::classic());
      std::erase_if(best, [&](const auto& choice) {
        const auto found = distances.find(choice.second.to_string());
        return found == distances.end() || found->second >= distances.at(now.to_string());
      });
      ASSERT_EQ(move, best.front().first);
      now = best.front().second;
    }
  }
}

TEST(Search, ALargeTowerHasDistancesAlongItsSolutionAndNearItsGoal) {
  const Puzzle puzzle{.disks = 20, .pegs = 4};
  Game game(puzzle);
  std::string text;
  int left = 289;
  for (const Move move : Solution(puzzle).moves(1, 288)) {
    ASSERT_EQ(game.remaining(), Number(left--));
    game.play(move);
    text += testing::PrintToString(move) + '\n';
  }
  const Report report = check(puzzle, text, {.notation = "{disk}{from}{to}"});
  EXPECT_EQ(report.progress, 288.0 / 289);
  EXPECT_EQ(report.distances_known, true);
  EXPECT_EQ(check(puzzle, "A -> C\nA -> D\nA -> B").remaining, Number(286));  // B and C are swapped
  // It leaves the solution, by a move that may or may not be as good.
  const Report other = check(puzzle, "A -> D\nA -> B\nD -> C\nC -> D\nD -> C");
  EXPECT_EQ(other.first_detour, std::nullopt);
  EXPECT_EQ(other.distances_known, false);
}

TEST(Search, APuzzlePastTheLimitIsStillChecked) {
  const Puzzle puzzle{
      40, 4, {}, Position("A" + std::string(39, 'B')), Position("C" + std::string(39, 'B'))};
  const Report solved = check(puzzle, "A -> D\nD -> C");
  EXPECT_EQ(solved.verdict, Verdict::solved);
  EXPECT_EQ(solved.shortest, std::nullopt);
  EXPECT_EQ(solved.progress, 1);
  EXPECT_NE(solved.to_json().find(R"("score":null)"), std::string::npos);
  EXPECT_EQ(check(puzzle, "A -> B").verdict, Verdict::illegal);
}

TEST(Search, TheLargestDisksInPlaceDoNotCount) {
  const Puzzle puzzle{.disks = 40,
                      .pegs = 4,
                      .start = Position("A" + std::string(38, 'D') + "A"),
                      .goal = Position("A" + std::string(39, 'D'))};
  EXPECT_EQ(Solution(puzzle).length(), 1);
  const Report report = check(puzzle, "A -> D\nA -> B");
  EXPECT_EQ(report.first_detour, 2);
  EXPECT_EQ(report.distances_known, false);
}

TEST(Search, AnyShortestWayIsOptimalAndItsFirstDetourIsFound) {
  std::mt19937 random(6);
  for (int round = 0; round < 12; ++round) {
    const Position goal = oracle::random_position(8, 4, random);
    const auto table = whole_table(code_on_four(goal), 8);
    Position now = oracle::random_position(8, 4, random);
    const Puzzle puzzle{.disks = 8, .pegs = 4, .start = now, .goal = goal};
    std::string text;
    std::optional<std::uint64_t> detour;
    for (std::uint64_t step = 1; now != goal && step < 25; ++step) {
      auto choices = oracle::neighbours(now, 4, Rules::classic());
      const auto is_detour = [&](const auto& c) {
        return table[code_on_four(c.second)] >= table[code_on_four(now)];
      };
      if (random() % 16 != 0) std::erase_if(choices, is_detour);
      const auto& choice = choices[random() % choices.size()];
      if (is_detour(choice) && !detour) detour = step;
      text += testing::PrintToString(choice.first).substr(1) + '\n';
      now = choice.second;
    }
    const Report report = check(puzzle, text);
    EXPECT_EQ(report.first_detour, detour) << text;
    EXPECT_EQ(report.remaining, Number(table[code_on_four(now)]));
  }
}

// Of the 4,096 sets of moves among four pegs, 1,606 let each peg reach every other (OEIS A003030).
TEST(Search, EveryRuleSetOnFourPegsEqualsBreadthFirstSearch) {
  std::mt19937 random(7);
  int connected = 0;
  for (unsigned set = 0; set < 4096; ++set) {
    Rules rules = Rules::only({});
    for (unsigned i = 0; i < 12; ++i) {
      if ((set >> i & 1U) != 0) rules = rules.with(Peg(i / 3), Peg((i / 3 + 1 + i % 3) % 4));
    }
    const Position start = oracle::random_position(3, 4, random);
    const Puzzle puzzle{3, 4, rules, start, oracle::random_position(3, 4, random)};
    const std::string refusal =
        oracle::message<std::invalid_argument>([&] { return Solution(puzzle); });
    if (refusal.find("cut a peg off") != std::string::npos || rules.pegs() < 4) continue;
    ++connected;
    const Solution solution(puzzle);
    ASSERT_EQ(solution.length(),
              oracle::distances(start, 4, rules).at(solution.goal().to_string()));
    Position now = start;
    for (const Move move : solution.moves()) ASSERT_TRUE(oracle::play(now, move, rules));
    ASSERT_EQ(now, solution.goal());
  }
  EXPECT_EQ(connected, 1606);
}

TEST(Search, AFilledTableIsKeptForTheNextPuzzleWithItsGoal) {
  const Problem first({5, 4, Rules::cyclic(4), Position("ABCDA"), Position("DDCBB")});
  DistanceTable table(first);
  for (bool full = false; !full;) full = table.fill_on();
  EXPECT_TRUE(DistanceTable::is_due(first.from(Position("BBBAC")), INT_MAX));
}

static_assert(Rules::star(3) == Rules::adjacent() && Rules::cyclic(5).allows(Peg::E, Peg::A));
static_assert(Rules::cyclic().with(Peg::A, Peg::C).with(Peg::B, Peg::A).with(Peg::C, Peg::B) ==
              Rules::classic());

}  // namespace
}  // namespace hanoi
