#include "core/text/bpe/steps.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>

namespace nibble::bpe {

namespace {

std::string unicodeForm(std::string_view text, int options)
{
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
                     &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    if (size < 0)
        throw std::bad_alloc(); // the text is valid, so nothing else can fail
    return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

/// Appends what became of `before`. The unchanged start keeps its marks; the rest is plain if any of it was.
void appendChanged(MarkedText& result, const MarkedText& before, std::string_view after)
{
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(after, before.view()).in1 - after.begin());
    result.append(before, 0, same);
    result.append(after.substr(same), before.anyPlain(same));
}

} // namespace

Normalizer unicodeNormalizer(bool composed, bool compatible)
{
    const int options =
        UTF8PROC_STABLE | (composed ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE) | (compatible ? UTF8PROC_COMPAT : 0);
    return [options](const MarkedText& text) {
        // An ASCII character never joins what is before it, so the text can be taken in runs that start at one.
        const std::string_view bytes = text.view();
        const auto isAscii = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]) < 0x80; };
        MarkedText result;
        for (std::size_t from = 0, to = 1; from < bytes.size(); from = to++) {
            while (to < bytes.size() && !isAscii(to))
                ++to;
            if (to == from + 1)
                result.append(text, from, 1);
            else
                appendChanged(result, text.slice(from, to - from), unicodeForm(bytes.substr(from, to - from), options));
        }
        return result;
    };
}

Normalizer prependNormalizer(std::string prefix)
{
    return [prefix = std::move(prefix)](const MarkedText& text) {
        MarkedText result(text.empty() ? "" : prefix);
        result.append(text);
        return result;
    };
}

Normalizer replaceNormalizer(Pattern pattern, std::string replacement)
{
    return [pattern = std::move(pattern), replacement = std::move(replacement)](const MarkedText& text) {
        MarkedText result;
        std::size_t done = 0;
        for (const auto [from, to] : pattern.findAll(text.view())) {
            result.append(text, done, from - done);
            result.append(replacement, text.anyPlain(from, to - from));
            done = to;
        }
        result.append(text, done);
        return result;
    };
}

} // namespace nibble::bpe
