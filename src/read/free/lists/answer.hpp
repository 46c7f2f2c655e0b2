// A text that has been read, and the means to replay any of its attempts.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "read/free/lists/stages.hpp"

namespace hanoi::read::free {

class Answer {
 public:
  // The arguments must outlive this object.
  Answer(std::string_view text, const Setting& setting, const Request& request);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] const Setting& setting() const { return setting_; }
  [[nodiscard]] const Request& request() const { return *request_; }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  [[nodiscard]] const std::vector<List>& lists() const { return findings_.lists; }
  [[nodiscard]] const Standing& standing(const List& list) const {
    return choice_.standings[static_cast<std::size_t>(&list - lists().data())];
  }
  [[nodiscard]] const List& counted() const { return lists()[choice_.counted]; }
  [[nodiscard]] Naming naming(const List& list) const;

  // Plays steps, and checks the positions that are claimed among them.
  void play(std::span<const Step> steps, const Naming& naming, Replay& replay,
            std::span<const List::Claimed> claimed = {}) const;

  // The same from the start, as the request wants it.
  [[nodiscard]] Attempt replay(const List& list, const Naming& naming) const;

  [[nodiscard]] std::vector<Report::Attempt> list_attempts() const;

 private:
  void keep_the_last_move();
  [[nodiscard]] std::string_view line_of(Span span) const;
  [[nodiscard]] bool is_in_notation(const Step& step) const;
  [[nodiscard]] Claim claim(const Step& step, const Naming& naming) const;
  [[nodiscard]] Source source(const Step& step) const;

  std::string_view text_;
  Setting setting_;
  const Request* request_;
  Findings findings_;
  Choice choice_;
};

// The warnings on the list that counts, whose replay had this outcome.
std::vector<Warning> weigh_doubts(const Answer& answer, const Naming& naming,
                                  const Outcome& outcome, bool in_a_format);

// How each line was read, and by which rules.
std::vector<Remark> remarks_on(const Answer& answer);

}  // namespace hanoi::read::free
