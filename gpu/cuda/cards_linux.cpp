#include "gpu/cuda/cards.h"

#include "gpu/cuda/runtime.h"

#include <array>
#include <cstdio>
#include <fstream>

namespace nibble::cuda {
namespace {

std::string driverName()
{
    int version = 0;
    check(cudaDriverGetVersion(&version), "cudaDriverGetVersion");
    std::string release;
    std::ifstream("/sys/module/nvidia/version") >> release;
    return "NVIDIA " + release + (release.empty() ? "" : " ") + "(CUDA " + spellVersion(version) + ")";
}

GpuFacts describeCard(int index)
{
    cudaDeviceProp card{};
    check(cudaGetDeviceProperties(&card, index), "cudaGetDeviceProperties");
    std::array<char, 32> address{};
    std::snprintf(address.data(), address.size(), "%04x:%02x:%02x.0", card.pciDomainID, card.pciBusID,
                  card.pciDeviceID);
    GpuFacts facts{.name = card.name,
                   .uuid = spellUuid(card.uuid.bytes),
                   .pciAddress = address.data(),
                   .driver = driverName(),
                   .kernels = "sm_" + std::to_string(10 * card.major + card.minor),
                   .kind = card.integrated ? GpuKind::Integrated : GpuKind::Discrete,
                   .totalBytes = card.totalGlobalMem,
                   .largestAllocation = 1 << 30, // kernels count in 32 bits
                   .inputForm = InputForm::Halves};
    if (10 * card.major + card.minor < 75)
        facts.unfit = {Fault::OldCard, facts.kernels + " < sm_75"};
    return facts;
}

} // namespace

std::vector<GpuFacts> listCards()
{
    int count = 0;
    // That is how the driver answers after a sleep that it did not survive.
    if (const Failure failure = failureOf(cudaGetDeviceCount(&count), "cudaGetDeviceCount"))
        throw ModuleError(failure.fault == Fault::Lost ? Fault::Gone : failure.fault, failure.detail);
    if (count == 0)
        throw ModuleError(Fault::NoDriver, "no device");
    std::vector<GpuFacts> cards(count);
    for (int index = 0; index < count; ++index)
        cards[index] = describeCard(index);
    return cards;
}

} // namespace nibble::cuda
