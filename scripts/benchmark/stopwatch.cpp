// Usage: stopwatch LIMIT_SECONDS PROGRAM [ARGUMENT...]
// Runs the program, and ends standard error with its seconds on the clock, its seconds of
// processor time and its peak memory in bytes. A script's own start-up and size would blur all
// three.
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace {

#ifdef __APPLE__
constexpr long rss_unit = 1;
#else
constexpr long rss_unit = 1024;
#endif

double in_seconds(timeval time) { return time.tv_sec + (time.tv_usec / 1e6); }

[[noreturn]] void become(char** command, double limit_seconds) {
  const auto microseconds = static_cast<long>(limit_seconds * 1e6);
  itimerval limit = {};
  limit.it_value.tv_sec = microseconds / 1'000'000;
  limit.it_value.tv_usec = microseconds % 1'000'000;
  setitimer(ITIMER_REAL, &limit, nullptr);  // Its signal ends the program.
  execvp(command[0], command);
  std::perror(command[0]);
  _exit(127);
}

}  // namespace

int main(int count, char** words) {
  if (count < 3) return 2;
  const auto started = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) become(words + 2, std::atof(words[1]));
  int status = 0;
  rusage usage = {};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 127;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;
  std::fprintf(stderr, "\n%f %f %ld\n", elapsed.count(),
               in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime), usage.ru_maxrss * rss_unit);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
