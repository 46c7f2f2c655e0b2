// The project's conventions for JSON.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "hanoi/number.hpp"
#include "notation/format.hpp"

namespace hanoi {

using Json = nlohmann::ordered_json;

inline void to_json(Json& json, const Number& number) {
  if (const auto small = number.to_uint64(); small && *small <= largest_json_number) {
    json = *small;
  } else {
    json = number.to_string();
  }
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// On one line. Bytes that are not UTF-8 become U+FFFD.
inline std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hanoi
