#include "check/read/vocabulary.hpp"

#include <array>
#include <unordered_map>

#include "notation/text.hpp"

namespace hanoi::read {
namespace {

struct Entry {
  Word word;
  std::string_view spellings;  // a comma starts the next value
};

// Other languages are read without these, by the order of the disk and the pegs. A few of their
// words are here so that a disk or a peg that does not exist is still seen as one.
constexpr std::array entries{
    Entry{Word::disk, "disk disc ring plate piece scheibe disque disco schijf dysk krążek диск"},
    Entry{Word::peg,
          "peg rod pole post pillar pin tower stack column needle spindle stick stab turm tige "
          "tour piquet torre poste varilla стержень стержня"},
    Entry{Word::from, "from off von vom de da desde van с со из 从"},
    Entry{Word::to, "to onto on into nach auf zu zum à vers al para hacia naar на 到 移到 移动到"},
    Entry{Word::step, "step turn schritt zug étape paso шаг"},
    Entry{Word::move, "move mv"},
    Entry{Word::verb, "take put place transfer shift bring lift pick drop carry slide moving"},
    Entry{Word::filler,
          "the top topmost then next finally lastly last now we you up it over back again number "
          "no nr id size of"},
    Entry{Word::answer, "answer solution output"},
    Entry{Word::total, "total cost"},
    Entry{Word::side, "left leftmost,middle mid center centre central,right rightmost"},
    Entry{Word::role,
          "source src start origin initial,"
          "auxiliary aux helper spare temp temporary intermediate buffer,"
          "destination dest dst target goal end"},
    Entry{Word::ordinal, "first,second,third,fourth,fifth,sixth"},
    Entry{Word::cardinal, "zero,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve"},
    Entry{Word::size,
          "smallest,largest biggest,small little,medium,large big,smaller,larger bigger"},
    Entry{Word::many,
          "disks discs rings plates all entire whole pegs rods towers steps subtower recursively "
          "both every each scheiben disques discos диски дисков"},
    Entry{Word::hedge,
          "not cannot can't don't never would could can should must need needs want if unless "
          "example instance means note only once try trying why instead requires illegal invalid "
          "wrong task problem puzzle numbered"},
    Entry{Word::state, "is are was has have holds contains and or empty with"},
    Entry{Word::english, "this that these which in for at as by moves uses using between than"},
    Entry{Word::code,
          "def return yield print printf println puts echo cout console import elif assert"},
};

}  // namespace

Meaning meaning_of(std::string_view word) {
  static const auto meanings = [] {
    std::unordered_map<std::string_view, Meaning> map;
    for (const Entry& entry : entries) {
      int value = 0;
      for (const std::string_view group : split(entry.spellings, ',')) {
        for (const std::string_view spelling : split(group, ' '))
          map[spelling] = {entry.word, value};
        ++value;
      }
    }
    return map;
  }();
  const auto found = meanings.find(word);
  return found == meanings.end() ? Meaning{} : found->second;
}

}  // namespace hanoi::read
