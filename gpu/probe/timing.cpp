#include "gpu/probe/timing.h"

#include "gpu/probe/synthetic_model.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace nibble {
namespace {

using Clock = std::chrono::steady_clock;

double bestSeconds(const std::function<void()>& work)
{
    work();
    std::chrono::duration<double> best = std::chrono::hours(24);
    const Clock::time_point start = Clock::now();
    do {
        const Clock::time_point before = Clock::now();
        work();
        best = std::min<std::chrono::duration<double>>(best, Clock::now() - before);
    } while (Clock::now() - start < std::chrono::milliseconds(500));
    return best.count();
}

void awaitWork(Backend& backend, const Buffer& written)
{
    float first = 0;
    backend.read(written, {&first, 1});
}

double copyBandwidth(Backend& backend)
{
    constexpr int rounds = 8;
    constexpr std::size_t floats = 1 << 26;
    const auto first = backend.allocate(floats), second = backend.allocate(floats);
    const double seconds = bestSeconds([&] {
        for (int round = 0; round < rounds; ++round) {
            backend.copy(*first, 0, *second, 0, floats);
            backend.copy(*second, 0, *first, 0, floats);
        }
        awaitWork(backend, *first);
    });
    return 4.0 * rounds * floats * sizeof(float) / seconds;
}

} // namespace

double measureBandwidth(Backend& backend, int matrices)
{
    constexpr int size = 4096;
    const Matrix floats = denseMatrix(size, size, std::vector<float>(std::size_t{size} * size, 1));
    const double reading = static_cast<double>(floats.data.size()) / productSeconds(backend, floats, 1, matrices);
    return std::max(reading, copyBandwidth(backend));
}

double productSeconds(Backend& backend, const Matrix& matrix, int tokens, int copies)
{
    std::vector<std::unique_ptr<Weights>> weights(copies);
    std::ranges::generate(weights, [&] { return backend.upload(matrix); });
    const std::size_t count = tokens;
    const auto input = uploadValues(backend, std::vector<float>(count * matrix.shape.columns, 1));
    const auto output = backend.allocate(count * matrix.shape.rows);
    return bestSeconds([&] {
               for (const auto& each : weights)
                   backend.matmul({input.get(), tokens, std::array{Projection{each.get(), nullptr, output.get()}}});
               awaitWork(backend, *output);
           }) /
           copies;
}

double modelSpeed(Model& model, int depth, int tokens, int steps)
{
    const std::vector<Token> ones(std::max(depth, tokens), 1);
    model.truncate(0);
    if (depth > 0)
        model.step(std::span(ones).first(depth));
    return tokens * steps / bestSeconds([&] {
               model.truncate(depth);
               for (int step = 0; step < steps; ++step)
                   model.step(std::span(ones).first(tokens));
           });
}

double longestWait(Model& model, int tokens)
{
    std::chrono::duration<double> longest{};
    Clock::time_point last = Clock::now();
    const auto note = [&](double) {
        const Clock::time_point now = Clock::now();
        longest = std::max<std::chrono::duration<double>>(longest, now - std::exchange(last, now));
    };
    model.truncate(0);
    model.step(std::vector<Token>(tokens, 1), Progress({}, note));
    note(1);
    return longest.count();
}

double speedupOver(Backend& host, Backend& device)
{
    // The layers of a 1.7B model, and enough of them to overflow a processor's cache.
    const ModelConfig config{.layers = 4,
                             .width = 2048,
                             .feedForwardWidth = 8192,
                             .heads = 32,
                             .kvHeads = 8,
                             .headSize = 64,
                             .vocabulary = 8192,
                             .maxContext = 256,
                             .tiedHead = true};
    const SyntheticTensors tensors(config);
    Model onHost(config, tensors, host, {.context = 256}), onDevice(config, tensors, device, {.context = 256});
    const auto replySeconds = [](Model& model) { return 128 / modelSpeed(model, 0, 1, 2); };
    const auto promptSeconds = [](Model& model) { return 256 / modelSpeed(model, 0, 128, 1); };
    const double hostReply = replySeconds(onHost), deviceReply = replySeconds(onDevice);
    const double hostWhole = hostReply + promptSeconds(onHost);
    if (deviceReply > hostWhole) // it has lost already, and might take minutes over the prompt
        return hostReply / deviceReply;
    return hostWhole / (deviceReply + promptSeconds(onDevice));
}

} // namespace nibble
