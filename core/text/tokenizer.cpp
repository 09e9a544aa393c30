#include "core/text/tokenizer.h"

#include "core/base/files.h"
#include "core/base/foreign_file.h"
#include "core/base/unicode.h"
#include "core/text/bpe/tokenizer_json.h"
#include "core/text/sentencepiece_tokenizer.h"
#include "core/text/stream_decoder.h"

#include <algorithm>

namespace nibble {

namespace {

bool startsAsJsonObject(std::string_view head)
{
    const std::string text = withoutByteOrderMark(head);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string::npos && text[first] == '{';
}

/// A tiktoken file has a token in base64 and its rank on each line, from rank 0.
bool startsAsTiktoken(std::string_view head)
{
    const std::string text = withUnixLineEnds(withoutByteOrderMark(head));
    const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=");
    return end != std::string::npos && end > 0 && end % 4 == 0 && text.compare(end, 3, " 0\n") == 0;
}

} // namespace

std::string Tokenizer::decode(std::span<const Token> tokens) const
{
    StreamDecoder decoder(*this);
    std::string text;
    for (const Token token : tokens)
        text += decoder.push(token);
    return text + decoder.finish();
}

std::shared_ptr<const Tokenizer> openTokenizerFile(const std::filesystem::path& file)
{
    const SharedBytes bytes = mapFile(file);
    const std::string_view content(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    rejectForeignFile(file, content);

    const std::string_view head = content.substr(0, 512);
    if (startsAsTiktoken(head))
        throw Error(
            {.file = file,
             .cause = {NIBBLE_TR("It is a list of tiktoken ranks, which has no split pattern and no special tokens.")},
             .remedy = {NIBBLE_TR("Add the model's tokenizer.json to the folder.")}});
    // A damaged file's name still says whose diagnosis will help.
    if (startsAsJsonObject(head) || (file.extension() == ".json" && !startsAsSentencePiece(head)))
        return readTokenizerJson(file);
    return readSentencePiece(file, content);
}

} // namespace nibble
