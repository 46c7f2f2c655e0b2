// A way for a host, such as Python, to follow a long computation and to stop it.
#pragma once

#include <cstdint>

namespace hanoi {

enum class Work : std::uint8_t { reading, beginning_search, searching, searched };

// Set by the host for the thread that it calls from. It stops the work by throwing.
inline thread_local void (*interrupt_hook)(Work) = nullptr;

// Long loops call this every few milliseconds.
inline void allow_interrupt(Work work = Work::reading) {
  if (interrupt_hook != nullptr) interrupt_hook(work);
}

// Calls search_on() until it says that it is done.
template <class SearchOn>
void search_to_the_end(SearchOn search_on) {
  if (search_on()) return;
  allow_interrupt(Work::beginning_search);
  while (!search_on()) allow_interrupt(Work::searching);
  allow_interrupt(Work::searched);
}

}  // namespace hanoi
