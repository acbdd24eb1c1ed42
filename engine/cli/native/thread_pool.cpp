// Threads that start on first use and then wait for work, as engines ask many times a second.
#include <pthread.h>

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "cli/host.hpp"
#include "cli/native/posix.hpp"

namespace life::host {
namespace {

// Waking a sleeping thread takes longer than a small job, so look again for a while first.
void wait_for_change(const std::atomic<unsigned>& value, unsigned old) {
  constexpr int looks = 1000;
  for (int look = 0; look < looks && value == old; ++look) std::this_thread::yield();
  value.wait(old);
}

class ThreadPool {
 public:
  explicit ThreadPool(int threads) : helpers_wanted_(threads - 1) {}
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  ~ThreadPool() {
    job_ = nullptr;
    start_round();
    for (const pthread_t helper : helpers_) pthread_join(helper, nullptr);
  }

  void run(int parts, const std::function<void(int)>& job) {
    if (parts == 1) return job(0);
    if (round_ == 0) start_helpers();
    job_ = &job;
    parts_ = parts;
    next_part_ = 0;
    start_round();
    take_parts();
    for (unsigned busy = busy_; busy != 0; busy = busy_) wait_for_change(busy_, busy);
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  // std::thread cannot choose its stack, and the usual 8 MiB would count against --memory.
  void start_helpers() {
    helpers_.reserve(helpers_wanted_);
    const SignalsHeld only_for_the_main_thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{512} << 10U);
    pthread_t helper{};
    while (helpers_.size() < helpers_wanted_ &&
           pthread_create(&helper, &attributes, help, this) == 0) {
      helpers_.push_back(helper);
    }
    pthread_attr_destroy(&attributes);
  }

  void start_round() {
    busy_ = helpers_.size();
    ++round_;
    round_.notify_all();
  }

  static void* help(void* owner) {
    auto& pool = *static_cast<ThreadPool*>(owner);
    for (unsigned round = 0;; ++round) {
      wait_for_change(pool.round_, round);
      if (pool.job_ == nullptr) return nullptr;
      pool.take_parts();
      if (--pool.busy_ == 0) pool.busy_.notify_all();
    }
  }

  void take_parts() {
    for (int part = next_part_++; part < parts_; part = next_part_++) {
      try {
        (*job_)(part);
      } catch (...) {
        const std::scoped_lock lock(failure_mutex_);
        failure_ = std::current_exception();
      }
    }
  }

  std::size_t helpers_wanted_;
  std::vector<pthread_t> helpers_;
  const std::function<void(int)>* job_ = nullptr;  // Null tells the helpers to end.
  int parts_ = 0;
  std::atomic<int> next_part_ = 0;
  std::atomic<unsigned> round_ = 0;
  std::atomic<unsigned> busy_ = 0;  // Helpers that have not finished this round.
  std::mutex failure_mutex_;
  std::exception_ptr failure_;
};

}  // namespace

ParallelFor make_parallel_for(int threads) {
  return [pool = std::make_shared<ThreadPool>(threads)](
             int parts, const std::function<void(int)>& job) { pool->run(parts, job); };
}

}  // namespace life::host
