#include "core/runtime/model.h"

#include "core/base/files.h"
#include "core/compute/plain_rounding.h"
#include "core/runtime/block.h"
#include "core/runtime/embedder.h"
#include "core/runtime/load_layout.h"
#include "core/runtime/workspace.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace nibble {

struct Model::State {
    State(const ModelConfig& modelConfig, const TensorSource& tensors, Backend& device, const LoadOptions& loadOptions)
        : config(modelConfig), options(loadOptions), backend(device), layout(config, tensors, backend, options),
          memory(planMemory(config, tensors, backend, options)), workspace(config, backend, layout.batchTokens),
          scratch(backend.reserveScratch(layout.matmulScratchBytes)), embedder(config, tensors),
          batchLogits(backend.allocate(static_cast<std::size_t>(layout.batchOutputs) * config.vocabulary)),
          sequences(options.sequences), stretched(options.sequences),
          embedded(static_cast<std::size_t>(layout.batchTokens) * config.width),
          logits(static_cast<std::size_t>(options.outputs) * config.vocabulary)
    {
        for (std::vector<Token>& sequence : sequences)
            sequence.reserve(options.context);
        segments.reserve(layout.batchTokens);
        batch.reserve(layout.batchTokens);
    }

    void check(std::span<const SequenceInput> inputs) const;
    void settleRotation(const SequenceInput& input, const Progress& progress);
    void feed(std::span<const SequenceInput> inputs, const Progress& progress);
    void runBatch(const Progress& progress, double from, double to);
    void readLogits();

    ModelConfig config;
    LoadOptions options;
    Backend& backend;
    LoadLayout layout;
    MemoryPlan memory;
    Workspace workspace;
    std::shared_ptr<void> scratch;
    Embedder embedder;
    std::vector<Block> blocks;
    std::vector<std::unique_ptr<Cache>> caches;
    LoadedTensor finalNorm;
    LoadedTensor outOfModel;
    std::unique_ptr<Weights> head;
    std::unique_ptr<Buffer> batchLogits;

    std::vector<std::vector<Token>> sequences;
    std::vector<bool> stretched; ///< how each sequence's cached keys were rotated
    std::vector<SequenceInput> batch;
    std::vector<Segment> segments;
    std::vector<float> embedded;
    std::vector<float> logits;
    std::size_t logitCount = 0;
};

void Model::State::check(std::span<const SequenceInput> inputs) const
{
    int outputs = 0, previous = -1;
    for (const SequenceInput& input : inputs) {
        if (input.sequence <= previous || input.outputs > std::ssize(input.tokens))
            throw std::logic_error("a step needs rising sequences, and a token for each output");
        previous = input.sequence;
        for (const Token token : input.tokens)
            if (token < 0 || token >= config.vocabulary)
                throw Error({.cause = {NIBBLE_TR("This model has no token %1."), token},
                             .remedy = {NIBBLE_TR("Use ids from 0 to %1."), config.vocabulary - 1}});
        if (const std::size_t length = sequences.at(input.sequence).size() + input.tokens.size();
            length > static_cast<std::size_t>(options.context))
            throw Error(
                {.cause = {NIBBLE_TR("The text has %1 tokens, and the context holds %2."), length, options.context},
                 .remedy = NIBBLE_TR("Shorten the text, or raise the context.")});
        outputs += input.outputs;
    }
    if (outputs > options.outputs)
        throw std::logic_error("a step asks for more outputs than the load reserved");
}

/// Crossing a LongRoPE's original context changes the angles of all positions, so the cached ones are run again.
void Model::State::settleRotation(const SequenceInput& input, const Progress& progress)
{
    std::vector<Token>& held = sequences[input.sequence];
    const bool wanted = isStretched(config.rope, held.size() + input.tokens.size());
    if (stretched[input.sequence] == wanted)
        return;
    stretched[input.sequence] = wanted;
    const std::vector<Token> again = held;
    held.clear();
    feed(std::array{SequenceInput{input.sequence, again, 0}}, progress);
}

void Model::State::feed(std::span<const SequenceInput> inputs, const Progress& progress)
{
    int total = 0, done = 0, queued = 0;
    for (const SequenceInput& input : inputs)
        total += static_cast<int>(input.tokens.size());
    batch.clear();
    for (SequenceInput rest : inputs)
        while (!rest.tokens.empty()) {
            const int count = std::min(layout.batchTokens - queued, static_cast<int>(rest.tokens.size()));
            const int later = static_cast<int>(rest.tokens.size()) - count;
            batch.push_back({rest.sequence, rest.tokens.first(count), std::clamp(rest.outputs - later, 0, count)});
            rest.tokens = rest.tokens.subspan(count);
            queued += count;
            if (queued == layout.batchTokens || done + queued == total) {
                runBatch(progress, static_cast<double>(done) / total, static_cast<double>(done + queued) / total);
                done += std::exchange(queued, 0);
            }
        }
}

