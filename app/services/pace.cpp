#include "app/services/pace.h"

#include <algorithm>

namespace nibble {

void Pace::note(double seconds, double done, double total)
{
    if (total != m_total || (!m_marks.empty() && done < m_marks.back().done))
        m_marks.clear();
    m_total = total;
    m_marks.push_back({seconds, done});
    while (m_marks.size() > 2 && m_marks[1].seconds <= seconds / 2)
        m_marks.pop_front();
}

double Pace::perSecond() const
{
    if (m_marks.empty() || m_marks.back().seconds <= m_marks.front().seconds)
        return 0;
    return (m_marks.back().done - m_marks.front().done) / (m_marks.back().seconds - m_marks.front().seconds);
}

double Pace::secondsLeft() const
{
    return perSecond() > 0 ? std::max(0.0, m_total - m_marks.back().done) / perSecond() : -1;
}

} // namespace nibble
