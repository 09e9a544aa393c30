#include "core/text/sentencepiece_tokenizer.h"

#include "core/base/error.h"
#include "core/base/foreign_file.h"
#include "core/base/unicode.h"
#include "core/text/added_tokens.h"
#include "core/text/piece_spelling.h"

#include <sentencepiece_processor.h>

namespace nibble {

namespace {

/// A model is a run of length-prefixed protobuf fields: the pieces, the trainer's settings, the normalizer's.
/// The library would accept one that ends between two of them, and then split text by its defaults.
bool endsEarly(std::string_view rest)
{
    constexpr char normalizerTag = 3 << 3 | 2;
    bool sawNormalizer = false;
    while (!rest.empty() && !sawNormalizer) {
        sawNormalizer = rest.front() == normalizerTag;
        std::uint64_t length = 0;
        std::size_t at = 1;
        for (bool more = true; more && at <= 5; ++at) {
            if (at == rest.size())
                return true;
            const auto byte = static_cast<unsigned char>(rest[at]);
            length |= std::uint64_t{byte & 0x7FU} << (7 * (at - 1));
            more = byte >= 0x80;
        }
        if (length > rest.size() - at)
            return true;
        rest.remove_prefix(at + length);
    }
    return !sawNormalizer;
}

Error unusableModel(const std::filesystem::path& file, Message cause)
{
    return Error({.file = file, .cause = std::move(cause), .remedy = {NIBBLE_TR("Download this file again.")}});
}

class SentencePieceTokenizer final : public Tokenizer {
public:
    SentencePieceTokenizer(const std::filesystem::path& file, std::string_view content)
    {
        if (!m_processor.LoadFromSerializedProto({content.data(), content.size()}).ok())
            throw unusableModel(file, {NIBBLE_TR("It is a damaged SentencePiece model.")});
        for (Token token = 0; token < size(); ++token) {
            if (isSpecial(token))
                m_controlPieces.add({.id = token, .content = piece(token), .special = true}, piece(token));
        }
        // The library does not tell its settings, so see what it does.
        m_dropsAllLeadingSpaces = m_processor.EncodeAsIds("   ").empty();
    }

    int size() const override { return m_processor.GetPieceSize(); }

    std::vector<Token> encode(std::string_view text) const override
    {
        return m_processor.EncodeAsIds(toValidUtf8(text));
    }

    std::vector<Token> encodeParts(std::span<const TextPart> parts) const override
    {
        const MarkedText text = MarkedText::fromParts(parts);
        std::vector<Token> tokens;
        for (const auto& [from, length, control] : m_controlPieces.split(text)) {
            const std::vector<Token> more = control ? std::vector{*control} : encode(text.view().substr(from, length));
            tokens.insert(tokens.end(), more.begin(), more.end());
        }
        return tokens;
    }

    std::optional<Token> find(std::string_view spelling) const override
    {
        const Token token = m_processor.PieceToId(std::string(spelling));
        return piece(token) == spelling ? std::optional(token) : std::nullopt;
    }

    std::string piece(Token token) const override { return holds(token) ? m_processor.IdToPiece(token) : ""; }

    bool isSpecial(Token token) const override
    {
        return holds(token) && (m_processor.IsControl(token) || m_processor.IsUnknown(token));
    }

    std::vector<Token> prefix() const override
    {
        const Token bos = m_processor.bos_id();
        return bos < 0 ? std::vector<Token>() : std::vector{bos};
    }

    std::string bytesOf(Token token, bool atStart) const override
    {
        if (!holds(token) || m_processor.IsControl(token))
            return piece(token);
        if (m_processor.IsByte(token))
            return {fallbackByte(piece(token)).value_or('?')};
        if (atStart || m_processor.IsUnknown(token))
            return m_processor.DecodeIds({token});
        return replaceAll(piece(token), spaceMark, " ");
    }

    DecodingRules decodingRules() const override
    {
        return {.marksEachBrokenByte = true, .startsAtFirstText = m_dropsAllLeadingSpaces};
    }

private:
    bool holds(Token token) const { return token >= 0 && token < size(); }

    sentencepiece::SentencePieceProcessor m_processor;
    AddedTokens m_controlPieces;
    bool m_dropsAllLeadingSpaces = false;
};

} // namespace

bool startsAsSentencePiece(std::string_view content)
{
    // The first piece's tag and length, then the tag of its text.
    return content.size() > 2 && content[0] == '\n' && content[2] == '\n';
}

std::shared_ptr<const Tokenizer> readSentencePiece(const std::filesystem::path& file, std::string_view content)
{
    if (!startsAsSentencePiece(content)) {
        rejectServerMessage(file, content);
        throw unusableModel(file, {NIBBLE_TR("It is neither a SentencePiece model nor a tokenizer.json.")});
    }
    if (endsEarly(content))
        throw unusableModel(file, {NIBBLE_TR("The SentencePiece model is incomplete: it is cut short after %1."),
                                   Bytes{content.size()}});
    return std::make_shared<SentencePieceTokenizer>(file, content);
}

} // namespace nibble
