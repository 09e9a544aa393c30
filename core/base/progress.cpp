#include "core/base/progress.h"

#include "core/base/error.h"

namespace nibble {

Progress::Progress(std::stop_token stop, Listener listener) : m_stop(std::move(stop)), m_listener(std::move(listener))
{
}

void Progress::report(double fraction) const
{
    if (m_listener)
        m_listener(fraction);
    if (stopRequested())
        throw Error({.cause = {NIBBLE_TR("Cancelled.")}});
}

Progress Progress::part(double from, double to) const
{
    if (!m_listener)
        return *this;
    return Progress(m_stop, [listener = m_listener, from, to](double share) { listener(from + share * (to - from)); });
}

} // namespace nibble
