#include "app/cli/interrupts.h"

#include <atomic>
#include <csignal>

namespace nibble {
namespace {

std::atomic<int> caughtSignal = 0;

void noteSignal(int number)
{
    caughtSignal = number;
    std::signal(number, SIG_DFL);
}

} // namespace

Interrupts::Interrupts()
    : m_watcher([this](const std::stop_token& closing) {
          while (!closing.stop_requested()) {
              std::this_thread::sleep_for(std::chrono::milliseconds(10));
              const std::lock_guard lock(m_mutex);
              if (caughtSignal != 0)
                  m_source.request_stop();
          }
      })
{
    std::signal(SIGINT, noteSignal);
    std::signal(SIGTERM, noteSignal);
}

std::stop_token Interrupts::token() const
{
    const std::lock_guard lock(m_mutex);
    return m_source.get_token();
}

void Interrupts::carryOn()
{
    const std::lock_guard lock(m_mutex);
    if (int expected = SIGINT; caughtSignal.compare_exchange_strong(expected, 0)) {
        m_source = {};
        std::signal(SIGINT, noteSignal);
    }
}

} // namespace nibble
