#include "core/text/markers.h"

#include <algorithm>

namespace nibble {

bool isMarkerSpelling(std::string_view piece)
{
    const auto isNamePart = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '|';
    };
    const bool bracketed =
        (piece.starts_with('<') && piece.ends_with('>')) || (piece.starts_with('[') && piece.ends_with(']'));
    return bracketed && std::ranges::any_of(piece, isNamePart);
}

std::vector<Token> markersIn(std::string_view text, const Tokenizer& tokenizer)
{
    constexpr std::size_t longestMarker = 64;
    std::vector<Token> markers;
    for (std::size_t at = text.find_first_of("<["); at < text.size(); at = text.find_first_of("<[", at + 1)) {
        const std::string_view rest = text.substr(at, longestMarker);
        for (std::size_t end = rest.find_first_of(">]"); end < rest.size(); end = rest.find_first_of(">]", end + 1)) {
            const std::string_view spelling = rest.substr(0, end + 1);
            const std::optional<Token> token = isMarkerSpelling(spelling) ? tokenizer.find(spelling) : std::nullopt;
            if (token && !tokenizer.isSpecial(*token) && std::ranges::count(markers, *token) == 0)
                markers.push_back(*token);
        }
    }
    return markers;
}

} // namespace nibble
