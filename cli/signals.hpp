// Tidying up before a signal ends the program.
#pragma once

#include <algorithm>
#include <array>
#include <csignal>

namespace hanoi::cli {

// Replaces one handler by another, for every signal that would end the program. So one that the
// parent ignores, as nohup does, stays ignored.
inline void handle_ending_signals(void (*old)(int), void (*handler)(int)) {
  constexpr std::array harmless{SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH};
  for (int signal = 1; signal < NSIG; ++signal) {
    struct sigaction now{};
    if (std::count(harmless.begin(), harmless.end(), signal) == 0 &&
        sigaction(signal, nullptr, &now) == 0 && now.sa_handler == old)
      std::signal(signal, handler);
  }
}

}  // namespace hanoi::cli
