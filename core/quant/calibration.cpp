#include "core/quant/calibration.h"

#include "core/base/rounding.h"
#include "core/quant/built_in_text.h"

namespace nibble {
namespace {

int passagesPerSample(int context)
{
    return std::min(divideUp(context, calibrationPassageTokens), calibrationPassageCount);
}

void appendUpTo(std::vector<Token>& sample, std::span<const Token> tokens, std::size_t context)
{
    tokens = tokens.first(std::min(tokens.size(), context - sample.size()));
    sample.insert(sample.end(), tokens.begin(), tokens.end());
}

/// Evenly spaced windows, each of which starts as a text does.
Sequences windowsOf(const Checkpoint& original, std::span<const Token> tokens, int context, int count)
{
    const std::vector<Token>& prefix = original.promptPrefix;
    const int window = std::max(1, context - static_cast<int>(prefix.size()));
    Sequences samples = spacedWindows(tokens, window, count);
    if (std::ssize(samples) < count && tokens.size() % window != 0)
        samples.emplace_back(tokens.end() - std::ssize(tokens) % window, tokens.end());
    for (std::vector<Token>& sample : samples)
        sample.insert(sample.begin(), prefix.begin(), prefix.end());
    return samples;
}

/// Each sample starts at one of evenly spaced records, and runs on through the next ones. If that gives too few, what
/// was cut from the long records is used as well.
Sequences samplesOfRecords(const Checkpoint& original, std::span<const Passage> records, int context, int count,
                           int& refused)
{
    Sequences samples;
    std::vector<Token> cutOff;
    for (std::size_t next = 0; next < records.size() && std::ssize(samples) < count;) {
        std::vector<Token>& sample = samples.emplace_back();
        while (next < records.size() && std::ssize(sample) < context) {
            const std::vector<Token> tokens = encodePassage(original, records[next++], &refused);
            const std::size_t room = std::min(tokens.size(), context - sample.size());
            appendUpTo(sample, tokens, context);
            cutOff.insert(cutOff.end(), tokens.begin() + static_cast<std::ptrdiff_t>(room), tokens.end());
        }
        next = std::max(next, samples.size() * records.size() / count);
    }
    std::erase(samples, std::vector<Token>());
    for (std::vector<Token>& sample : windowsOf(original, cutOff, context, count - static_cast<int>(samples.size())))
        samples.push_back(std::move(sample));
    return samples;
}

} // namespace

int builtInSamples(const QuantizeSettings& settings)
{
    return std::min(settings.samples, calibrationPassageCount / passagesPerSample(settings.context));
}

int ownWordsSamples(const QuantizeSettings& settings)
{
    constexpr std::uintmax_t bytesPerToken = 5; // rather too many than too few
    std::error_code unknown;                    // as for a pipe, which then counts as long enough
    const std::uintmax_t bytes =
        settings.calibrationFile.empty() ? 0 : std::filesystem::file_size(settings.calibrationFile, unknown);
    return static_cast<int>(
        lessOrZero(settings.samples - builtInSamples(settings), bytes / bytesPerToken / settings.context));
}

Sequences writtenSamples(const Checkpoint& original, const QuantizeSettings& settings, const CalibrationFile& file,
                         const std::function<void(const Message&)>& onNotice)
{
    Sequences samples;
    if (file.unknownJson)
        onNotice({NIBBLE_TR("%1 does not hold one chat in JSON on each line, so it is read as plain text."),
                  settings.calibrationFile});
    int refused = 0;
    if (!file.records.empty())
        samples = samplesOfRecords(original, file.records, settings.context, settings.samples, refused);
    else if (!file.text.empty())
        samples = windowsOf(original, encodeKnown(original, file.text), settings.context, settings.samples);
    if (refused > 0)
        onNotice(
            {NIBBLE_TR("Chats that the model's template does not take, and that count as plain text: %1."), refused});
    const int missing = settings.samples - static_cast<int>(samples.size());
    if (missing > 0 && !file.text.empty())
        onNotice({NIBBLE_TR("%1 holds %2 tokens, and %3 are wanted. Nibble's usual text makes up the rest."),
                  settings.calibrationFile, totalLength(samples), std::int64_t{settings.samples} * settings.context});

    const std::vector<Passage> passages = calibrationPassages();
    const int perSample = passagesPerSample(settings.context);
    for (int index = 0; index < perSample * std::min(missing, builtInSamples(settings)); ++index) {
        if (index % perSample == 0)
            samples.emplace_back();
        appendUpTo(samples.back(), encodePassage(original, passages[index]), settings.context);
    }
    return samples;
}

} // namespace nibble
