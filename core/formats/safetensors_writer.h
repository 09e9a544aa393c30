#pragma once
#include "core/base/files.h"
#include "core/formats/stored_tensor.h"

namespace nibble {

struct PlannedTensor {
    std::string name; ///< with no character that JSON escapes
    ElementType type = ElementType::F32;
    Dimensions shape;

    std::uint64_t bytes() const;
};

/// Streams a safetensors file: the header from the plan, then each tensor's bytes in the plan's order.
/// The file appears only at commit().
class SafetensorsWriter {
public:
    SafetensorsWriter(const std::filesystem::path& file, std::span<const PlannedTensor> plan);

    /// A tensor may come in several pieces.
    void write(std::span<const std::uint8_t> bytes);
    double fractionWritten() const { return static_cast<double>(m_written) / static_cast<double>(m_planned); }
    /// Throws unless exactly the planned bytes have been written.
    void commit();

private:
    AtomicFile m_file;
    std::uint64_t m_planned = 0;
    std::uint64_t m_written = 0;
};

} // namespace nibble
