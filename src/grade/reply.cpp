#include "grade/reply.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <stdexcept>

#include "check/finish_reason.hpp"
#include "grade/row.hpp"
#include "notation/text.hpp"

namespace hanoi {
namespace {

using Names = std::initializer_list<std::string_view>;

enum class Part : std::uint8_t { text, thinking, call, refusal, ending };

// Where a part is kept, as a path. A block must have the type, if one is named.
struct Keeping {
  Part part;
  std::string_view path;
  std::string_view type = {};
};

// clang-format off
constexpr std::array message_parts{
  Keeping{Part::thinking, "reasoning_content"},                    // DeepSeek, vLLM
  Keeping{Part::thinking, "reasoning"},                            // OpenRouter
  Keeping{Part::thinking, "thinking"},                             // Ollama
  Keeping{Part::thinking, "additional_kwargs.reasoning_content"},  // LangChain
  Keeping{Part::thinking, "additional_kwargs.reasoning"},
  Keeping{Part::text,     "content"},
  Keeping{Part::text,     "value"},                                // ShareGPT
  Keeping{Part::text,     "parts"},                                // Gemini
  Keeping{Part::text,     "text"},
  Keeping{Part::call,     "tool_calls"},                           // OpenAI's chat, and its like
  Keeping{Part::call,     "function_call"},
  Keeping{Part::refusal,  "refusal"},
  Keeping{Part::ending,   "status"},                               // OpenAI's Responses
  Keeping{Part::ending,   "stop_reason"},                          // Anthropic
  Keeping{Part::ending,   "finish_reason"},                        // Gemini's candidates
  Keeping{Part::ending,   "finishReason"},
  Keeping{Part::ending,   "response_metadata.finish_reason"},      // LangChain
  Keeping{Part::ending,   "response_metadata.stop_reason"},
  Keeping{Part::ending,   "response_metadata.done_reason"},
};

// The first that a block has counts.
constexpr std::array block_parts{
  Keeping{Part::text,     "text", "text"},
  Keeping{Part::text,     "text", "output_text"},
  Keeping{Part::thinking, "", "thinking"},
  Keeping{Part::thinking, "", "reasoning"},
  Keeping{Part::thinking, "", "redacted_thinking"},
  Keeping{Part::thinking, "", "reasoning_text"},
  Keeping{Part::thinking, "", "summary_text"},
  Keeping{Part::refusal,  "refusal", "refusal"},
  Keeping{Part::call,     "", "tool_use"},          // Anthropic
  Keeping{Part::call,     "", "function_call"},     // OpenAI's Responses
  Keeping{Part::call,     "", "custom_tool_call"},
  Keeping{Part::call,     "functionCall"},          // Gemini, whose blocks have no type
  Keeping{Part::call,     "function_call"},
};
// clang-format on

// The first of these paths that has a value.
std::optional<JsonValue> first_of(JsonValue object, Names paths) {
  for (const std::string_view path : paths) {
    if (const auto value = follow(object, path); value && !value->is_missing()) return value;
  }
  return std::nullopt;
}

bool says(std::optional<JsonValue> value, Names names) {
  return value && std::find(names.begin(), names.end(), fold_case(value->text())) != names.end();
}

template <class Holds>
bool any_part(JsonValue value, Holds holds) {
  const std::vector<JsonValue> parts = value.parts();
  return std::any_of(parts.begin(), parts.end(), holds);
}

// ShareGPT's messages have "from" and "value", and LangChain's a "type".
std::optional<JsonValue> role_of(JsonValue message) {
  const auto type = message.find("type");
  if (says(type, {"human", "ai", "aimessagechunk", "system", "tool"})) return type;
  return message.find(message.find("value") && !message.find("to") ? "from" : "role");
}

// Besides these, all the keys of one of Gemini's text blocks are null.
bool is_bare_text(JsonValue block) {
  const std::vector<JsonValue> parts = block.parts();
  for (std::size_t i = 0; block.is_object() && i < parts.size(); i += 2) {
    if (!parts[i + 1].is_missing() &&
        !says(parts[i], {"text", "thought", "thoughtsignature", "thought_signature"}))
      return false;
  }
  return block.find("text").has_value();
}

// What a block is, and where it has that.
std::optional<std::pair<Part, JsonValue>> part_in(JsonValue block) {
  const auto type = first_of(block, {"type"});
  if (const auto text = first_of(block, {"text"}); text && says(block.find("thought"), {"true"}))
    return {{Part::thinking, *text}};
  for (const Keeping& kept : block_parts) {
    if (!kept.type.empty() && !says(type, {kept.type})) continue;
    if (const auto value = kept.path.empty() ? block : first_of(block, {kept.path}))
      return {{kept.part, *value}};
  }
  return std::nullopt;
}

bool is_block(JsonValue value) { return part_in(value) || is_bare_text(value); }

void refuse_if_foreign(JsonValue value) {
  if (value.type() != JsonDocument::Type::foreign) return;
  throw std::invalid_argument(fmt::format(
      "the answer holds the object {}, which has no model_dump(): give its text, or a dictionary",
      printable(shortened(value.text(), 60))));
}

class Listener {
 public:
  Reply reply;

