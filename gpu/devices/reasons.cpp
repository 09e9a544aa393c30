#include "gpu/devices/reasons.h"

namespace nibble {

Problem explainFailure(const Device& device, const Failure& failure)
{
    const auto problem = [&](const char* cause, const char* remedy) {
        return Problem{.cause = {cause, device.name, failure.detail}, .remedy = remedy};
    };
    constexpr const char* reinstall = NIBBLE_TR("Install or build Nibble again.");
    constexpr const char* update = NIBBLE_TR("Update the graphics driver, or use the CPU.");
    constexpr const char* updateAndTest = NIBBLE_TR(
        "Update the graphics driver, then test the device again on the Monitor page or with \"nibble devices --test\".");
    switch (failure.fault) {
    case Fault::None:
        return {};
    case Fault::NoModule:
        return problem(NIBBLE_TR("Nibble's module for %1 cannot be loaded (%2)."), reinstall);
    case Fault::NoProbe:
        return problem(NIBBLE_TR("Nibble's program for finding %1 devices cannot be started (%2)."), reinstall);
    case Fault::NoLoader:
        return problem(NIBBLE_TR("%1 is not installed: there is no %2."),
                       NIBBLE_TR("If this computer has a graphics card, install its driver."));
    case Fault::NotBuilt:
        return problem(NIBBLE_TR("This build of Nibble has no kernels for %1 (%2)."),
                       device.api == DeviceApi::Cuda
                           ? NIBBLE_TR("For an NVIDIA card, install the CUDA toolkit 12 or 13 and build Nibble again.")
                           : NIBBLE_TR("To use a graphics card, install a build that has them."));
    case Fault::OldCard:
        return problem(NIBBLE_TR("%1 is too old for Nibble's CUDA kernels (%2)."), NIBBLE_TR("Use it through Vulkan."));
    case Fault::NoDriver:
        if (device.api == DeviceApi::Cuda)
            return problem(NIBBLE_TR("%1 finds no NVIDIA driver with a graphics card (%2)."),
                           NIBBLE_TR("If this computer has an NVIDIA card, install NVIDIA's own driver."));
        return problem(NIBBLE_TR("No %1 driver offers a graphics card."),
                       NIBBLE_TR("If this computer has a graphics card, install its driver."));
    case Fault::OldDriver:
        return problem(NIBBLE_TR("The driver for %1 is too old (%2)."), update);
    case Fault::MissingFeature:
        return problem(NIBBLE_TR("%1 lacks a feature that Nibble needs (%2)."), update);
    case Fault::NoSuchKernels:
        return problem(NIBBLE_TR("This build has no such kernels for %1 (%2)."), NIBBLE_TR("Unset that variable."));
    case Fault::StartFailed:
        return problem(NIBBLE_TR("%1 could not be started (%2)."), updateAndTest);
    case Fault::Lost:
        return problem(NIBBLE_TR("%1 stopped responding (%2)."),
                       NIBBLE_TR("Try again, or use the CPU. If it keeps failing, restart Nibble."));
    case Fault::Gone:
        return problem(NIBBLE_TR("%1 stopped responding, and cannot be started again (%2)."),
                       NIBBLE_TR("Sleep is the likely cause. Restart the computer, or use the CPU until then."));
    case Fault::OutOfMemory:
        return problem(NIBBLE_TR("%1 ran out of memory (%2)."),
                       NIBBLE_TR("Close other programs that use the graphics card."));
    case Fault::WrongResults:
        return problem(NIBBLE_TR("%1 gave wrong results in Nibble's self-test (%2)."), updateAndTest);
    case Fault::Crashed:
        return problem(NIBBLE_TR("The driver for %1 crashed when Nibble tried it (%2)."), updateAndTest);
    case Fault::Hung:
        break;
    }
    return problem(NIBBLE_TR("%1 did not answer in time (%2)."), updateAndTest);
}

Message usedInstead(const Device& device)
{
    if (device.isCpu())
        return NIBBLE_TR("Nibble uses the CPU instead.");
    return {NIBBLE_TR("Nibble uses %1 through %2 instead."), device.name, apiTitle(device.api)};
}

} // namespace nibble
