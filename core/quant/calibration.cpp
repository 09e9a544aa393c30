#include "core/quant/calibration.h"

namespace nibble {

Sequences makeCalibration(const Checkpoint& original, const QuantizeSettings& settings, std::string_view text,
                          const ModelLoader& load, ThreadPool& pool,
                          const std::function<void(const Message&)>& onNotice, const Progress& progress)
{
    Sequences samples;
    if (!text.empty()) {
        const std::vector<Token> tokens = original.tokenizer->encode(text);
        const std::vector<Token>& prefix = original.promptPrefix;
        const int window = std::max(1, settings.context - static_cast<int>(prefix.size()));
        samples = spacedWindows(tokens, window, settings.samples);
        if (std::ssize(samples) < settings.samples && tokens.size() % window != 0)
            samples.emplace_back(tokens.end() - std::ssize(tokens) % window, tokens.end());
        for (std::vector<Token>& sample : samples)
            sample.insert(sample.begin(), prefix.begin(), prefix.end());
        if (std::ssize(samples) < settings.samples)
            onNotice({NIBBLE_TR("%1 holds %2 tokens, and %3 are wanted. The model's own words make up the rest."),
                      settings.calibrationFile, tokens.size(), static_cast<std::int64_t>(settings.samples) * window});
    }
    if (const int missing = settings.samples - static_cast<int>(samples.size()); missing > 0)
        for (std::vector<Token>& sample :
             sampleOwnWords(original, {missing, settings.context, settings.seed}, load, pool, progress))
            samples.push_back(std::move(sample));
    return samples;
}

} // namespace nibble