  void hear_chat(JsonValue chat) {
    for (const JsonValue item : chat.parts()) {
      refuse_if_foreign(item);
      if (role_of(item)) {
        hear_message(item);
      } else if (is_block(item)) {  // in OpenAI's Responses, they stand between the messages
        if (!models_turn_) begin_turn();
        hear_block(item);
      } else {
        models_turn_ = false;
      }
    }
  }

  void hear_message(JsonValue message) {
    if (const auto role = role_of(message);
        role && !says(role, {"assistant", "gpt", "model", "ai", "aimessagechunk"})) {
      models_turn_ = false;
      return;
    }
    if (!models_turn_ || has_message_) begin_turn();
    has_message_ = !says(message.find("channel"), {"analysis"});
    const auto inner = first_of(message, {"data"});  // as LangChain stores a message
    hear_parts(inner && inner->is_object() ? *inner : message);
  }

  void hear_content(JsonValue content) {
    refuse_if_foreign(content);
    if (reply.turns.empty()) begin_turn();
    const auto is_content = [](JsonValue part) {
      return is_block(part) || part.find("type") || part.type() == JsonDocument::Type::foreign;
    };
    if (content.is_string() || is_block(content)) return hear_block(content);
    if (content.find("parts")) return hear_parts(content);  // one of Gemini's candidates
    const bool are_blocks =
        content.is_array() && (any_part(content, is_content) || content.parts().size() < 2);
    const bool are_lines =
        content.is_array() && !any_part(content, [](JsonValue part) { return !part.is_string(); });
    if (!are_blocks && !are_lines) return add_text(content.without_escapes(), true);
    for (const JsonValue block : content.parts()) hear_block(block);
  }

  void begin_turn() {
    reply.turns.emplace_back();
    reply.thinking.clear();
    reply.finish_reason.reset();
    models_turn_ = true;
    has_message_ = false;
  }

  Reply finish() && {
    reply.answers =
        models_turn_ && !(trim(reply.text()).empty() && reply.turns.back().calls.empty());
    return std::move(reply);
  }

 private:
  void hear_parts(JsonValue message) {
    bool said = false;
    bool thought = false;
    for (const Keeping& kept : message_parts) {
      const auto value = first_of(message, {kept.path});
      // Some servers give one thing under two keys.
      if (!value || (kept.part == Part::text && std::exchange(said, true)) ||
          (kept.part == Part::thinking && std::exchange(thought, true)))
        continue;
      if (kept.part == Part::text && has_message_) {
        hear_content(*value);
      } else if (kept.part != Part::call || reply.turns.back().calls.empty()) {
        hear(kept.part == Part::text ? Part::thinking : kept.part, *value);
      }
    }
  }

  void hear_block(JsonValue block) {
    refuse_if_foreign(block);
    if (block.is_string()) return add_text(block.text(), true);
    if (const auto part = part_in(block)) return hear(part->first, part->second);
    const auto type = first_of(block, {"type"});
    const auto text = first_of(block, {"text", "content", "value"});
    if (!type && text) return hear(Part::text, *text);
    if (block.is_array() || (!type && (block.find("to") || block.find("from"))))
      return add_text('[' + block.without_escapes() + ']', true);
    follows_text_ = false;
    if (text && !text->is_array()) reply.unread = type->text();
  }

