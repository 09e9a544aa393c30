#include "gpu/devices/probe_report.h"

#include "core/base/json.h"

#include <nlohmann/json.hpp>

#include <stdexcept>

namespace nibble {
namespace {

constexpr std::string_view reportMark = "nibble-probe report 1: ";

template <typename Enum>
Enum enumAt(const Json& object, const char* key, Enum last)
{
    const auto number = object.at(key).get<unsigned>();
    if (number > static_cast<unsigned>(last))
        throw std::out_of_range(key);
    return static_cast<Enum>(number);
}

Device deviceFrom(const Json& object)
{
    Device device;
    device.api = enumAt(object, "api", DeviceApi::Vulkan);
    device.kind = enumAt(object, "kind", GpuKind::Software);
    device.unfit = {enumAt(object, "fault", Fault::OldCard), object.at("detail")};
    object.at("index").get_to(device.index);
    object.at("name").get_to(device.name);
    object.at("uuid").get_to(device.uuid);
    object.at("pci").get_to(device.pciAddress);
    object.at("driver").get_to(device.driver);
    object.at("kernels").get_to(device.kernels);
    object.at("total").get_to(device.totalBytes);
    object.at("largest").get_to(device.largestAllocation);
    device.inputForm = enumAt(object, "inputs", InputForm::Halves);
    object.at("plain").get_to(device.plain);
    object.at("speedup").get_to(device.speedup);
    if (!object.at("free").is_null())
        device.freeBytes = object.at("free").get<std::uint64_t>();
    return device;
}

} // namespace

std::string writeReport(const std::vector<Device>& devices)
{
    Json list = Json::array();
    for (const Device& device : devices)
        list.push_back({{"api", device.api},
                        {"kind", device.kind},
                        {"fault", device.unfit.fault},
                        {"detail", device.unfit.detail},
                        {"index", device.index},
                        {"name", device.name},
                        {"uuid", device.uuid},
                        {"pci", device.pciAddress},
                        {"driver", device.driver},
                        {"kernels", device.kernels},
                        {"total", device.totalBytes},
                        {"largest", device.largestAllocation},
                        {"inputs", device.inputForm},
                        {"plain", device.plain},
                        {"speedup", device.speedup},
                        {"free", device.freeBytes ? Json(*device.freeBytes) : Json()}});
    return std::string(reportMark) + list.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n";
}

std::vector<Device> readReport(std::string_view text)
try {
    const std::size_t start = text.rfind(reportMark);
    if (start == std::string_view::npos)
        return {};
    text.remove_prefix(start + reportMark.size());
    std::vector<Device> devices;
    for (const Json& object : parseJson(text.substr(0, text.find('\n')), {}))
        devices.push_back(deviceFrom(object));
    return devices;
} catch (const std::exception&) {
    return {};
}

} // namespace nibble
