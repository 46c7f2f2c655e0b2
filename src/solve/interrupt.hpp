// A way for a host, such as Python, to stop a long computation.
#pragma once

namespace hanoi {

// Set by the host for the thread that it calls from. It stops the work by throwing.
inline thread_local void (*interrupt_hook)() = nullptr;

// Long loops call this every few milliseconds.
inline void allow_interrupt() {
  if (interrupt_hook != nullptr) interrupt_hook();
}

}  // namespace hanoi
