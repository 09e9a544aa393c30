#include "gpu/devices/device.h"

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/cpu/cpu_backend.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace nibble {
namespace {

constexpr std::array<std::string_view, 3> apiNames{"cuda", "vulkan", "cpu"};

bool isUuid(std::string_view text)
{
    return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

} // namespace

std::string apiName(DeviceApi api)
{
    return std::string(apiNames.at(static_cast<std::size_t>(api)));
}

std::string apiTitle(DeviceApi api)
{
    return std::array{"CUDA", "Vulkan", "CPU"}.at(static_cast<std::size_t>(api));
}

std::string Device::id() const
{
    return isGpu() ? apiName(api) + ":" + std::to_string(index) : apiName(api);
}

std::string Device::lastingId() const
{
    return isGpu() ? apiName(api) + ":" + uuid : apiName(api);
}

std::string DeviceRequest::spelling() const
{
    if (!api)
        return "auto";
    const std::string which = index ? std::to_string(*index) : uuid;
    return apiName(*api) + (which.empty() ? "" : ":" + which);
}

bool DeviceRequest::allows(const Device& device) const
{
    return device.api == api.value_or(device.api) && device.index == index.value_or(device.index) &&
           (uuid.empty() || uuid == device.uuid);
}

DeviceRequest parseDeviceRequest(std::string_view text)
{
    if (text == "auto")
        return {};
    const std::string_view name = text.substr(0, text.find(':'));
    if (const auto* known = std::ranges::find(apiNames, name); known != apiNames.end()) {
        const auto api = static_cast<DeviceApi>(known - apiNames.begin());
        if (name == text)
            return {.api = api};
        const std::string which(text.substr(name.size() + 1));
        if (api != DeviceApi::Cpu && isUuid(which))
            return {.api = api, .uuid = which};
        int index = -1;
        const char* end = which.data() + which.size();
        if (std::from_chars(which.data(), end, index).ptr == end && api != DeviceApi::Cpu && index >= 0)
            return {.api = api, .index = index};
    }
    throw Error({.cause = {NIBBLE_TR("\"%1\" is not a device."), text},
                 .remedy = {NIBBLE_TR("Use auto, cpu, vulkan, vulkan:N, cuda or cuda:N.")}});
}

Device processorDevice()
{
    Device device;
    device.name = processorName();
    device.kernels = cpuPathName(chosenCpuPath());
    device.tested = device.started = true;
    return device;
}

std::unique_ptr<HostBackend> makeHostBackend(int threads)
{
    return makeCpuBackend(chosenCpuPath(), threads > 0 ? threads : usableCores());
}

} // namespace nibble
