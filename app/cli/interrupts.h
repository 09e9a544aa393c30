#pragma once
#include <mutex>
#include <thread>

namespace nibble {

/// Turns Ctrl-C, or a request to terminate, into a stop request. A second one ends the program at once.
class Interrupts {
public:
    Interrupts();

    std::stop_token token() const;
    /// After Ctrl-C, starts afresh with a new token. A request to terminate stands.
    void carryOn();

private:
    mutable std::mutex m_mutex;
    std::stop_source m_source;
    std::jthread m_watcher; // a signal handler may not call request_stop() itself
};

} // namespace nibble
