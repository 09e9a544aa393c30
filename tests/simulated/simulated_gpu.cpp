#include "tests/simulated/simulated_gpu.h"

#include "core/base/files.h"

#include <dlfcn.h>

namespace nibble::testing {
namespace {

namespace fs = std::filesystem;

std::string softwareDriver()
{
    for (const fs::directory_entry& entry : fs::directory_iterator("/usr/share/vulkan/icd.d"))
        if (const std::string name = entry.path().filename(); name.starts_with("lvp_") && !name.ends_with("i686.json"))
            return entry.path();
    throw std::runtime_error("mesa-vulkan-drivers is not installed");
}

} // namespace

fs::path buildFolder()
{
    return NIBBLE_BUILD_DIR;
}

SimulatedGpu::SimulatedGpu(const char* traits)
{
    const fs::path shim = buildFolder() / "tests/shim";
    // Once it is loaded, it also answers to the loader's bare name.
    void* loader = ::dlopen((shim / "libvulkan.so.1").c_str(), RTLD_NOW);
    if (!loader)
        throw std::runtime_error(::dlerror());
    m_state = std::construct_at(reinterpret_cast<ShimState* (*)()>(::dlsym(loader, "nibbleShimState"))());
    setVariable("LD_LIBRARY_PATH", shim);
    setVariable("NIBBLE_SHIM", traits);
    setVariable("NIBBLE_MODULES", buildFolder() / "lib/nibble");
    setVariable("VK_ICD_FILENAMES", softwareDriver());
    setVariable("CUDA_VISIBLE_DEVICES", "-1");
    setVariable("XDG_CACHE_HOME", folder.path());
    setVariable("MESA_SHADER_CACHE_DIR", buildFolder() / "tests");

    writeFileAtomically(folder / "quick-probe", R"(#!/bin/sh
task=$2
shift 2
[ "$task" = test ] && task=start
exec "$NIBBLE_MODULES/../../bin/nibble-probe" --report "$task" "$@"
)");
    fs::permissions(folder / "quick-probe", fs::perms::owner_all);
}

SimulatedGpu::~SimulatedGpu()
{
    for (const auto& [name, value] : m_before) {
        if (value.isNull())
            qunsetenv(name.c_str());
        else
            qputenv(name.c_str(), value);
    }
}

void SimulatedGpu::setVariable(const char* name, const std::string& value)
{
    m_before[name] = qgetenv(name);
    qputenv(name, value.c_str());
}

void SimulatedGpu::become(const char* traits)
{
    qputenv("NIBBLE_SHIM", traits);
}

HardwareOptions SimulatedGpu::options(bool wholeTest) const
{
    HardwareOptions options{.systemRoot = folder.path()};
    if (!wholeTest)
        options.prober.folders.probe = folder / "quick-probe";
    return options;
}

void SimulatedGpu::plugInCard() const
{
    fs::create_directories(folder / "dev/dri/renderD128");
    fs::create_directories(folder / "sys/class/drm/renderD128/device");
    writeFileAtomically(folder / "sys/class/drm/renderD128/device/vendor", "0x1002\n");
}

} // namespace nibble::testing
