#pragma once
#include "core/base/token.h"
#include "core/quant/report.h"

namespace nibble {

/// One position's softmax.
class Distribution {
public:
    /// Borrows `logits`.
    void set(std::span<const float> logits);

    std::size_t best() const { return m_best; }
    double surprise(Token token) const { return logTotal() - m_logits[token]; }
    double divergenceTo(const Distribution& other) const;

private:
    double logTotal() const;

    std::span<const float> m_logits;
    std::vector<float> m_weights;
    std::size_t m_best = 0;
    double m_total = 0;
};

/// Sums a model's scores over positions.
class Tally {
public:
    /// `reference` may be null, which leaves only the perplexity meaningful.
    void add(const Distribution& scored, const Distribution* reference, Token next);

    int positions() const { return m_positions; }
    Closeness closeness() const;
    double referencePerplexity() const;

private:
    int m_positions = 0;
    double m_surprise = 0;
    double m_referenceSurprise = 0;
    double m_divergence = 0;
    double m_agreements = 0;
};

} // namespace nibble
