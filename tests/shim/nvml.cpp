// A libnvidia-ml.so.1 with one card, as NVIDIA's reference describes the calls.
#include <array>
#include <cstdint>
#include <string_view>

// NOLINTBEGIN(readability-identifier-naming)
#pragma GCC visibility push(default)
extern "C" {

int nvmlInit_v2()
{
    return 0;
}

int nvmlShutdown()
{
    return 0;
}

int nvmlDeviceGetHandleByUUID(const char* uuid, const void** handle)
{
    constexpr int notFound = 6;
    *handle = "the card";
    return uuid == std::string_view("GPU-01234567-89ab-cdef-0123-456789abcdef") ? 0 : notFound;
}

int nvmlDeviceGetUtilizationRates(const void* /*handle*/, std::array<unsigned, 2>* coresAndMemory)
{
    *coresAndMemory = {37, 12};
    return 0;
}

int nvmlDeviceGetTemperature(const void* /*handle*/, int sensor, unsigned* celsius)
{
    constexpr int invalidArgument = 2;
    *celsius = 61;
    return sensor == 0 ? 0 : invalidArgument;
}

int nvmlDeviceGetMemoryInfo(const void* /*handle*/, std::array<std::uint64_t, 3>* totalFreeUsed)
{
    *totalFreeUsed = {12'000, 9'000, 3'000};
    return 0;
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming)
