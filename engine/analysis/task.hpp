// A coroutine that can rest between slices, so that a long analysis reads from top to bottom.
// A task starts when it is first awaited or advanced. Destroying it cancels it.
//
// GCC 12 miscompiles braced temporaries within a `co_await` expression: name them first.
#pragma once

#include <coroutine>
#include <new>
#include <optional>
#include <utility>

namespace life::analysis {

struct Nothing {};

class TaskFrame {
 public:
  // Runs until it rests or ends, and says whether it has ended.
  bool advance() {
    if (child_ != nullptr && !child_->advance()) return false;
    child_ = nullptr;
    handle_.resume();
    return handle_.done();
  }
  void wait_for(TaskFrame& child) { child_ = &child; }

  static std::suspend_always initial_suspend() noexcept { return {}; }
  static std::suspend_always final_suspend() noexcept { return {}; }
  static void unhandled_exception() {}  // It can only be std::bad_alloc; `take` throws it again.

 protected:
  void attach(std::coroutine_handle<> handle) { handle_ = handle; }

 private:
  std::coroutine_handle<> handle_;
  TaskFrame* child_ = nullptr;
};

template <class T = Nothing>
class [[nodiscard]] Task {
 public:
  struct promise_type : TaskFrame {  // NOLINT(*-identifier-naming): the language names it.
    std::optional<T> value;

    Task get_return_object() {
      const auto handle = std::coroutine_handle<promise_type>::from_promise(*this);
      attach(handle);
      return Task{handle};
    }
    void return_value(T result) { value = std::move(result); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool advance() { return handle_.promise().advance(); }
  T take() {
    std::optional<T>& value = handle_.promise().value;
    if (!value) throw std::bad_alloc{};
    return std::move(*value);
  }

  bool await_ready() { return advance(); }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> parent) {
    parent.promise().wait_for(handle_.promise());
  }
  T await_resume() { return take(); }

 private:
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace life::analysis
