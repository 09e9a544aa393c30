#include "core/model/findings.h"

#include <algorithm>

namespace nibble {

void Findings::block(Message title, Problem problem, std::vector<Offer> offers)
{
    m_findings.push_back({Severity::Blocker, std::move(title), std::move(problem), std::move(offers)});
}

void Findings::warn(Message title, Problem problem, std::vector<Offer> offers)
{
    m_findings.push_back({Severity::Warning, std::move(title), std::move(problem), std::move(offers)});
}

void Findings::pass(Message title, Message detail)
{
    m_findings.push_back({Severity::Passed, std::move(title), {.cause = std::move(detail)}});
}

bool Findings::require(const Message& title, const std::function<void()>& check, std::vector<Offer> offers)
{
    try {
        check();
        return true;
    } catch (const std::exception& exception) {
        block(title, asError(exception).problem(), std::move(offers));
        return false;
    }
}

int Findings::blockers() const
{
    return static_cast<int>(std::ranges::count(m_findings, Severity::Blocker, &Finding::severity));
}

std::vector<Finding> Findings::sorted() const
{
    std::vector<Finding> ordered;
    for (const Severity severity : {Severity::Blocker, Severity::Warning, Severity::Passed}) {
        for (const Finding& finding : m_findings) {
            if (finding.severity == severity)
                ordered.push_back(finding);
        }
    }
    return ordered;
}

} // namespace nibble
