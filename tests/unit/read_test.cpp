// Each stage of the reader by itself, and the example of every rule.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "read/free/lists/stages.hpp"
#include "read/free/moves/clause.hpp"
#include "read/free/words/phrases.hpp"
#include "read/free/words/words.hpp"

namespace hanoi::read::free {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Texts = std::vector<std::string_view>;

// Three disks from A to C.
class Read : public testing::Test {
 protected:
  [[nodiscard]] std::vector<Token> tokens(std::string_view text) const {
    return tokenize(text, {0, static_cast<std::uint32_t>(text.size()), 1}, setting);
  }
  [[nodiscard]] std::vector<Token> named(std::string_view text,
                                         std::vector<Remark>* used = nullptr) const {
    return Folder(naming_phrases()).fold(tokens(text), text, setting, used);
  }
  [[nodiscard]] Clauses clauses(std::string_view text) const {
    std::vector<Shown> shown;
    const std::vector<Token> folded = fold_positions(named(text), text, setting, shown);
    return cut(Folder(marking_phrases()).fold(folded, text, setting), shown, text, setting,
               text.size());
  }
  [[nodiscard]] Texts clause_texts(std::string_view text) const {
    Texts texts;
    for (const Clause& clause : clauses(text).all) {
      if (clause.slots > 0) texts.push_back(text.substr(clause.span.offset, clause.span.size));
    }
    return texts;
  }
  [[nodiscard]] Texts rules_used(std::string_view text) const {
    Texts rules;
    for (const Traced& traced : find_lists(text, setting, {.trace = true}).trace) {
      rules.insert(rules.end(), traced.rules.begin(), traced.rules.end());
    }
    return rules;
  }

  // As in "1AC 2AB"; what a move leaves out is a dot.
  [[nodiscard]] std::string spelled(const List& list, const Legend& legend) const {
    const Naming naming{PegNaming(list.steps, setting), DiskNaming(list.steps, legend, 3)};
    const auto peg = [](std::uint8_t p) {
      return p == Claim::any_peg ? '.' : p < 3 ? "ABC"[p] : '?';
    };
    std::string all;
    for (const Step& step : list.steps) {
      const Claim claim = naming.claim(step);
      all += {claim.disk < 0 ? '?' : ".123"[claim.disk], peg(claim.from), peg(claim.to), ' '};
    }
    return all.substr(0, all.size() - 1);
  }

  // Of the list that counts.
  [[nodiscard]] std::string moves(std::string_view text, Pick pick = Pick::last) const {
    const Findings found = find_lists(text, setting);
    return spelled(found.lists[choose(found.lists, pick).counted], found.legend);
  }

  // Each list in brackets, and a scrap in parentheses.
  [[nodiscard]] std::string lists(std::string_view text) const {
    const Findings found = find_lists(text, setting);
    const Choice choice = choose(found.lists, Pick::last);
    std::string all;
    for (std::size_t i = 0; i < found.lists.size(); ++i) {
      const std::string list = spelled(found.lists[i], found.legend);
      if (!list.empty())
        all += choice.standings[i].scrap != nullptr ? "(" + list + ")" : "[" + list + "]";
    }
    return all;
  }

