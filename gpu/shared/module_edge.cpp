#include "gpu/shared/module_edge.h"

#include "gpu/shared/relay.h"

namespace nibble {
namespace {

class CatchingRelay final : public Relay {
public:
    using Relay::Relay;

    Failure failure() const override { return m_failure ? m_failure : Relay::failure(); }

private:
    void around(const std::function<void()>& call) override
    {
        if (!m_failure)
            m_failure = failureOf(call);
    }

    Failure m_failure;
};

} // namespace

std::string spellUuid(const void* bytes)
{
    std::string digits;
    for (const std::uint8_t byte : std::span(static_cast<const std::uint8_t*>(bytes), 16))
        for (const int digit : {byte / 16, byte % 16})
            digits += "0123456789abcdef"[digit];
    return digits;
}

Failure failureOf(const std::function<void()>& work) noexcept
try {
    work();
    return {};
} catch (const ModuleError& error) {
    return error.failure;
} catch (const std::bad_alloc& error) {
    return {Fault::OutOfMemory, error.what()};
} catch (const std::exception& error) {
    return {Fault::StartFailed, error.what()};
}

std::unique_ptr<GpuBackend> withoutExceptions(std::unique_ptr<GpuBackend> backend)
{
    return std::make_unique<CatchingRelay>(std::move(backend));
}

} // namespace nibble
