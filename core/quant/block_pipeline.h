#pragma once
#include "core/model/gptq_export.h"
#include "core/quant/quantizer.h"
#include "core/quant/streams.h"

namespace nibble {

struct FinishedBlock {
    QuantizedBlock matrices;
    LayerError error;
};

/// Takes the calibration text through the model one block at a time, from the first on. Only that block is in memory.
class BlockPipeline {
public:
    BlockPipeline(const Checkpoint& original, const QuantizeSettings& settings,
                  std::span<const std::vector<Token>> calibration, Backend& device, HostBackend& host,
                  std::function<void(const Message&)> onNotice);

    FinishedBlock quantize(int layer, const Progress& progress);
    /// Passes a block that an earlier run finished. The streams end up as quantize() left them then, bit for bit.
    void replay(int layer, const QuantizedBlock& matrices, const Progress& progress);

private:
    void solve(int layer, std::span<const Role> roles, Statistics statistics, Block& block, FinishedBlock& result,
               const Progress& progress);

    const Checkpoint& m_original;
    QuantizeSettings m_settings;
    Backend& m_device;
    HostBackend& m_host;
    std::function<void(const Message&)> m_onNotice;
    double m_damping;
    Streams m_streams;
};

} // namespace nibble
