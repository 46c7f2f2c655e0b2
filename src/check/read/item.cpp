#include "check/read/item.hpp"

#include <algorithm>

namespace hanoi::read {

Name name_of(const Token& token) {
  const auto value = static_cast<std::int16_t>(std::clamp(token.value, -1, INT16_MAX + 0));
  if (token.is(Kind::number)) return {Name::Type::number, value};
  if (token.is(Kind::letter)) return {Name::Type::letter, value};
  if (token.is(Kind::label) || token.is(Word::place)) return {Name::Type::index, value};
  if (token.is(Word::side)) return {Name::Type::side, value};
  if (token.is(Word::role)) return {Name::Type::role, value};
  return {};
}

Item Item::at(Tokens tokens, Type type, Shape shape) {
  Item item;
  item.stand_at(tokens);
  item.type = type;
  item.shape = shape;
  return item;
}

void Item::stand_at(Tokens tokens) {
  offset = tokens[0].offset;
  line = tokens[0].line;
  size = static_cast<std::uint16_t>(
      std::min<std::uint32_t>(tokens.back().offset + tokens.back().size - offset, UINT16_MAX));
}

}  // namespace hanoi::read
