#include "gpu/devices/card_memory.h"

#include <algorithm>
#include <fstream>
#include <mutex>

#include <dlfcn.h>

namespace nibble {
namespace {

std::optional<std::uint64_t> numberIn(const std::filesystem::path& file)
{
    std::ifstream input(file);
    input.unsetf(std::ios::dec); // vendors are written in hexadecimal
    std::uint64_t number = 0;
    return input >> number ? std::optional(number) : std::nullopt;
}

} // namespace

/// Loaded at the first question about one of NVIDIA's cards, since that wakes the card. Every call returns 0 on
/// success.
struct CardMemory::Nvml {
    struct Memory {
        std::uint64_t total, free, used;
    };

    template <typename Function>
    Function* find(const char* function) const
    {
        return reinterpret_cast<Function*>(::dlsym(library, function));
    }

    void start()
    {
        library = ::dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
        auto* initialize = library ? find<int()>("nvmlInit_v2") : nullptr;
        if (!initialize || initialize() != 0)
            return;
        shutDown = find<int()>("nvmlShutdown");
        handleOf = find<int(const char*, void**)>("nvmlDeviceGetHandleByUUID");
        memoryOf = find<int(void*, Memory*)>("nvmlDeviceGetMemoryInfo");
    }

    std::optional<SystemMemory> read(std::string uuid)
    {
        std::call_once(started, [this] { start(); });
        for (const std::size_t dash : {20, 16, 12, 8})
            uuid.insert(std::min(dash, uuid.size()), "-");
        void* handle = nullptr;
        Memory memory{};
        if (!handleOf || !memoryOf || handleOf(("GPU-" + uuid).c_str(), &handle) != 0 || memoryOf(handle, &memory) != 0)
            return {};
        return SystemMemory{memory.total, std::min(memory.free, memory.total)};
    }

    std::string file;
    std::once_flag started;
    void* library = nullptr;
    int (*shutDown)() = nullptr;
    int (*handleOf)(const char*, void**) = nullptr;
    int (*memoryOf)(void*, Memory*) = nullptr;
};

CardMemory::CardMemory(std::filesystem::path root, std::string nvml)
    : m_root(std::move(root)), m_nvml(std::make_unique<Nvml>())
{
    m_nvml->file = std::move(nvml);
}

CardMemory::~CardMemory()
{
    if (m_nvml->shutDown)
        m_nvml->shutDown();
}

std::optional<SystemMemory> CardMemory::read(const GpuFacts& card) const
{
    if (card.driver.starts_with("NVIDIA"))
        return m_nvml->read(card.uuid);
    const std::filesystem::path folder = m_root / "sys/bus/pci/devices" / card.pciAddress;
    const auto total = numberIn(folder / "mem_info_vram_total"), used = numberIn(folder / "mem_info_vram_used");
    if (!total || !used)
        return {};
    return SystemMemory{*total, *total - std::min(*total, *used)};
}

bool CardMemory::anyCard() const
{
    constexpr std::uint64_t amd = 0x1002, intel = 0x8086, nvidia = 0x10DE;
    std::error_code absent;
    for (const auto& node : std::filesystem::directory_iterator(m_root / "dev/dri", absent)) {
        const auto vendor = numberIn(m_root / "sys/class/drm" / node.path().filename() / "device/vendor");
        if (vendor == amd || vendor == intel || vendor == nvidia)
            return true;
    }
    return std::filesystem::exists(m_root / "dev/nvidiactl", absent);
}

} // namespace nibble
