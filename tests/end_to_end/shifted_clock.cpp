// Preloaded into a program, this moves its date by SHIFT_SECONDS, and makes the clock of its time
// limits run SLOWDOWN times slower.
// libfaketime does the same, but it crashes a program that was built with AddressSanitizer.

#include <sys/syscall.h>
#include <unistd.h>

#include <ctime>

extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const auto result = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  if (result == 0 && clock == CLOCK_REALTIME) time->tv_sec += SHIFT_SECONDS;
  if (result == 0 && clock == CLOCK_BOOTTIME) {
    time->tv_nsec = (time->tv_sec % SLOWDOWN * 1'000'000'000 + time->tv_nsec) / SLOWDOWN;
    time->tv_sec /= SLOWDOWN;
  }
  return result;
}
