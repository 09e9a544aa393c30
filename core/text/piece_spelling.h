#pragma once
#include <optional>
#include <string>
#include <string_view>

namespace nibble {

/// U+2581, which stands for a space in SentencePiece's pieces.
constexpr std::string_view spaceMark = "\xE2\x96\x81";

/// Spells each byte as the printable character that byte-level vocabularies use for it.
std::string toByteLevel(std::string_view bytes);
/// A piece with other characters, as an added token may be, is returned as it is.
std::string fromByteLevel(std::string_view piece);

/// The byte that a piece such as <0x0A> stands for.
std::optional<char> fallbackByte(std::string_view piece);
std::string fallbackPiece(unsigned char byte);

/// `from` must not be empty.
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);

} // namespace nibble
