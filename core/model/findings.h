#pragma once
#include "core/model/finding.h"

namespace nibble {

/// Collects the findings on one model, so that the user sees them all at once.
class Findings {
public:
    void block(Message title, Problem problem, std::vector<Offer> offers = {});
    void warn(Message title, Problem problem, std::vector<Offer> offers = {});
    void pass(Message title, Message detail);

    /// Runs `check`. What it throws becomes a blocker, and the result is false.
    bool require(const Message& title, const std::function<void()>& check, std::vector<Offer> offers = {});

    int blockers() const;
    /// Blockers, then warnings, then passed checks.
    std::vector<Finding> sorted() const;

private:
    std::vector<Finding> m_findings;
};

} // namespace nibble
