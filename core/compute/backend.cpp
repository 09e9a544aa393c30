#include "core/compute/backend.h"

namespace nibble {

std::unique_ptr<Buffer> uploadValues(Backend& backend, std::span<const float> values)
{
    if (values.empty())
        return nullptr;
    auto buffer = backend.allocate(values.size());
    backend.write(*buffer, values);
    return buffer;
}

} // namespace nibble
