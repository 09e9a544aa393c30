#pragma once
#include <deque>

namespace nibble {

/// Estimates time left from the later half of the work so far, so that a slow start or a resumed part soon stops
/// counting.
class Pace {
public:
    /// `done` of `total`, in any unit, after `seconds` of work.
    void note(double seconds, double done, double total = 1);

    double perSecond() const;
    /// Negative while it cannot be told.
    double secondsLeft() const;

private:
    struct Mark {
        double seconds = 0;
        double done = 0;
    };

    std::deque<Mark> m_marks;
    double m_total = 1;
};

} // namespace nibble
