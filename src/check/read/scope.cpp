#include "check/read/scope.hpp"

#include <algorithm>

#include "notation/text.hpp"

namespace hanoi::read {
namespace {

// Calls visit(begin, end, opens) for each <name> and </name>, in any case.
template <class Visit>
void for_each_tag(std::string_view text, std::initializer_list<std::string_view> names,
                  Visit visit) {
  for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
    const bool opens = text.substr(at + 1, 1) != "/";
    const std::string_view rest = text.substr(at + (opens ? 1 : 2));
    for (const std::string_view name : names) {
      const auto same = [](char a, char b) { return a == to_lower(b); };
      if (rest.size() > name.size() && rest[name.size()] == '>' &&
          std::equal(name.begin(), name.end(), rest.begin(), same)) {
        visit(at, at + name.size() + (opens ? 2 : 3), opens);
      }
    }
  }
}

void blank(std::string& text, std::size_t begin, std::size_t end) {
  for (std::size_t i = begin; i < end; ++i) {
    if (text[i] != '\n' && text[i] != '\r') text[i] = ' ';
  }
}

}  // namespace

std::string without_thinking(std::string_view text) {
  std::string result(text);
  std::optional<std::size_t> thinking;
  std::size_t cleared = 0;
  for_each_tag(text, {"think", "thinking"}, [&](std::size_t begin, std::size_t end, bool opens) {
    if (opens) {
      thinking = thinking.value_or(begin);
    } else {
      blank(result, thinking.value_or(cleared), end);
      thinking.reset();
      cleared = end;
    }
  });
  if (thinking) {
    blank(result, *thinking, result.size());
    result[*thinking] = '\f';
  }
  return result;
}

std::optional<std::string> only_answers(std::string_view text) {
  std::string result(text);
  bool opened = false;
  std::size_t done = 0;
  for_each_tag(text, {"answer"}, [&](std::size_t begin, std::size_t end, bool opens) {
    // An answer that is opened again was only the mention of a tag.
    if (!opens && !opened) return;
    blank(result, opens ? done : begin, end);
    result[begin] = '\f';
    opened = opens;
    done = end;
  });
  if (done == 0) return std::nullopt;
  if (!opened) blank(result, done, result.size());
  return result;
}

}  // namespace hanoi::read
