#pragma once
#include "core/compute/host_backend.h"

namespace nibble {

/// Plain loops that round nothing and sum in double: the measure of every other back end, and the path for processors
/// without AVX2.
std::unique_ptr<HostBackend> makeReferenceBackend(int threads);

} // namespace nibble