  Problem problem{Puzzle{3}};
  Labels labels = Labels::letters(3);
  Setting setting{&problem, &labels};
};

std::vector<Kind> kinds_of(const std::vector<Token>& tokens) {
  std::vector<Kind> kinds;
  for (const Token& token : tokens) {
    if (!token.is(Kind::newline)) kinds.push_back(token.kind);
  }
  return kinds;
}

// A letter for each region that is not empty: plain, answer or thinking.
std::string region_letters(std::string_view text) {
  std::string letters;
  for (const Region& region : regions(text)) {
    if (region.span.size > 0) letters += "pat"[static_cast<int>(region.type)];
  }
  return letters;
}

TEST(Regions, FollowTheTags) {
  EXPECT_EQ(region_letters("x<think>x</think>x<ANSWER>x</answer>x"), "ptpap");
  EXPECT_EQ(region_letters("x<answer>x</answer>x</think>x"), "tttp");
  EXPECT_EQ(region_letters("<think>x<answer>x</answer>x"), "t");
  EXPECT_EQ(region_letters("in <answer> tags: <answer>x"), "ppa");
  EXPECT_EQ(region_letters("<answer>x<think>x</think>x"), "ata");
}

TEST(Regions, KnowTheirLinesAndWhetherTheyEnd) {
  const Region last = regions("a\r\nb\rc\n<think>\n</think>\n<answer>x").back();
  EXPECT_EQ(last.span.line, 6);
  EXPECT_TRUE(last.open);
}

TEST_F(Read, TheLexerDropsDecoration) {
  for (const char* text : {"A -> C", "**A** ⟶ `C`", "$\\text{A} \\to C$", "<b>A</b> --&gt; C",
                           "Ａ\\u2192Ｃ", "A ~~to B~~ => \033[1mC"}) {
    EXPECT_THAT(kinds_of(tokens(text)), ElementsAre(Kind::letter, Kind::arrow, Kind::letter))
        << text;
  }
}

TEST_F(Read, TheLexerKeepsWhatANumberIs) {
  const auto name = [&](std::string_view text) { return tokens(text).front().name(); };
  EXPECT_EQ(name("２"), Name(Name::Type::number, 2));
  EXPECT_EQ(name("2.0"), Name(Name::Type::number, 2));
  EXPECT_TRUE(name("1.9").is(Name::Type::fraction));
  EXPECT_LT(name("-2").value(), 0);
  EXPECT_EQ(name("4294967297").value(), Name::largest);
}

TEST_F(Read, TheLexerPartsWordsThatWereRunTogether) {
  EXPECT_THAT(kinds_of(tokens("CMove")), ElementsAre(Kind::letter, Kind::verb));
  EXPECT_THAT(kinds_of(tokens("targetPeg")), ElementsAre(Kind::role, Kind::peg_noun));
  EXPECT_THAT(
      kinds_of(tokens("円盤1をAから")),
      ElementsAre(Kind::disk_noun, Kind::number, Kind::word, Kind::letter, Kind::after_from));
}

TEST_F(Read, APatternLooksAroundWithoutTaking) {
  const auto size = [&](std::string_view pattern, std::string_view text) {
    const std::vector<Token> all = tokens(text);
    const auto match = Pattern(pattern).match(all[0], Tokens(all).from(1), text);
    return match ? match->size : 0;
  };
  EXPECT_EQ(size("<verb filler* =number >from", "move the top 2 from"), 3);
  EXPECT_EQ(size("<verb filler* =number >from", "disk the top 2 from"), 0);
  EXPECT_EQ(size("'d' +number !colon", "x D1 A"), 2);
  EXPECT_EQ(size("'d' +number !colon", "x D 1 A"), 0);
  EXPECT_EQ(size("'d' +number !colon", "x D1: A"), 0);
  EXPECT_THROW(Pattern("nubmer"), std::logic_error);
}

TEST(Kinds, AreNamedInTheirOrder) {
  EXPECT_EQ(kinds_named("word|arrow|disk|end"),
            (Kinds{Kind::word, Kind::arrow, Kind::disk, Kind::end}));
}

TEST_F(Read, EveryPhraseIsFoundInItsExample) {
  for (const auto phrases : {naming_phrases(), marking_phrases()}) {
    for (const Phrase& phrase : phrases) {
      std::vector<Remark> used;
      std::ignore = Folder(marking_phrases())
                        .fold(named(phrase.example, &used), phrase.example, setting, &used);
      EXPECT_THAT(used, Contains(testing::Field(&Remark::text, phrase.name)));
    }
  }
}

TEST_F(Read, PositionsAreToldFromMoves) {
  const auto positions = [&](std::string_view text) { return clauses(text).positions.size(); };
  for (const char* text :
       {"[[3,2],[],[1]]", "A: 3 2\nB:\nC: 1", "Left: [C], Middle: [B], Right: [A]", "3 2 | | 1",
        "ABC", "[[3],[3],[]]"}) {
    EXPECT_EQ(positions(text), 1) << text;
  }
  for (const char* text : {"[[1,0,2],[2,0,1],[1,2,1]]", "1: 1 3\n2: 1 2\n3: 3 2", "1 | 2 | 3",
                           "A: L -> M\nB: L -> R\nC: M -> R", "[1][2][3]"}) {
    EXPECT_EQ(positions(text), 0) << text;
  }
}

TEST_F(Read, TheCutterPartsTheMovesOfALine) {
  EXPECT_THAT(clause_texts("A->C (1), A->B (2)"), ElementsAre("A->C (1", "A->B (2"));
  EXPECT_THAT(clause_texts("1 A C 2 A B"), ElementsAre("1 A C", "2 A B"));
  EXPECT_THAT(clause_texts("[[1,0,2],[2,0,1]]"), ElementsAre("[1,0,2]", "[2,0,1]"));
  EXPECT_THAT(clause_texts("1. A to C 2. A to B"), ElementsAre("1. A to C", "2. A to B"));
}

TEST_F(Read, TheCutterJoinsTheLinesOfAMove) {
  EXPECT_THAT(clause_texts("disk: 1\nto: C\nfrom: A"), ElementsAre("disk: 1\nto: C\nfrom: A"));
  EXPECT_THAT(clause_texts("[\n1,\n0,\n2\n]"), ElementsAre("[\n1,\n0,\n2\n]"));
}

TEST_F(Read, ATableIsReadByItsHeader) {
  EXPECT_EQ(moves("To,Note,Disk,From\nC,disk 2 waits on A,1,A\nB,,2,A"), "1AC 2AB");
  EXPECT_EQ(moves("|#|Move|#|Move|\n|-|-|-|-|\n|1|A->C|3|C->B|\n|2|A->B|||"), ".AC .AB .CB");
}

TEST_F(Read, EveryMoveRuleReadsItsExample) {
  for (const MoveRule& rule : move_rules()) {
    const std::vector<Item> items = match(clauses(rule.example), setting);
    ASSERT_FALSE(items.empty()) << rule.name;
    EXPECT_STREQ(items[0].rule, rule.name);
    EXPECT_THAT(moves(rule.example).substr(0, 3), testing::AnyOf("1AC", ".AC", "1.C", "1..", "1A."))
        << rule.name;
  }
}

TEST_F(Read, WhatVariesBetweenLinesSaysWhatANumberIs) {
  EXPECT_EQ(moves("1: A -> C\n2: A -> B\n1: C -> B"), "1AC 2AB 1CB");
  EXPECT_EQ(moves("1: A -> C\n2: A -> B\n3: C -> B"), ".AC .AB .CB");
  EXPECT_EQ(moves("Move 1: A -> C\nMove 2: A -> B\nMove 1: C -> B"), "1AC 2AB 1CB");
  EXPECT_EQ(moves("move d1 a c (1)\nmove d2 a b (1)\nmove d1 c b (1)"), "1AC 2AB 1CB");
}

TEST_F(Read, ANameThatNoRuleTakesIsUnexplained) {
  const auto unexplained = [&](std::string_view text) {
    return match(clauses(text), setting).front().unexplained;
  };
  EXPECT_TRUE(unexplained("Move disk 1 from A to B or C"));
  EXPECT_TRUE(unexplained("A -> C (which will uncover disk 2)"));
  EXPECT_FALSE(unexplained("Move disk 1 from A to C (which will uncover disk 2)"));
  EXPECT_FALSE(unexplained("Move disk 1 from C to B, on top of disk 2"));
}

// What each rule's example must be read as.
const std::map<std::string_view, std::string_view> results{
    {"program code", ""},
    {"says it again", "[1AC]"},
    {"aside", "[.AC]"},
    {"comment", "[.AC .AB]"},
    {"picture", "[.AC .AB .CB]"},
    {"part of an outline", ""},
    {"numbered", "[.AC 2AB]"},
    {"announcement", "[1AC 2AB]"},
    {"aim among whole moves", "[1AC 2AB 1CB]"},
    {"repeated shape", "[1AC 2AB 1CB]"},
    {"in a list", "[1A?]"},
    {"in a row", "[.AC .AB .CB]"},
    {"given as the answer", "[.AC]"},
    {"plain", "[1AC]"},
    {"narrated", "[1AC]"},
    {"numbered into the list", "[.AC ??? .AB]"},
    {"between two numbers", "[.AC .AB]"},
    {"like its neighbour", "[1AC 2AB 1CB]"},
    {"like its neighbour but for a word", "[1AC 2AB 1CB 3AC 1BA]"},
    {"plainly a move", "[1AC 2AB 1CB]"},
    {"broken move", "[.AC ??? .CB]"},
    {"lone number", "[.AC ??? .CB]"},
    {"several disks at once", "[.AC]"},
    {"runs into moves", "[.AC .BC .CA]"},
    {"move out of place", "[.AC]"},
    {"talk of a move", ""},
    {"half a move", "[.AC .AB]"},
    {"unclear", "[.AC .CB]"},
    {"the numbers go on", "[.AC .AB]"},
    {"a stated list stands apart", "[.AC][1AC]"},
    {"the last moves", "[1AC 2AB](2BC 1AC)"},
    {"after an ellipsis", "[.AC](.BC)"},
    {"begins with an ellipsis", "[1AC](1AC)"},
    {"anew after an ellipsis", "[.AC][.AB]"},
    {"corrected step", "[.AC .AB]"},
    {"misnumbered", "[.AC .AB]"},
    {"an earlier number", "[.AC .AB .CB](.AB)"},
    {"for more disks", "(.AC)[.AB .AC .BC]"},
    {"goes on after blank lines", "[1AC 2AB 1CB]"},
    {"only blank lines", "[.AC .AB]"},
    {"tries again", "[.AB][.AC]"},
    {"says it all again", "[.AC .AB][.AC .AB .CB]"},
    {"picks up", "[1AC 2AB 1CB 3AC]"},
    {"begins again", "[1AC 2AB][1AB 2AC]"},
    {"next phase", "[.AC .AB]"},
    {"a move at a time", "[.AC .AB]"},
    {"a move between two parts", "[.AC .AB .CB .AC .BA]"},
    {"prose does not end a list", "[.AC .AB .CB .AC]"},
    {"goes on in another block", "[.AC .AB .CB .AC .BA .BC]"},
    {"another list", "(.AC)[1AB 2AC]"},
    {"fragment", "[.AC](.AC)"},
    {"abbreviated", "[1AC 2AB](.AC)"},
    {"in prose", "[.AC .AB .CB .AC](.AC .AB .CB)"},
    {"excerpt", "[1AC 2AB](.AC)"},
    {"example", "[1AC 2AB 1CB 3AC](.AB .AC)"},
    {"not from the start", "[1AC 2AB 1CB 3AC](.BA .BC)"},
    {"one move", "[1AC 2AB](1AB)"},
};

TEST_F(Read, EveryRuleForStepsAndListsDecidesItsExample) {
  for (const auto& examples : {step_examples(), join_examples()}) {
    for (const Example& example : examples) {
      EXPECT_THAT(rules_used(example.text), Contains(example.rule));
      EXPECT_EQ(lists(example.text), results.at(example.rule)) << example.rule;
    }
  }
}

TEST_F(Read, EveryKindOfScrapIsFoundInItsExample) {
  for (const Example& example : scrap_examples()) {
    Texts scraps;
    for (const Standing& standing :
         choose(find_lists(example.text, setting).lists, Pick::last).standings) {
      if (standing.scrap != nullptr) scraps.emplace_back(standing.scrap);
    }
    EXPECT_THAT(scraps, Contains(example.rule));
    EXPECT_EQ(lists(example.text), results.at(example.rule)) << example.rule;
  }
}

TEST_F(Read, AnAttemptKnowsWhereAndHowItEnds) {
  const auto last = [&](std::string_view text) { return find_lists(text, setting).lists.back(); };
  const List whole = last("Here:\nA -> C\nA -> B\nDone.");
  EXPECT_EQ(std::pair(whole.first.line, whole.last.line), std::pair(2U, 3U));
  EXPECT_EQ(whole.ending, Ending::complete);
  EXPECT_THAT(whole.notes, IsEmpty());
  EXPECT_EQ(last("A -> C\nA -> B\nand so on").ending, Ending::abbreviated);
  EXPECT_EQ(last("[[1,0,2],[2,0,1],[1,2,1").ending, Ending::cut_off);
  EXPECT_EQ(last("[[1,0,2],[2,0,1],[1,2,1").size(), 2);
}

TEST_F(Read, TheChoiceIsAmongAttemptsAndNotScraps) {
  const std::string_view text =
      "E.g. B -> C.\n[[1,0,1],[2,0,2]]\nNo, wait:\n[[1,0,2],[2,0,1]]\nCheck:\n1. A -> C";
  EXPECT_EQ(moves(text, Pick::first), "1AB 2AC");
  EXPECT_EQ(moves(text, Pick::last), "1AC 2AB");
  EXPECT_EQ(moves("<answer>A -> B</answer>\nA -> C"), ".AB");
  EXPECT_EQ(moves("A -> C\n</think>\nI give up."), "");
}

TEST_F(Read, DisksAreNamedAsTheTextShows) {
  for (const auto& [legend, small, next] :
       std::vector<std::array<std::string, 3>>{{"", "A", "B"},
                                               {"", "0", "1"},
                                               {"", "S", "M"},
                                               {"", "red", "blue"},
                                               {"", "smallest", "medium"},
                                               {"Disk 1 is the largest.\n", "3", "2"},
                                               {"A, B, C from largest to smallest.\n", "C", "B"}}) {
    EXPECT_EQ(moves(fmt::format("{0}{1}: left -> right\n{2}: left -> middle\n{1}: right -> middle",
                                legend, small, next)),
              "1AC 2AB 1CB")
        << legend << small;
  }
  EXPECT_EQ(moves("Blue is the smallest.\nred: A -> C\nblue: A -> B"), "2AC 1AB");
  EXPECT_EQ(moves("Move the medium disk (disk 1) from A to C"), "???");
}

TEST_F(Read, LabelsMayBeShortenedAndMixed) {
  labels = Labels::parse("A,spare,Ziel", 3);
  EXPECT_EQ(moves("A -> ZIEL\na -> S\nZ -> spare\nB -> A"), ".AC .AB .CB .?A");
  labels = Labels::parse("Первый,Второй,Третий", 3);
  EXPECT_EQ(moves("п -> ТРЕТИЙ"), ".AC");
  labels = Labels::parse("north,near,far", 3);
  EXPECT_EQ(moves("Move disk 1 from N to F"), "1?C");
}

TEST_F(Read, ALogOfPositionsIsItsMoves) {
  EXPECT_EQ(moves("AAA\nAAC\nABC\nCCC"), "1AC 2AB ???");
  EXPECT_EQ(moves("Goal: [[],[],[3,2,1]]\n[[3,2],[],[1]]\n[[3],[2],[1]]"), "1AC 2AB");
  EXPECT_EQ(moves("Start: [[3,2,1],[],[]]\nHalfway: [[],[2,1],[3]]\nAt last: [[],[],[3,2,1]]"), "");
}

}  // namespace
}  // namespace hanoi::read::free