  void hear(Part part, JsonValue value) {
    refuse_if_foreign(value);
    if (part == Part::text)
      return add_text(first_of(value, {"value"}).value_or(value).spelled(), false);
    follows_text_ = false;
    if (part == Part::thinking) add_thinking(value, 0);
    if (part == Part::refusal && !value.text().empty()) reply.finish_reason = "refusal";
    if (part == Part::ending && finish_of(value.text()) != Finish::complete)
      reply.finish_reason = value.text();
    if (part != Part::call) return;
    for (const JsonValue call : value.is_array() ? value.parts() : std::vector{value})
      add_call(call);
  }

  // Makers cut one text into blocks anywhere, so they are joined as they are. But two names never
  // run together.
  void add_text(std::string_view more, bool own_line) {
    std::string& text = reply.turns.back().text;
    if (more.empty()) return;
    const bool names_meet =
        !text.empty() && (is_letter_or_digit(text.back()) || text.back() == '.') &&
        is_letter_or_digit(more.front()) && (is_digit(more.front()) || more.front() < 'a');
    if (!text.empty() && (own_line || names_meet || !follows_text_)) text += '\n';
    text += more;
    follows_text_ = !own_line;
  }

  void add_thinking(JsonValue value, int depth) {
    constexpr int deepest = 4;  // Mistral's block has a list of blocks
    if (value.is_string())
      reply.thinking.append(reply.thinking.empty() ? "" : "\n").append(value.text());
    if (depth == deepest) return;
    for (const JsonValue part : value.is_array() ? value.parts() : std::vector<JsonValue>())
      add_thinking(part, depth + 1);
    // A summary says again what the thinking says.
    const std::size_t size = reply.thinking.size();
    for (const std::string_view key : {"thinking", "reasoning", "text", "content", "summary"}) {
      if (const auto inner = value.find(key); inner && reply.thinking.size() == size)
        add_thinking(*inner, depth + 1);
    }
  }

  // Arguments may be a string that holds JSON.
  void add_call(JsonValue call) {
    refuse_if_foreign(call);
    const auto given =
        first_of(call, {"function.arguments", "custom.input", "arguments", "args", "input"});
    const auto inner =
        given && given->is_string() ? JsonDocument::parse(given->text()) : std::nullopt;
    const auto tool = first_of(call, {"function.name", "custom.name", "name"});
    reply.turns.back().calls.push_back(
        {std::string(tool ? tool->text() : ""), inner ? inner->root().without_escapes()
                                                : given && !given->is_string()
                                                    ? given->without_escapes()
                                                    : std::string(given ? given->text() : "")});
  }

  bool models_turn_ = false;   // nobody else has spoken since the last turn began
  bool has_message_ = false;   // of that turn, and not only its thinking
  bool follows_text_ = false;  // the last block was text
};

// Objects that hold messages, as "choices" does, are no moves.
bool holds_a_message(JsonValue value) {
  return value.is_object() && any_part(value, [](JsonValue member) {
           return role_of(member) && (member.find("content") || member.find("parts"));
         });
}

}  // namespace

std::optional<Reply> reply_in(JsonValue value) {
  refuse_if_foreign(value);
  Listener listener;
  const auto is_item = [](JsonValue part) {
    return role_of(part) || says(part.find("type"), {"function_call_output"});
  };
  if (value.is_object()) {
    if (!role_of(value) && !value.find("content")) return std::nullopt;
    listener.hear_message(value);
  } else if (!value.is_array() && !value.is_string()) {
    if (!value.is_missing()) return std::nullopt;
  } else if (any_part(value, is_item)) {
    listener.hear_chat(value);
  } else if (any_part(value, holds_a_message)) {
    return std::nullopt;
  } else if (value.is_string() || any_part(value, is_block) ||
             (value.parts().size() == 1 && value.parts()[0].is_string())) {
    listener.hear_content(value);
  } else if (!value.parts().empty()) {
    for (const JsonValue part : value.parts()) refuse_if_foreign(part);
    listener.begin_turn();
    listener.reply.turns.back().text = value.without_escapes();
  }
  return std::move(listener).finish();
}

std::string_view last_words(JsonValue value) {
  for (const std::string_view key : {"content", "text"}) {
    if (const std::vector<JsonValue> parts = value.parts(); value.is_array() && !parts.empty())
      value = parts.back();
    value = value.find(key).value_or(value);
  }
  return value.text();
}

}  // namespace hanoi
