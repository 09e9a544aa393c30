#include "core/quant/evaluation.h"

#include "core/base/unicode.h"
#include "core/quant/scoring.h"
#include "core/quant/text_windows.h"

#include <algorithm>

namespace nibble {
namespace {

constexpr int defaultWindows = 16;
constexpr int defaultContext = 512;
constexpr int positionsAtOnce = 132; // their logits are the largest buffer

void scoreWindow(std::span<const Token> window, Model& model, Model* reference, Tally& tally, const Progress& progress)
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
            scored.set(logits.subspan(index * vocabulary, vocabulary));
            if (reference)
                expected.set(referenceLogits.subspan(index * vocabulary, vocabulary));
            tally.add(scored, reference ? &expected : nullptr, window[first + index + 1]);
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

    Tally tally;
    for (int index = 0; index < count; ++index)
        scoreWindow(windows[index], *scored, expected.get(), tally,
                    progress.part(0.04, 1).part(static_cast<double>(index) / count, (index + 1.0) / count));
    const Closeness closeness = tally.closeness();
    Evaluation result{.perplexity = closeness.perplexity, .windows = count, .tokens = tally.positions()};
    if (reference)
        result.comparison = {closeness.kl, closeness.top1, tally.referencePerplexity()};
    return result;
}

} // namespace nibble
