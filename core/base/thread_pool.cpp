#include "core/base/thread_pool.h"

#include <chrono>

namespace nibble {
namespace {

/// Longer than the gaps within a reply, where waking a sleeper would cost more than the work.
constexpr std::chrono::microseconds spinTime{500};

/// Returns false if `done` still does not hold after spinTime.
template <typename Condition>
bool spinUntil(const Condition& done)
{
    const auto deadline = std::chrono::steady_clock::now() + spinTime;
    do {
        for (int spin = 0; spin < 256; ++spin) {
            if (done())
                return true;
#if defined(__x86_64__)
            __builtin_ia32_pause();
#endif
        }
        std::this_thread::yield(); // the thread being waited for may need this core
    } while (std::chrono::steady_clock::now() < deadline);
    return false;
}

} // namespace

ThreadPool::ThreadPool(int threads)
{
    for (int thread = 1; thread < threads; ++thread)
        m_workers.emplace_back([this, thread] { serve(thread); });
}

ThreadPool::~ThreadPool()
{
    m_closing = true;
    ++m_round;
    m_round.notify_all();
}

void ThreadPool::dispatch(int count, const void* task, Call call)
{
    if (count <= 1 || m_workers.empty()) {
        for (int index = 0; index < count; ++index)
            call(task, index, 0);
        return;
    }
    m_task = task;
    m_call = call;
    m_count = count;
    m_unfinished = count;
    m_unclaimed = count;
    ++m_round;
    m_round.notify_all();
    takeTasks(0);
    // Waits for the tasks and not for the workers, so one that is slow to wake holds nobody up.
    if (!spinUntil([this] { return m_unfinished == 0; }))
        while (const int unfinished = m_unfinished)
            m_unfinished.wait(unfinished);
}

void ThreadPool::takeTasks(int thread)
{
    int unclaimed = m_unclaimed;
    while (unclaimed > 0) {
        if (!m_unclaimed.compare_exchange_weak(unclaimed, unclaimed - 1))
            continue;
        // A claimed task keeps its round open, so the plain members cannot change under it.
        m_call(m_task, m_count - unclaimed, thread);
        if (--m_unfinished == 0)
            m_unfinished.notify_one();
        unclaimed = m_unclaimed;
    }
}

void ThreadPool::serve(int thread)
{
    for (std::uint32_t seen = 0;;) {
        if (!spinUntil([&] { return m_round != seen; }))
            m_round.wait(seen);
        seen = m_round;
        if (m_closing)
            return;
        takeTasks(thread);
    }
}

} // namespace nibble
