#include "core/formats/container.h"

#include "core/base/files.h"
#include "core/base/foreign_file.h"
#include "core/formats/safetensors.h"

#include <algorithm>

namespace nibble {
namespace {

bool isPyTorchFile(std::string_view content)
{
    // The older form starts with a pickled magic number, after a frame header in later protocols.
    constexpr std::string_view legacyMagic = "\x8A\x0A\x6C\xFC\x9C\x46\xF9\x20\x6A\xA8\x50\x19";
    if (content.starts_with("PK\3\4")) // the first entry is TOP/data.pkl or TOP/data/KEY
        return content.substr(0, 256).find("/data") != std::string_view::npos;
    return content.starts_with('\x80') && content.substr(0, 32).find(legacyMagic) != std::string_view::npos;
}

Problem describeOtherFile(const std::filesystem::path& file, std::string_view content)
{
    if (content.starts_with("GGUF"))
        return {file, NIBBLE_TR("It is a GGUF file, which Nibble does not read."),
                NIBBLE_TR("Use the version of this model that has .safetensors files.")};
    if (isPyTorchFile(content))
        return {
            file, NIBBLE_TR("It is a PyTorch pickle file, which Nibble does not read."),
            NIBBLE_TR(
                "Use the version of this model that has .safetensors files, or load it in transformers and save it again.")};
    if (content.starts_with("PK\3\4"))
        return {file, NIBBLE_TR("It is a zip archive."), NIBBLE_TR("Unpack it, and choose the model's folder.")};

    const Message remedy = NIBBLE_TR("Download this file again.");
    const std::string_view start = content.substr(0, 100);
    const std::string_view line = start.substr(0, start.find_first_of("\r\n"));
    const auto isText = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\r' || c == '\t'; };
    if (std::ranges::all_of(start, isText))
        return {file, {NIBBLE_TR("It holds text, not weights. It starts with: %1"), line}, remedy};
    if (content.size() <= sizeof(std::uint64_t))
        return {file, {NIBBLE_TR("It is incomplete: it ends after %1."), Bytes{content.size()}}, remedy};
    return {file, NIBBLE_TR("It is not a safetensors file."), remedy};
}

} // namespace

TensorTable readTensorFile(const std::filesystem::path& file)
{
    const SharedBytes bytes = mapFile(file);
    if (isSafetensors(bytes.span()))
        return readSafetensors(file, bytes);
    const std::string_view content(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    rejectForeignFile(file, content);
    throw Error(describeOtherFile(file, content));
}

} // namespace nibble
