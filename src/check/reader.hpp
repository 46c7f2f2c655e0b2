// The reader that the options ask for. Nothing else knows which of the two that is.
#pragma once

#include <variant>

#include "read/free/reader.hpp"
#include "read/strict/reader.hpp"

namespace hanoi {

// It serves every puzzle with these labels, and never changes.
class Reader {
 public:
  // Throws std::invalid_argument for a bad notation.
  Reader(Labels labels, const CheckOptions& options);

  // Of a whole text, or of its pieces.
  template <class Text>
  [[nodiscard]] read::Reading read(const read::Request& request, const Text& text) const {
    if (const auto* notation = std::get_if<read::strict::Notation>(&way_))
      return read::strict::read(*notation, request, text);
    return read::free::read(std::get<read::free::Hints>(way_), request, text);
  }

  [[nodiscard]] const Labels& labels() const { return labels_; }
  [[nodiscard]] const std::string& notation() const { return notation_; }
  [[nodiscard]] bool has_notation() const { return notation_ != "free"; }
  [[nodiscard]] bool is_strict() const { return way_.index() == 0; }

 private:
  using Way = std::variant<read::strict::Notation, read::free::Hints>;

  static Way way_for(const Labels& labels, const CheckOptions& options);

  Labels labels_;  // the puzzle's
  Way way_;
  std::string notation_ = "free";  // its name
};

}  // namespace hanoi
