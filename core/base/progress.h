#pragma once
#include <functional>
#include <stop_token>

namespace nibble {

/// How long work reports and is stopped. The default one reports nowhere and never stops.
class Progress {
public:
    /// Gets the share done, 0 to 1, on the working thread. It may block, which pauses the work.
    using Listener = std::function<void(double)>;

    Progress() = default;
    explicit Progress(std::stop_token stop, Listener listener = {});

    /// Throws an Error once a stop is requested, so that the caller's cleanup runs.
    void report(double fraction) const;
    bool stopRequested() const { return m_stop.stop_requested(); }

    /// For a step whose own 0 to 1 covers `from` to `to` of this one.
    Progress part(double from, double to) const;
    /// Stops with this one, and reports nowhere.
    Progress silent() const { return Progress(m_stop); }

private:
    std::stop_token m_stop;
    Listener m_listener;
};

} // namespace nibble
