#include "core/text/bpe/pattern.h"

#include "core/base/error.h"
#include "core/base/unicode.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace nibble::bpe {

namespace {

/// PCRE2's \s also takes U+180E, which Unicode and the tokenizers library no longer count as a space.
std::string withUnicodeSpaces(std::string_view expression)
{
    std::string result;
    while (!expression.empty()) {
        const std::string_view next = expression.substr(0, expression.front() == '\\' ? 2 : 1);
        result += next == "\\s" ? "\\p{White_Space}" : next == "\\S" ? "\\P{White_Space}" : next;
        expression.remove_prefix(next.size());
    }
    return result;
}

Error patternError(int code)
{
    PCRE2_UCHAR reason[256] = {};
    pcre2_get_error_message(code, reason, sizeof reason);
    return Error(
        {.cause = {NIBBLE_TR("The tokenizer's split pattern fails: %1."), reinterpret_cast<const char*>(reason)},
         .remedy = {NIBBLE_TR("Use the tokenizer.json that was published with the model.")}});
}

} // namespace

Pattern Pattern::regex(std::string_view expression)
{
    return {withUnicodeSpaces(expression), PCRE2_UCP | PCRE2_MULTILINE | PCRE2_NEVER_BACKSLASH_C};
}

Pattern Pattern::literal(std::string_view text)
{
    return {text, PCRE2_LITERAL};
}

Pattern::Pattern(std::string_view expression, unsigned options)
{
    int fault = 0;
    PCRE2_SIZE faultOffset = 0;
    pcre2_code* code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression.data()), expression.size(),
                                     options | PCRE2_UTF, &fault, &faultOffset, nullptr);
    if (!code)
        throw patternError(fault);
    m_code = std::shared_ptr<pcre2_code>(code, pcre2_code_free);
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE); // where this fails, matching is only slower
}

std::vector<Pattern::Match> Pattern::findAll(std::string_view text) const
{
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> found(pcre2_match_data_create(1, nullptr),
                                                                               pcre2_match_data_free);
    if (!found)
        throw std::bad_alloc();
    const auto matchFrom = [&](std::size_t at, unsigned options) {
        return pcre2_match(static_cast<const pcre2_code*>(m_code.get()), reinterpret_cast<PCRE2_SPTR>(text.data()),
                           text.size(), at, options | PCRE2_NO_UTF_CHECK, found.get(), nullptr);
    };

    std::vector<Match> matches;
    for (std::size_t at = 0; at < text.size();) {
        int result = matchFrom(at, 0);
        if (result == PCRE2_ERROR_JIT_STACKLIMIT)
            result = matchFrom(at, PCRE2_NO_JIT);
        if (result == PCRE2_ERROR_NOMATCH)
            break;
        if (result < 0)
            throw patternError(result);
        const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(found.get());
        at = bounds[1];
        if (bounds[0] < bounds[1])
            matches.push_back({bounds[0], bounds[1]});
        else if (at < text.size())
            at += firstCharacter(text.substr(at)).size;
    }
    return matches;
}

} // namespace nibble::bpe
