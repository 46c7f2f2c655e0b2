// Cuts a text into clauses: at line ends and full stops, around tuples, between the moves that
// share a line, and by the cells of a table.
#pragma once

#include <string_view>
#include <vector>

#include "read/free/moves/clause.hpp"

namespace hanoi::read::free {

// The tokens are those of `text`, with their phrases and positions folded.
Clauses cut(Tokens tokens, std::vector<Shown> positions, std::string_view text,
            const Setting& setting);

}  // namespace hanoi::read::free
