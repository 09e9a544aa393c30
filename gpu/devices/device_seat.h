#pragma once
#include "gpu/devices/compute.h"

namespace nibble {

/// The device of one piece of work, and what becomes of that work when the device fails: after a failed allocation it
/// takes less memory, after a loss it reopens the device once, and then it moves to the next best. It never moves from
/// a device that was named.
class DeviceSeat {
public:
    explicit DeviceSeat(Compute compute) : m_compute(std::move(compute)) {}

    /// Closes the GPU, on which nothing may be left, and returns where to try next. Throws if there is nowhere.
    Room next(const Progress& progress);
    /// Opens that room's GPU for so many bytes. Null if it fails; next() then knows.
    Backend* open(const Room& room, std::uint64_t bytes);

    /// Whether the room is small because an allocation failed.
    bool ranShort() const { return m_shortages > 0; }
    bool failed() const { return m_gpu && m_gpu->failure(); }
    const std::optional<Fallback>& fallback() const { return m_fallback; }

private:
    using Clock = std::chrono::steady_clock;

    void answerShortage(const Failure& failure, const Device& device);
    void answerLoss(const Failure& failure, const Device& device, const Progress& progress);
    DeviceChoice choose(const Progress& progress);

    Compute m_compute;
    std::optional<Device> m_device;
    std::unique_ptr<GpuBackend> m_gpu;
    Failure m_openFailure;
    std::uint64_t m_wantedBytes = 0;
    std::optional<std::uint64_t> m_mostBytes;
    int m_shortages = 0;
    std::optional<Clock::time_point> m_lastLoss;
    std::optional<Fallback> m_fallback;
};

} // namespace nibble
