#pragma once
#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

namespace nibble {

/// Lasting threads that share numbered tasks. They spin briefly between calls, then sleep. One caller at a time.
class ThreadPool {
public:
    /// `threads` counts the caller, which works too.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    int threads() const { return static_cast<int>(m_workers.size()) + 1; }

    /// Calls `task(index, thread)` for each index below `count` and returns when all are done. Never allocates.
    /// A task must not throw or call run().
    template <typename Task>
    void run(int count, const Task& task)
    {
        dispatch(count, &task,
                 [](const void* erased, int index, int thread) { (*static_cast<const Task*>(erased))(index, thread); });
    }

private:
    using Call = void (*)(const void*, int, int);

    void dispatch(int count, const void* task, Call call);
    void takeTasks(int thread);
    void serve(int thread);

    const void* m_task = nullptr;
    Call m_call = nullptr;
    int m_count = 0;
    alignas(64) std::atomic<int> m_unclaimed = 0;
    alignas(64) std::atomic<int> m_unfinished = 0;
    alignas(64) std::atomic<std::uint32_t> m_round = 0;
    std::atomic<bool> m_closing = false;
    std::vector<std::jthread> m_workers;
};

} // namespace nibble
