#pragma once
#include "core/runtime/model.h"
#include "gpu/devices/compute.h"

namespace nibble {

/// Where a model really runs.
struct Residence {
    Device device; ///< that has the head
    Fit fit;
    std::optional<Fallback> fallback;
};

/// Called on the model's thread before it loads, and again before each move.
using ResidenceListener = std::function<void(const Residence&)>;

/// Loads where `compute` says and there is room, or else throws before it reads any weights. `model` names it in
/// errors. The tensors must outlive a model, which reads them again if its device fails.
ModelLoader loaderFor(const Compute& compute, const std::filesystem::path& model, const ResidenceListener& listener);

} // namespace nibble
