#include "core/text/piece_spelling.h"

#include "core/base/unicode.h"

#include <array>
#include <charconv>

namespace nibble {

namespace {

constexpr std::array<char32_t, 256> byteLevelCodes = [] {
    std::array<char32_t, 256> codes{};
    char32_t nextStandIn = 0x100;
    for (char32_t byte = 0; byte < codes.size(); ++byte) {
        const bool printable = (byte >= 33 && byte <= 126) || (byte >= 161 && byte != 173);
        codes[byte] = printable ? byte : nextStandIn++;
    }
    return codes;
}();

} // namespace

std::string toByteLevel(std::string_view bytes)
{
    std::string piece;
    for (const unsigned char byte : bytes)
        piece += toUtf8(byteLevelCodes[byte]);
    return piece;
}

std::string fromByteLevel(std::string_view piece)
{
    const std::u32string_view codes(byteLevelCodes.data(), byteLevelCodes.size());
    std::string bytes;
    for (std::string_view rest = piece; !rest.empty();) {
        const Utf8Character next = firstCharacter(rest);
        const std::size_t byte = codes.find(next.code);
        if (byte == std::u32string_view::npos)
            return std::string(piece);
        bytes += static_cast<char>(byte);
        rest.remove_prefix(next.size);
    }
    return bytes;
}

std::optional<char> fallbackByte(std::string_view piece)
{
    unsigned char byte = 0;
    if (piece.size() == 6 && piece.starts_with("<0x") && piece.ends_with('>') &&
        std::from_chars(&piece[3], &piece[5], byte, 16).ptr == &piece[5])
        return static_cast<char>(byte);
    return std::nullopt;
}

std::string fallbackPiece(unsigned char byte)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    return {'<', '0', 'x', digits[byte / 16], digits[byte % 16], '>'};
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to)
{
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

} // namespace nibble