void Model::State::runBatch(const Progress& progress, double from, double to)
{
    const std::size_t width = config.width;
    std::size_t filled = 0;
    segments.clear();
    for (const SequenceInput& input : batch) {
        segments.push_back({.base = input.sequence * layout.sequenceStride,
                            .past = static_cast<int>(sequences[input.sequence].size()),
                            .count = static_cast<int>(input.tokens.size()),
                            .stretched = stretched[input.sequence]});
        embedder.embed(input.tokens, segments.back().past, std::span(embedded).subspan(width * filled));
        filled += input.tokens.size();
    }
    workspace.beginStep(segments);
    backend.write(*workspace.residual, {embedded.data(), width * filled});
    for (int layer = 0; layer < config.layers; ++layer) {
        progress.report(from + (to - from) * layer / config.layers);
        blocks[layer].run(BlockHalf::Mixer, workspace, *caches[layer]);
        blocks[layer].run(BlockHalf::FeedForward, workspace, *caches[layer]);
    }
    readLogits();
    for (const SequenceInput& input : batch)
        sequences[input.sequence].insert(sequences[input.sequence].end(), input.tokens.begin(), input.tokens.end());
    batch.clear();
}

void Model::State::readLogits()
{
    const std::size_t width = config.width;
    std::size_t end = 0;
    int outputs = 0;
    for (const SequenceInput& input : batch) {
        end += input.tokens.size();
        backend.copy(*workspace.residual, (end - input.outputs) * width, *workspace.normed, outputs * width,
                     input.outputs * width);
        outputs += input.outputs;
    }
    if (outputs == 0)
        return;
    Buffer* last = workspace.normed.get();
    if (config.finalNorm)
        backend.norm(finalNorm.norm(config, last, last, outputs));
    if (config.tokenWidth > 0) {
        backend.matmul({last, outputs, std::array{outOfModel.into(workspace.inner.get())}});
        last = workspace.inner.get();
    }
    const std::array projection{Projection{.weights = head.get(), .output = batchLogits.get()}};
    backend.matmul({.input = last, .tokens = outputs, .projections = projection, .factor = config.logitFactor});
    const std::span<float> result(logits.data() + logitCount, static_cast<std::size_t>(outputs) * config.vocabulary);
    backend.read(*batchLogits, result);
    logitCount += result.size();
    if (!allFinite(result))
        throw Error({.cause = NIBBLE_TR("The model's output is not a number, so its weights are probably damaged."),
                     .remedy = NIBBLE_TR("Download or quantize the model again.")});
    if (config.logitCap > 0)
        for (float& logit : result)
            logit = config.logitCap * std::tanh(logit / config.logitCap);
}

Model::Model(const ModelConfig& config, const TensorSource& tensors, Backend& backend, const LoadOptions& options,
             const Progress& progress)
    : m_state(std::make_unique<State>(config, tensors, backend, options))
{
    State& state = *m_state;
    for (int layer = 0; layer < config.layers; ++layer) {
        progress.report(layer / (config.layers + 2.0));
        state.blocks.emplace_back(config, tensors, layer, backend);
        state.caches.push_back(backend.createCache(state.layout.cache));
    }
    if (config.finalNorm)
        state.finalNorm = LoadedTensor(describeTensor(config, {Role::FinalNorm}), tensors, backend);
    if (config.tokenWidth > 0)
        state.outOfModel = LoadedTensor(describeTensor(config, {Role::OutOfModel}), tensors, backend);
    const Matrix head = tensors.matrix({Role::Head});
    state.head =
        state.layout.roundsHead ? backend.upload(roundToNearest(head, state.layout.head)) : backend.upload(head);
    finishReading(head.data);
    progress.report(1);
}

Model::~Model() = default;

const ModelConfig& Model::config() const
{
    return m_state->config;
}

int Model::context() const
{
    return m_state->options.context;
}

const MemoryPlan& Model::memory() const
{
    return m_state->memory;
}

std::span<const Token> Model::tokens(int sequence) const
{
    return m_state->sequences.at(sequence);
}

void Model::truncate(int length, int sequence)
{
    std::vector<Token>& held = m_state->sequences.at(sequence);
    held.resize(std::min<std::size_t>(length, held.size()));
}

std::span<const float> Model::step(std::span<const SequenceInput> inputs, const Progress& progress)
{
    State& state = *m_state;
    state.check(inputs);
    state.logitCount = 0;
    for (const SequenceInput& input : inputs)
        state.settleRotation(input, progress.part(0, 0));
    state.feed(inputs, progress);
    return {state.logits.data(), state.logitCount};
}

std::span<const float> Model::step(std::span<const Token> tokens, const Progress& progress)
{
    const std::array inputs{SequenceInput{.tokens = tokens}};
    return step(inputs, progress);
}

} // namespace nibble
