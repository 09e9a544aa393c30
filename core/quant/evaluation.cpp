#include "core/quant/evaluation.h"

#include "core/base/unicode.h"
#include "core/quant/text_windows.h"

#include <algorithm>
#include <cmath>

namespace nibble {
namespace {

constexpr int defaultWindows = 16;
constexpr int defaultContext = 512;
constexpr int positionsAtOnce = 132; // their logits are the largest buffer

/// One position's softmax.
class Distribution {
public:
    void set(std::span<const float> logits)
    {
        m_logits = logits;
        m_best = std::ranges::max_element(logits) - logits.begin();
        m_weights.resize(logits.size());
        m_total = 0;
        for (std::size_t id = 0; id < logits.size(); ++id)
            m_total += m_weights[id] = std::exp(logits[id] - logits[m_best]);
    }

    std::size_t best() const { return m_best; }
    double surprise(Token token) const { return logTotal() - m_logits[token]; }

    double divergenceTo(const Distribution& other) const
    {
        double sum = 0;
        for (std::size_t id = 0; id < m_logits.size(); ++id)
            sum += static_cast<double>(m_weights[id]) * (m_logits[id] - other.m_logits[id]);
        return sum / m_total - logTotal() + other.logTotal();
    }

private:
    double logTotal() const { return m_logits[m_best] + std::log(m_total); }

    std::span<const float> m_logits;
    std::vector<float> m_weights;
    std::size_t m_best = 0;
    double m_total = 0;
};

struct Sums {
    double surprise = 0;
    double referenceSurprise = 0;
    double kl = 0;
    double agreements = 0;
};

void scoreWindow(std::span<const Token> window, Model& model, Model* reference, Sums& sums, const Progress& progress)
{
    const std::size_t vocabulary = model.config().vocabulary;
    const int positions = static_cast<int>(window.size()) - 1;
    Distribution scored, expected;
    for (int first = 0; first < positions; first += positionsAtOnce) {
        const int count = std::min(positionsAtOnce, positions - first);
        const Progress share =
            progress.part(static_cast<double>(first) / positions, static_cast<double>(first + count) / positions);
        const auto logitsOf = [&](Model& which, const Progress& part) {
            which.truncate(first);
            return which.step(std::array{SequenceInput{.tokens = window.subspan(first, count), .outputs = count}},
                              part);
        };
        const auto logits = logitsOf(model, share.part(0, 0.5));
        const auto referenceLogits = reference ? logitsOf(*reference, share.part(0.5, 1)) : std::span<const float>();
        for (int index = 0; index < count; ++index) {
            const Token next = window[first + index + 1];
            scored.set(logits.subspan(index * vocabulary, vocabulary));
            sums.surprise += scored.surprise(next);
            if (!reference)
                continue;
            expected.set(referenceLogits.subspan(index * vocabulary, vocabulary));
            sums.referenceSurprise += expected.surprise(next);
            sums.kl += expected.divergenceTo(scored);
            sums.agreements += expected.best() == scored.best();
        }
    }
}

Sequences readWindows(const Checkpoint& model, const Checkpoint* reference, const EvaluationSettings& settings)
{
    const int limit = std::min(model.config.maxContext, (reference ? *reference : model).config.maxContext);
    const int context = settings.context != 0 ? settings.context : std::min(defaultContext, limit);
    if (context < 2 || context > limit)
        throw Error({.cause = {NIBBLE_TR("This model cannot be scored on windows of %1 tokens."), context},
                     .remedy = {NIBBLE_TR("Choose a context from 2 to %1."), limit}});
    const std::string text = readTextFile(settings.text);
    const std::vector<Token> tokens = model.tokenizer->encode(text);
    if (reference &&
        (reference->config.vocabulary != model.config.vocabulary || reference->tokenizer->encode(text) != tokens))
        throw Error({.file = reference->folder,
                     .cause = NIBBLE_TR("The two models have different vocabularies, so they cannot be compared."),
                     .remedy = NIBBLE_TR("Use the model's own original as the reference.")});
    Sequences windows = spacedWindows(tokens, context, settings.windows > 0 ? settings.windows : defaultWindows);
    if (const std::int64_t wanted = std::max(settings.windows, 1); std::ssize(windows) < wanted)
        throw Error({.file = settings.text,
                     .cause = {NIBBLE_TR("It holds %1 tokens, and %2 are needed."), tokens.size(), wanted * context},
                     .remedy = NIBBLE_TR("Choose a longer text, fewer windows or a shorter context.")});
    return windows;
}

} // namespace

Evaluation evaluate(const Checkpoint& model, const Checkpoint* reference, const EvaluationSettings& settings,
                    const ModelLoader& load, const Progress& progress)
{
    model.requireUsable();
    if (reference)
        reference->requireUsable();
    const Sequences windows = readWindows(model, reference, settings);
    const int context = static_cast<int>(windows.front().size()), count = static_cast<int>(windows.size());
    const LoadOptions options{.context = context, .outputs = positionsAtOnce, .exactHead = true};
    const std::unique_ptr<Model> scored = load(model.config, *model.tensors, options, progress.part(0, 0.02));
    const std::unique_ptr<Model> expected =
        reference ? load(reference->config, *reference->tensors, options, progress.part(0.02, 0.04)) : nullptr;

    Sums sums;
    for (int index = 0; index < count; ++index)
        scoreWindow(windows[index], *scored, expected.get(), sums,
                    progress.part(0.04, 1).part(static_cast<double>(index) / count, (index + 1.0) / count));
    const int tokens = count * (context - 1);
    Evaluation result{.perplexity = std::exp(sums.surprise / tokens), .windows = count, .tokens = tokens};
    if (reference)
        result.comparison = {std::max(0.0, sums.kl / tokens), sums.agreements / tokens,
                             std::exp(sums.referenceSurprise / tokens)};
    return result;
}

} // namespace nibble
