#include "core/model/text_check.h"

#include "core/base/files.h"
#include "core/base/foreign_file.h"
#include "core/model/template_check.h"

#include <algorithm>
#include <limits>

namespace nibble {
namespace {

namespace fs = std::filesystem;

constexpr Sampling moderateSampling{.temperature = 0.6F, .topK = 40, .topP = 0.9F, .minP = 0.05F};

Sampling readSampling(const Setting& generation)
{
    const auto read = [&](const char* key, double lowest, double highest, float usual) {
        return static_cast<float>(generation[key].number(lowest, highest).value_or(usual));
    };
    const bool greedy = !generation["do_sample"].flag().value_or(true);
    return {.temperature = greedy ? 0 : read("temperature", 0, 100, moderateSampling.temperature),
            .topK = std::max(0, generation["top_k"].integer(-1, 1'000'000).value_or(moderateSampling.topK)),
            .topP = read("top_p", 0, 1, moderateSampling.topP),
            .minP = read("min_p", 0, 1, moderateSampling.minP),
            .repetitionPenalty = read("repetition_penalty", 0.1, 10, moderateSampling.repetitionPenalty)};
}

/// A key holds one id or a list. Old conversions have -1 for none.
std::vector<Token> readIds(const Setting& setting)
{
    std::vector<Token> ids;
    for (const Setting& item : setting.items()) {
        if (const int id = item.integer(-1, std::numeric_limits<int>::max()).value_or(-1); id >= 0)
            ids.push_back(id);
    }
    return ids;
}

bool isSound(const fs::path& file)
{
    try {
        const SharedBytes bytes = mapFile(file);
        rejectForeignFile(file, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        return true;
    } catch (const Error&) {
        return false;
    }
}

class TextCheck {
public:
    TextCheck(const ModelFolder& folder, const Setting& config, Checkpoint& checkpoint, Findings& findings)
        : m_folder(folder), m_config(config), m_checkpoint(checkpoint), m_findings(findings)
    {
    }

    void run()
    {
        readGeneration();
        const Message badSettings = NIBBLE_TR("The tokenizer's settings cannot be read");
        const bool hasTokenizer = m_findings.require(NIBBLE_TR("The tokenizer cannot be used"), [&] { open(); });
        const bool hasSettings = m_findings.require(badSettings, [&] { m_settings = read("tokenizer_config.json"); });
        const bool hasNames =
            m_findings.require(badSettings, [&] { m_specialNames = read("special_tokens_map.json"); });
        if (hasTokenizer && hasSettings && hasNames)
            m_findings.require(badSettings, [&] { readSpecialTokens(); });
    }

private:
    const Tokenizer& tokenizer() const { return *m_checkpoint.tokenizer; }

    Setting read(const char* name)
    {
        Setting setting = Setting::read(m_folder.find(name));
        if (setting.present())
            m_checkpoint.textFiles.push_back(setting.file());
        return setting;
    }

    void readGeneration()
    {
        m_checkpoint.sampling = moderateSampling;
        try {
            const Setting generation = read("generation_config.json");
            m_checkpoint.endTokens = readIds(generation["eos_token_id"]);
            m_checkpoint.sampling = readSampling(generation);
        } catch (const Error& error) {
            m_findings.warn(NIBBLE_TR("The model's reply settings cannot be read"),
                            {error.problem().file, error.problem().cause, NIBBLE_TR("Nibble uses its own instead.")});
        }
    }

    void open()
    {
        const auto [found, file] = findTokenizer(m_folder, m_findings);
        const int rows = m_checkpoint.config.vocabulary; // 0 if unknown
        const Message tooMany{NIBBLE_TR("It has %1 tokens, but the model knows only %2."), found->size(), rows};
        if (rows > 0 && found->size() > rows) {
            for (Token token = rows; token < found->size(); ++token) {
                if (!found->isSpecial(token))
                    throw Error({file, tooMany, NIBBLE_TR("Use the tokenizer that was published with this model.")});
            }
            m_findings.warn(
                NIBBLE_TR("The tokenizer has spare tokens"),
                {file, tooMany, NIBBLE_TR("The extra ones are control tokens, which a chat seldom needs.")});
        }
        m_checkpoint.tokenizer = found;
        m_checkpoint.textFiles.push_back(file);
        // An export takes the tokenizer's other files along, for the tools that read those.
        for (const char* name : {"tokenizer.model", "vocab.json", "merges.txt", "added_tokens.json"}) {
            if (const fs::path other = file.parent_path() / name; other != file && isSound(other))
                m_checkpoint.textFiles.push_back(other);
        }
        m_findings.pass(NIBBLE_TR("Tokenizer"), {NIBBLE_TR("%1 tokens, in %2."), found->size(), file.filename()});
    }

    /// The text of "bos_token" or "eos_token": as the tokenizer's files name it, else from config.json's id.
    std::string spelling(const std::string& key, const char* usual) const
    {
        const Setting named = m_settings[key].orElse(m_specialNames[key]);
        if (const auto text = (named.isText() ? named : named["content"]).text(); text && tokenizer().find(*text))
            return *text;
        const std::vector<Token> ids = readIds(m_config[key + "_id"]);
        if (!ids.empty() && ids[0] < tokenizer().size())
            return tokenizer().piece(ids[0]);
        return tokenizer().find(usual) ? usual : "";
    }

    void readSpecialTokens()
    {
        const std::string bos = spelling("bos_token", "<s>");
        const std::string eos = spelling("eos_token", "</s>");
        const std::optional<bool> addsBos = m_settings["add_bos_token"].flag();
        if (const std::optional<Token> id = tokenizer().find(bos); id && addsBos.value_or(false))
            m_checkpoint.promptPrefix = {*id};
        else if (addsBos.value_or(true))
            m_checkpoint.promptPrefix = tokenizer().prefix();
        warnOfUnknownAddedTokens();
        checkTemplate(m_folder, m_settings, bos, eos, m_checkpoint, m_findings);

        std::vector<Token>& ends = m_checkpoint.endTokens;
        const std::vector<Token> configured = readIds(m_config["eos_token_id"]);
        ends.insert(ends.end(), configured.begin(), configured.end());
        for (const std::optional<Token>& id : {tokenizer().find(eos), endOfTurnToken(m_checkpoint)}) {
            if (id)
                ends.push_back(*id);
        }
        std::erase_if(ends, [&](Token id) { return id >= tokenizer().size(); });
        std::sort(ends.begin(), ends.end());
        ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
        if (ends.empty())
            m_findings.warn(NIBBLE_TR("The model has no end token"),
                            {m_folder.path(), NIBBLE_TR("None of its files says which token ends a reply."),
                             NIBBLE_TR("Replies will run on until you stop them, or the context is full.")});
    }

    void warnOfUnknownAddedTokens()
    {
        for (const auto& [id, added] : m_settings["added_tokens_decoder"].members()) {
            const std::string text = added["content"].text().value_or("");
            if (text.empty() || tokenizer().find(text))
                continue;
            m_findings.warn(
                NIBBLE_TR("The tokenizer lacks an added token"),
                {m_settings.file(),
                 {NIBBLE_TR("It lists %1, which the tokenizer does not have, so that is read as ordinary text."), text},
                 NIBBLE_TR("Add the model's tokenizer.json to the folder.")});
            return;
        }
    }

    const ModelFolder& m_folder;
    const Setting& m_config;
    Checkpoint& m_checkpoint;
    Findings& m_findings;
    Setting m_settings;
    Setting m_specialNames;
};

} // namespace

FoundTokenizer findTokenizer(const ModelFolder& folder, Findings& findings)
{
    std::vector<Problem> damaged;
    for (const fs::path& file : folder.findAll({"tokenizer.json", "tokenizer.model"})) {
        try {
            FoundTokenizer found{openTokenizerFile(file), file};
            for (const Problem& problem : damaged)
                findings.warn(NIBBLE_TR("Another tokenizer file is used"),
                              {problem.file, problem.cause, {NIBBLE_TR("Nibble reads %1 instead."), file}});
            return found;
        } catch (const Error& error) {
            damaged.push_back(error.problem());
        }
    }
    if (!damaged.empty())
        throw Error(damaged.front());
    throw Error({folder.path(), NIBBLE_TR("It holds neither tokenizer.json nor tokenizer.model."),
                 NIBBLE_TR("Copy one of them here from the original model.")});
}

void checkText(const ModelFolder& folder, const Setting& config, Checkpoint& checkpoint, Findings& findings)
{
    TextCheck(folder, config, checkpoint, findings).run();
}

} // namespace nibble
