#include "gpu/cuda/cards.h"
#include "gpu/cuda/cuda_driver.h"
#include "gpu/shared/gpu_backend.h"

#include <algorithm>

namespace nibble::cuda {
namespace {

class CudaModule final : public GpuModule {
public:
    Failure list(std::vector<GpuFacts>& devices) const noexcept override
    {
        return nibble::failureOf([&] { devices = listCards(); });
    }

    Failure open(const std::string& uuid, int /*index*/, const GpuOptions& options,
                 std::unique_ptr<GpuBackend>& backend) const noexcept override
    {
        return nibble::failureOf([&] {
            const std::vector<GpuFacts> cards = listCards();
            const auto card = std::ranges::find(cards, uuid, &GpuFacts::uuid);
            if (card == cards.end())
                throw ModuleError(Fault::Lost, "it is no longer listed");
            backend = gpu::makeBackend(std::make_unique<CudaDriver>(*card, card - cards.begin()), options.cautious);
        });
    }
};

} // namespace
} // namespace nibble::cuda

extern "C" [[gnu::visibility("default")]] const nibble::GpuModule* NIBBLE_MODULE_ENTRY()
{
    static const nibble::cuda::CudaModule module;
    return &module;
}
