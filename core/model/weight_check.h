#pragma once
#include "core/model/config_reader.h"
#include "core/model/quantization.h"
#include "core/model/stored_weights.h"
#include "core/model/weight_files.h"

namespace nibble {

/// Gives each stored tensor its role, checks its type and shape, and refuses any that is missing or left over.
/// Settles whether the head is tied. Null after a blocker.
std::shared_ptr<const StoredWeights> checkWeights(WeightFiles files, Architecture& architecture,
                                                  const QuantizationSettings& settings, Findings& findings);

} // namespace nibble
