#include "core/quant/scoring.h"

#include <algorithm>
#include <cmath>

namespace nibble {

void Distribution::set(std::span<const float> logits)
{
    m_logits = logits;
    m_best = std::ranges::max_element(logits) - logits.begin();
    m_weights.resize(logits.size());
    const float largest = logits[m_best];
    double total = 0;
    for (std::size_t id = 0; id < logits.size(); ++id)
        total += m_weights[id] = std::exp(logits[id] - largest);
    m_total = total;
}

double Distribution::logTotal() const
{
    return m_logits[m_best] + std::log(m_total);
}

double Distribution::divergenceTo(const Distribution& other) const
{
    double sum = 0;
    for (std::size_t id = 0; id < m_logits.size(); ++id)
        sum += static_cast<double>(m_weights[id]) * (m_logits[id] - other.m_logits[id]);
    return sum / m_total - logTotal() + other.logTotal();
}

void Tally::add(const Distribution& scored, const Distribution* reference, Token next)
{
    ++m_positions;
    m_surprise += scored.surprise(next);
    if (!reference)
        return;
    m_referenceSurprise += reference->surprise(next);
    m_divergence += reference->divergenceTo(scored);
    m_agreements += reference->best() == scored.best();
}

Closeness Tally::closeness() const
{
    return {std::max(m_divergence / m_positions, 0.0), m_agreements / m_positions, std::exp(m_surprise / m_positions)};
}

double Tally::referencePerplexity() const
{
    return std::exp(m_referenceSurprise / m_positions);
}

} // namespace nibble
