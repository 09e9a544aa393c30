#pragma once
#include "core/formats/gptq_layer.h"
#include "core/model/findings.h"
#include "core/model/model_folder.h"
#include "core/model/setting.h"

namespace nibble {

/// What a folder's files claim about its quantization. The tensors have the last word.
struct QuantizationSettings {
    std::filesystem::path file;     ///< empty if nothing is claimed
    std::filesystem::path sideFile; ///< quantize_config.json or its like, if there is one
    int bits = 0;                   ///< 0 if not stated
    int groupSize = 0;              ///< 0 if not stated; -1 is a whole row
    bool perLayer = false;          ///< some layers have settings of their own
    bool shuffledGroups = false;
    ZeroCoding zeros = ZeroCoding::MinusOne;
};

/// Throws for any method but GPTQ, naming it.
QuantizationSettings readQuantizationSettings(const ModelFolder& folder, const Setting& config);

/// Throws if the tensors' names show any method but GPTQ.
void rejectOtherQuantization(const TensorTable& tensors);

/// Compares the settings with the quantized layers, if any, and returns how their zero points are really stored.
ZeroCoding reconcile(const QuantizationSettings& settings, std::span<const GptqLayer* const> layers,
                     Findings& findings);

} // namespace nibble
