#include "gpu/devices/devices.h"

#include "core/base/error.h"
#include "core/cpu/cpu_backend.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace nibble {
namespace {

constexpr std::array<std::string_view, 3> kindNames{"cpu", "vulkan", "cuda"};

std::string spell(DeviceKind kind, std::optional<int> index)
{
    const std::string name(kindNames.at(static_cast<std::size_t>(kind)));
    return index && kind != DeviceKind::Cpu ? name + ":" + std::to_string(*index) : name;
}

} // namespace

std::string Device::id() const
{
    return spell(kind, index);
}

DeviceRequest parseDeviceRequest(std::string_view text)
{
    if (text == "auto")
        return {};
    const std::string_view name = text.substr(0, text.find(':'));
    if (const auto* known = std::ranges::find(kindNames, name); known != kindNames.end()) {
        const auto kind = static_cast<DeviceKind>(known - kindNames.begin());
        if (name == text)
            return {.kind = kind};
        int index = -1;
        const char* end = text.data() + text.size();
        const char* stop = std::from_chars(text.data() + name.size() + 1, end, index).ptr;
        if (kind != DeviceKind::Cpu && stop == end && index >= 0)
            return {.kind = kind, .index = index};
    }
    throw Error({.cause = {NIBBLE_TR("\"%1\" is not a device."), text},
                 .remedy = {NIBBLE_TR("Use auto, cpu, vulkan, vulkan:N, cuda or cuda:N.")}});
}

std::vector<Device> listDevices()
{
    return {{.name = processorName(), .kernels = std::string(cpuPathName(chosenCpuPath()))}};
}

Device chooseDevice(const DeviceRequest& request, const std::vector<Device>& devices)
{
    const auto chosen = std::ranges::find_if(devices, [&](const Device& device) {
        return device.kind == request.kind.value_or(device.kind) &&
               device.index == request.index.value_or(device.index);
    });
    if (chosen != devices.end())
        return *chosen;
    throw Error({.cause = {NIBBLE_TR("The device %1 is not available: this build of Nibble has no back end for it."),
                           spell(request.kind.value_or(DeviceKind::Cpu), request.index)},
                 .remedy = {NIBBLE_TR("Use --device cpu or --device auto.")}});
}

std::unique_ptr<HostBackend> makeHostBackend(int threads)
{
    return makeCpuBackend(chosenCpuPath(), threads > 0 ? threads : usableCores());
}

std::unique_ptr<Backend> makeBackend(const Device& device, int threads)
{
    chooseDevice({.kind = device.kind, .index = device.index});
    return makeHostBackend(threads);
}

SystemMemory deviceMemory(const Device& device)
{
    return device.kind == DeviceKind::Cpu ? systemMemory() : SystemMemory{};
}

} // namespace nibble
