#pragma once
#include "core/compute/self_test/self_test.h"
#include "gpu/devices/modules.h"

namespace nibble {

/// Opens a GPU in this process for `work`, and returns the first failure.
Failure withGpu(const ModuleFolders& folders, const Device& device, const std::function<void(Backend&)>& work);

SelfTestResult selfTestOf(Backend& backend);

/// Answers the Prober: `words` are the task, the API, an index, a UUID, the folders of the modules and the cache, and
/// "plain" or "fastest" for the kernels.
std::string answerParent(std::span<const std::string> words);

} // namespace nibble
