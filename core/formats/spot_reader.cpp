#include "core/formats/spot_reader.h"

#include "core/base/files.h"

#include <fstream>

namespace nibble {

SpotReader::SpotReader(std::filesystem::path file) : m_file(std::move(file))
{
    const auto stream = std::make_shared<std::filebuf>();
    stream->pubsetbuf(nullptr, 0);
    stream->open(m_file, std::ios::in | std::ios::binary);
    m_stream = stream;
}

void SpotReader::read(std::uint64_t offset, std::span<std::uint8_t> bytes)
{
    if (m_stream->pubseekpos(static_cast<std::streamoff>(offset)) < 0 ||
        m_stream->sgetn(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)) != std::ssize(bytes))
        throw fileError(m_file, std::make_error_code(std::errc::io_error));
}

} // namespace nibble
