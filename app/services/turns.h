#pragma once
#include <chrono>
#include <condition_variable>
#include <mutex>

namespace nibble {

/// A lock that is given in the order in which it was asked for, so that two models can write a token each in turn.
class Turns {
public:
    void lock()
    {
        std::unique_lock guard(m_mutex);
        m_passed.wait(guard, [this, ticket = m_issued++] { return m_serving == ticket; });
    }

    void unlock()
    {
        const std::lock_guard guard(m_mutex);
        ++m_serving;
        m_passed.notify_all();
    }

    /// For the holder: lets whoever waits go first, and returns how many seconds that took.
    double giveWay()
    {
        const auto start = std::chrono::steady_clock::now();
        unlock();
        lock();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_passed;
    std::uint64_t m_issued = 0;
    std::uint64_t m_serving = 0;
};

} // namespace nibble
