#include "gpu/probe/trials.h"

#include "core/cpu/cpu_backend.h"
#include "gpu/devices/checked_backend.h"
#include "gpu/devices/probe_report.h"
#include "gpu/probe/timing.h"

#include <algorithm>

namespace nibble {
namespace {

void runTrial(const ModuleFolders& folders, bool whole, Device& device)
{
    SelfTestResult result;
    device.unfit = withGpu(folders, device, [&](Backend& backend) {
        device.kernels = backend.name();
        device.inputForm = device.plain ? InputForm::Floats : device.inputForm;
        float zero = 0;
        backend.read(*backend.allocate(1), {&zero, 1});
        if (!whole)
            return;
        result = selfTestOf(backend);
        if (result.failures.empty() && device.kind == GpuKind::Integrated)
            device.speedup = speedupOver(*makeHostBackend(0), backend);
    });
    if (!device.unfit && !result.failures.empty())
        device.unfit = {Fault::WrongResults, result.failures.front()};
}

} // namespace

Failure withGpu(const ModuleFolders& folders, const Device& device, const std::function<void(Backend&)>& work)
{
    std::unique_ptr<GpuBackend> opened;
    if (Failure failure = openInProcess(folders, device, false, opened))
        return failure;
    CheckedBackend backend(device, std::move(opened));
    try {
        work(backend);
    } catch (const Error& error) {
        return backend.failure() ? backend.failure() : Failure{Fault::WrongResults, error.problem().cause.english()};
    }
    return backend.failure();
}

SelfTestResult selfTestOf(Backend& backend)
{
    return runSelfTest(backend, *makeCpuBackend(CpuPath::Reference, 1));
}

std::string answerParent(std::span<const std::string> words)
{
    const ModuleFolders folders{.modules = words[4], .cache = words[5]};
    const DeviceApi api = parseDeviceRequest(words[1]).api.value_or(DeviceApi::Vulkan);
    const std::vector<Device> devices = listInProcess(folders, api);
    if (words[0] == "list" || !devices.front().isGpu())
        return writeReport(devices);
    Device device = std::ranges::max(devices, {}, [&](const Device& each) {
        return std::pair(each.uuid == words[3], std::to_string(each.index) == words[2]);
    });
    if (device.uuid != words[3])
        device.unfit = {Fault::StartFailed, "it is no longer listed"};
    device.plain = words[6] == "plain";
    if (!device.unfit)
        runTrial(folders, words[0] == "test", device);
    return writeReport({device});
}

} // namespace nibble
