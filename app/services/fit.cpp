#include "app/services/fit.h"

#include "core/chat/session.h"
#include "core/compute/plain_rounding.h"
#include "core/runtime/tensor_list.h"

namespace nibble {
namespace {

/// The shapes that quantizing would give. A memory plan asks for nothing else.
class QuantizedShapes : public TensorSource {
public:
    QuantizedShapes(const ModelConfig& config, QuantizeSettings settings)
        : m_config(config), m_settings(std::move(settings))
    {
    }

    MatrixShape shape(TensorId id) const override
    {
        const ExpectedTensor tensor = describeTensor(m_config, id);
        if (tensor.isBlockMatrix())
            return symmetricShape({tensor.rows, tensor.columns}, m_settings.bits, std::max(m_settings.groupSize, 1));
        return {.rows = tensor.rows, .columns = tensor.columns, .encoding = Encoding::F16};
    }
    Matrix matrix(TensorId id) const override { return {.shape = shape(id)}; }
    std::vector<float> normWeight(TensorId) const override { return {}; }
    std::vector<float> bias(TensorId) const override { return {}; }

private:
    ModelConfig m_config;
    QuantizeSettings m_settings;
};

std::uint64_t chatMemory(const ModelConfig& config, const TensorSource& tensors, const Compute& compute)
{
    const LoadOptions options{.context = chatContext(config, compute.context)};
    return planMemory(config, tensors, *makeBackend(compute.device, compute.threads), options).totalBytes();
}

} // namespace

int chatContext(const ModelConfig& config, int wanted)
{
    return wanted > 0 ? std::min(wanted, config.maxContext) : Session::defaultContext(config);
}

MemoryNeed memoryNeed(const Checkpoint& checkpoint, const Compute& compute)
{
    const ModelConfig& config = checkpoint.config;
    return {.bytes = chatMemory(config, *checkpoint.tensors, compute),
            .fourBitBytes =
                checkpoint.quantized() ? 0 : quantizedMemory(config, presetSettings(Preset::Balanced, config), compute),
            .context = chatContext(config, compute.context)};
}

std::uint64_t quantizedMemory(const ModelConfig& config, const QuantizeSettings& settings, const Compute& compute)
{
    return chatMemory(config, QuantizedShapes(config, settings), compute);
}

void requireFit(const std::filesystem::path& model, const Fit& fit)
{
    if (fit.fits())
        return;
    const bool quantizingHelps = fit.need.fourBitBytes > 0 && fit.need.fourBitBytes <= fit.freeBytes;
    throw Error({.file = model,
                 .cause = {NIBBLE_TR("With a context of %1 tokens it needs %2 of memory, and %3 is free."),
                           fit.need.context, Bytes{fit.need.bytes}, Bytes{fit.freeBytes}},
                 .remedy = quantizingHelps
                               ? Message(NIBBLE_TR("Quantize it: at 4 bits it needs %1."), Bytes{fit.need.fourBitBytes})
                               : NIBBLE_TR("Close other programs, or use a smaller model or a shorter context.")});
}

void requireFit(const std::vector<Checkpoint>& models, const Device& device, const Backend& backend,
                const LoadOptions& options)
{
    MemoryNeed need{.context = options.context};
    for (const Checkpoint& model : models)
        need.bytes += planMemory(model.config, *model.tensors, backend, options).totalBytes();
    requireFit(models.front().path, {need, deviceMemory(device).freeBytes});
}

} // namespace nibble
