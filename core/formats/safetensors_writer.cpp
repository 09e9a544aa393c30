#include "core/formats/safetensors_writer.h"

#include <array>
#include <stdexcept>

namespace nibble {
namespace {

template <typename Numbers>
std::string jsonList(const Numbers& numbers)
{
    std::string text;
    for (const auto number : numbers)
        text += (text.empty() ? "" : ",") + std::to_string(number);
    return "[" + text + "]";
}

} // namespace

std::uint64_t PlannedTensor::bytes() const
{
    return countElements(shape) * elementBytes(type);
}

SafetensorsWriter::SafetensorsWriter(const std::filesystem::path& file, std::span<const PlannedTensor> plan)
    : m_file(file)
{
    std::string header = R"({"__metadata__":{"format":"pt"})";
    for (const PlannedTensor& tensor : plan) {
        const std::array range{m_planned, m_planned + tensor.bytes()};
        const std::string type(elementTypeName(tensor.type));
        header += ",\"" + tensor.name + R"(":{"dtype":")" + type + R"(","shape":)" + jsonList(tensor.shape) +
                  R"(,"data_offsets":)" + jsonList(range) + "}";
        m_planned = range[1];
    }
    header += '}';

    constexpr std::size_t dataAlignment = 64;
    while ((sizeof(std::uint64_t) + header.size()) % dataAlignment != 0)
        header += ' ';
    const std::uint64_t length = header.size();
    m_file.write({reinterpret_cast<const std::uint8_t*>(&length), sizeof length});
    m_file.write(header);
}

void SafetensorsWriter::write(std::span<const std::uint8_t> bytes)
{
    m_file.write(bytes);
    m_written += bytes.size();
}

void SafetensorsWriter::commit()
{
    if (m_written != m_planned)
        throw std::logic_error("the tensors written differ from the safetensors header");
    m_file.commit();
}

} // namespace nibble
