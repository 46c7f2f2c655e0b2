// Why a model stopped, as the makers of its interfaces say it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "notation/text.hpp"

namespace hanoi {

enum class Finish : std::uint8_t {
  complete,
  cut_off,  // by a limit, a filter or a refusal
  failed,   // the request did, so there is no answer to grade
};

// Of a finish reason, a stop reason or a status, in any case.
inline Finish finish_of(std::string_view reason) {
  using Words = std::initializer_list<std::string_view>;
  const std::string word = fold_case(reason.substr(reason.rfind('.') + 1));  // FinishReason.SAFETY
  const auto is_among = [&](Words words) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  if (is_among({"length",
                "content_filter",
                "incomplete",
                "max_output_tokens",  // OpenAI
                "max_tokens",
                "model_context_window_exceeded",
                "refusal",
                "pause_turn",  // Anthropic
                "safety",
                "recitation",
                "blocklist",
                "prohibited_content",
                "spii",
                "language",
                "escalation",
                "model_armor",   // Gemini
                "model_length",  // Mistral and Inspect
                "content_filtered",
                "guardrail_intervened",  // Bedrock
                "abort"}))               // vLLM
    return Finish::cut_off;
  return is_among({"error", "errored", "failed", "cancelled", "canceled", "expired", "queued",
                   "in_progress"})
             ? Finish::failed
             : Finish::complete;
}

}  // namespace hanoi
