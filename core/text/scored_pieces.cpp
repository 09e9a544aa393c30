#include "core/text/scored_pieces.h"

#include "core/base/files.h"
#include "core/text/piece_spelling.h"

#include <cstring>

namespace nibble {

namespace {

constexpr std::size_t scoredHeaderBytes = 4; // the length of the longest piece
constexpr std::size_t firstBytePiece = 3;
constexpr std::size_t firstTextPiece = firstBytePiece + 256;

std::string protobufVarint(std::size_t number)
{
    std::string bytes;
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>(number | 0x80);
    return bytes + static_cast<char>(number);
}

std::string protobufNumber(std::size_t field, std::size_t number)
{
    return protobufVarint(field << 3) + protobufVarint(number);
}

std::string protobufBytes(std::size_t field, std::string_view bytes)
{
    return (protobufVarint(field << 3 | 2) + protobufVarint(bytes.size())).append(bytes);
}

/// The field numbers and types are those of sentencepiece_model.proto.
std::string pieceField(std::size_t id, std::string_view stored, std::string_view score)
{
    enum Type { Normal = 1, Unknown = 2, Control = 3, Byte = 6 };
    const auto field = [&](std::string_view piece, Type type) {
        const std::string scoreField = protobufVarint(2 << 3 | 5).append(score);
        return protobufBytes(1, protobufBytes(1, piece) + scoreField + protobufNumber(3, type));
    };
    // The two programs spell the first pieces differently, so those go by their ids.
    if (id == 0)
        return field("<unk>", Unknown);
    if (id < firstBytePiece)
        return field(id == 1 ? "<s>" : "</s>", Control);
    if (id < firstTextPiece)
        return field(fallbackPiece(static_cast<unsigned char>(id - firstBytePiece)), Byte);
    return field(replaceAll(stored, " ", spaceMark), Normal);
}

std::string llamaSettingsFields(std::size_t pieces)
{
    const std::string bpeWithByteFallback = protobufNumber(3, 2) + protobufNumber(4, pieces) + protobufNumber(35, 1);
    const std::string keepsAllSpaces = protobufBytes(1, "identity") + protobufNumber(3, 1) + protobufNumber(4, 0);
    return protobufBytes(2, bpeWithByteFallback) + protobufBytes(3, keepsAllSpaces);
}

} // namespace

bool startsAsScoredPieces(std::string_view content)
{
    using namespace std::string_view_literals;
    constexpr std::size_t lengthAt = scoredHeaderBytes + sizeof(float);
    return content.size() > lengthAt && content.substr(lengthAt).starts_with("\5\0\0\0<unk>"sv);
}

std::string sentencePieceModelFromScoredPieces(const std::filesystem::path& file)
{
    const std::string content = readFile(file);
    std::size_t at = scoredHeaderBytes;
    const auto take = [&](std::size_t size) {
        if (at + size > content.size())
            throw Error({.file = file,
                         .cause = {NIBBLE_TR("The list of tokens is incomplete: it is cut short after %1."),
                                   Bytes{content.size()}},
                         .remedy = {NIBBLE_TR("Download this file again.")}});
        at += size;
        return std::string_view(content).substr(at - size, size);
    };
    std::string model;
    std::size_t id = 0;
    for (; at < content.size() || id <= firstTextPiece; ++id) {
        const std::string_view score = take(sizeof(float));
        std::uint32_t length = 0;
        std::memcpy(&length, take(sizeof length).data(), sizeof length);
        model += pieceField(id, take(length), score);
    }
    return model + llamaSettingsFields(id);
}

} // namespace nibble
