#include "core/model/special_ids.h"

#include <limits>

namespace nibble {

std::vector<Token> readIds(const Setting& setting)
{
    std::vector<Token> ids;
    for (const Setting& item : setting.items()) {
        if (const int id = item.integer(-1, std::numeric_limits<int>::max()).value_or(-1); id >= 0)
            ids.push_back(id);
    }
    return ids;
}

std::optional<Token> usualToken(const Tokenizer& tokenizer, std::string_view key)
{
    constexpr std::pair<std::string_view, std::string_view> spellings[] = {
        {"bos_token", "<s>"},  {"bos_token", "<|begin_of_text|>"}, {"unk_token", "<unk>"},
        {"eos_token", "</s>"}, {"eos_token", "<|end_of_text|>"},   {"eos_token", "<|endoftext|>"}};
    for (const auto& [role, spelling] : spellings) {
        const std::optional<Token> token = role == key ? tokenizer.find(spelling) : std::nullopt;
        if (token && tokenizer.isSpecial(*token))
            return token;
    }
    return {};
}

CorrectedSettings withOwnSpecialTokens(const Setting& settings, const Tokenizer& tokenizer)
{
    CorrectedSettings corrected{settings};
    const auto replace = [&](const std::string& key, const std::string& json) {
        corrected.settings = corrected.settings.with(key, Setting::parse(json));
        corrected.wrongKeys += (corrected.wrongKeys.empty() ? "" : ", ") + key;
    };
    std::optional<Token> mistaken; // each id is taken for the next in this order
    for (const std::string key : {"unk_token", "bos_token", "eos_token"}) {
        const std::optional<Token> own = usualToken(tokenizer, key);
        if (own && settings[key].isText() && settings[key].text()->empty())
            replace(key, '"' + tokenizer.piece(*own) + '"');
        if (own && mistaken && readIds(settings[key + "_id"]) == std::vector{*mistaken})
            replace(key + "_id", std::to_string(*own));
        mistaken = own;
    }
    return corrected;
}

} // namespace nibble
