#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <future>
#include <memory>

// The clock and threads. Each platform defines what is declared here.
namespace pegs {

using Seconds = double;
/// Seconds since 1970 began, in UTC.
using Timestamp = std::int64_t;

/// A clock that never runs backwards.
Seconds steady_time();
Timestamp calendar_time();
/// By this computer's time zone.
std::tm local_time(Timestamp time);

/// How many threads this machine runs at once; at least 1.
int core_count();
/// Starts the work on a thread of its own, which the future waits for at its end. Where there is no thread
/// to be had, nothing is started and the future is not valid.
std::future<void> start_thread(std::function<void()> work);

/// Does the work on another thread if it can, and otherwise when the result is asked for.
template <class Work, class Result = std::invoke_result_t<Work>>
std::future<Result> in_background(Work work) {
    const auto task = std::make_shared<std::packaged_task<Result()>>(std::move(work));
    std::future<Result> result = task->get_future();
    std::future<void> thread = start_thread([task] { (*task)(); });
    return std::async(std::launch::deferred,
                      [task, result = std::move(result), thread = std::move(thread)]() mutable {
                          if (!thread.valid()) {
                              (*task)();
                          }
                          return result.get();
                      });
}

} // namespace pegs
