#pragma once
#include "gpu/devices/reasons.h"
#include "gpu/shared/relay.h"

namespace nibble {

/// A module's back end, whose failure() is thrown as an Error.
class CheckedBackend : public Relay {
public:
    CheckedBackend(Device device, std::unique_ptr<GpuBackend> inner)
        : Relay(std::move(inner)), m_device(std::move(device))
    {
    }

    const Device& device() const { return m_device; }

private:
    void around(const std::function<void()>& call) final
    {
        call();
        if (const Failure found = failure())
            throw Error(explainFailure(m_device, found));
    }

    Device m_device;
};

} // namespace nibble
