#include "core/model/tokenizer_search.h"

#include "core/model/tokenizer_settings.h"
#include "core/text/bpe/tokenizer_json.h"

#include <algorithm>
#include <utility>

namespace nibble {
namespace {

namespace fs = std::filesystem;

const std::initializer_list<const char*> tokenizerNames{"tokenizer.json", "tokenizer.model", "vocab.json",
                                                        "tokenizer.bin"};

/// pyllama keeps the tokenizer in a folder beside the model's, and Meta in the one above. A lone weights file may lie
/// one level above both.
std::vector<fs::path> nearbyTokenizers(const ModelFolder& folder, const std::vector<fs::path>& own)
{
    std::vector<fs::path> homes{folder.path()};
    if (const fs::path config = folder.find("config.json"); !config.empty())
        homes.push_back(config.parent_path());
    std::vector<fs::path> files;
    for (const fs::path& home : homes) {
        for (const fs::path& place : {home / "tokenizer", home.parent_path() / "tokenizer", home.parent_path()}) {
            for (const char* name : tokenizerNames) {
                const fs::path file = place / name;
                std::error_code unreadable;
                if (fs::exists(fs::symlink_status(file, unreadable)) && std::ranges::count(files, file) == 0 &&
                    std::ranges::count(own, file) == 0)
                    files.push_back(file);
            }
        }
    }
    return files;
}

std::optional<TokenizerFormat> soundFormatOf(const fs::path& file)
try {
    return tokenizerFormatOf(file);
} catch (const Error&) {
    return {};
}

/// Whether this is a tokenizer.json that arrived whole, so that a refusal is about what it says.
bool statesItsModel(const fs::path& file)
{
    return file.filename() == "tokenizer.json" && statesTokenizerModel(file);
}

class TokenizerSearch {
public:
    TokenizerSearch(const ModelFolder& folder, const TokenizerWish& wish, Findings& findings)
        : m_folder(folder), m_wish(wish), m_rows(wish.rows), m_findings(findings)
    {
    }

    FoundTokenizer run()
    {
        if (!m_wish.chosen.empty()) {
            if (const std::optional<TokenizerFile> found = open(m_wish.chosen); found && suitsModel(*found))
                return accept(*found);
            throw Error(m_passedOver.front());
        }
        // A tokenizer.json that Nibble cannot follow is not replaced by one that says less, or is another model's.
        const std::vector<fs::path> own = m_folder.findAll(tokenizerNames);
        for (const fs::path& file : own) {
            if (file.filename() == "vocab.json" && refusedAWholeOne())
                continue;
            if (const std::optional<TokenizerFile> found = open(file))
                return accept(*found);
        }
        for (const fs::path& file : nearbyTokenizers(m_folder, own)) {
            if (refusedAWholeOne())
                break;
            if (const std::optional<TokenizerFile> found = open(file); found && suitsModel(*found)) {
                reportNearby(*found, !own.empty());
                return accept(*found);
            }
        }
        if (!m_passedOver.empty())
            throw Error(m_passedOver.front());
        throw Error({m_folder.path(), NIBBLE_TR("It holds neither tokenizer.json nor tokenizer.model."),
                     NIBBLE_TR("Copy one of them here from the original model.")});
    }

private:
    /// Parses those files again, so it is asked only when there is another to try.
    bool refusedAWholeOne() const { return std::ranges::any_of(m_passedOver, statesItsModel, &Problem::file); }

    TokenizerHints hintsFor(const fs::path& file) const
    try {
        TokenizerHints hints = readTokenizerHints(m_folder, file);
        std::erase_if(hints.added, [&](const AddedToken& token) { return m_rows > 0 && token.id >= m_rows; });
        return hints;
    } catch (const Error&) {
        return {};
    }

    std::optional<TokenizerFile> open(const fs::path& file)
    try {
        return readTokenizerFile(file, hintsFor(file));
    } catch (const Error& error) {
        m_passedOver.push_back(error.problem());
        if (m_passedOver.back().file.empty())
            m_passedOver.back().file = file;
        return {};
    }

    /// Only its size ties a tokenizer in another folder to the model. Embeddings are padded by a few percent at most.
    bool suitsModel(const TokenizerFile& found)
    {
        const int size = found.tokenizer->size();
        if (m_rows == 0 || (size >= m_rows - m_rows / 10 && onlyControlTokensFrom(m_rows, *found.tokenizer)))
            return true;
        m_passedOver.push_back(
            {found.file,
             {NIBBLE_TR("It has %1 tokens and the model %2, so it belongs to another model."), size, m_rows},
             NIBBLE_TR("Use the tokenizer that was published with this model.")});
        return false;
    }

    void reportNearby(const TokenizerFile& found, bool replacesDamaged)
    {
        if (!replacesDamaged || !m_wish.asksFirst) {
            m_findings.warn(NIBBLE_TR("The tokenizer is taken from another folder"),
                            {m_folder.path(),
                             NIBBLE_TR("It holds no usable tokenizer of its own."),
                             {NIBBLE_TR("Nibble reads %1 instead."), found.file}},
                            {{Offer::Kind::Tokenizer}});
            return;
        }
        Problem problem = std::exchange(m_passedOver, {}).front();
        problem.remedy = {NIBBLE_TR("A sound one is %1, and its %2 tokens match this model."),
                          found.file.lexically_proximate(m_folder.path()), found.tokenizer->size()};
        m_findings.block(unusableTokenizer, problem, {{Offer::Kind::Tokenizer, {found.file.string()}}});
    }

    void warnOfAssumptions(const TokenizerFile& found)
    {
        const Message assumed = NIBBLE_TR("The tokenizer's rules are assumed");
        if (found.format == TokenizerFormat::Tiktoken)
            m_findings.warn(
                assumed,
                {found.file,
                 NIBBLE_TR(
                     "It holds only Llama 3's tiktoken ranks, so Nibble adds that model's split pattern and special tokens."),
                 NIBBLE_TR(
                     "Add the model's tokenizer.json, or transformers cannot load the tokenizer of a quantized version.")});
        if (found.format == TokenizerFormat::VocabularyAndMerges && hintsFor(found.file).className.empty())
            m_findings.warn(assumed,
                            {found.file,
                             {NIBBLE_TR("No file says how text is split into words, so Nibble does it as %1 does."),
                              found.splitRule},
                             NIBBLE_TR("Add the model's tokenizer.json to the folder.")});
        if (const char* usual = usualFileName(found.format); found.file.filename() != usual && m_wish.chosen.empty())
            m_findings.warn(NIBBLE_TR("The tokenizer has the wrong name"),
                            {found.file,
                             {NIBBLE_TR("It is really a %1."), usual},
                             NIBBLE_TR("Nibble reads it as that. Other programs will not.")});
    }

    FoundTokenizer accept(const TokenizerFile& found)
    {
        for (const Problem& problem : m_passedOver)
            m_findings.warn(NIBBLE_TR("Another tokenizer file is used"),
                            {problem.file, problem.cause, {NIBBLE_TR("Nibble reads %1 instead."), found.file}});
        warnOfAssumptions(found);

        FoundTokenizer result{found, {found.file}};
        const fs::path home = found.file.parent_path();
        const auto isOtherForm = [&](const char* name, TokenizerFormat format) {
            return found.format != format && soundFormatOf(home / name) == format &&
                   std::ranges::count(m_passedOver, home / name, &Problem::file) == 0;
        };
        if (isOtherForm("tokenizer.model", TokenizerFormat::SentencePiece))
            result.files.push_back(home / "tokenizer.model");
        if (found.format == TokenizerFormat::VocabularyAndMerges)
            result.files.push_back(home / "merges.txt");
        else if (isOtherForm("vocab.json", TokenizerFormat::VocabularyAndMerges) && fs::exists(home / "merges.txt"))
            result.files.insert(result.files.end(), {home / "vocab.json", home / "merges.txt"});
        if (const fs::path added = findTokenizerSettings(m_folder, found.file, "added_tokens.json");
            soundFormatOf(added) == TokenizerFormat::TokenizerJson)
            result.files.push_back(added);
        return result;
    }

    const ModelFolder& m_folder;
    const TokenizerWish& m_wish;
    int m_rows;
    Findings& m_findings;
    std::vector<Problem> m_passedOver;
};

} // namespace

bool onlyControlTokensFrom(Token first, const Tokenizer& tokenizer)
{
    for (Token token = first; token < tokenizer.size(); ++token) {
        if (!tokenizer.isSpecial(token))
            return false;
    }
    return true;
}

FoundTokenizer searchTokenizer(const ModelFolder& folder, const TokenizerWish& wish, Findings& findings)
{
    return TokenizerSearch(folder, wish, findings).run();
}

FoundTokenizer findTokenizer(const ModelFolder& folder, Findings& findings)
{
    FoundTokenizer found = searchTokenizer(folder, {}, findings);
    if (found.format != TokenizerFormat::TokenizerJson)
        readTokenizerHints(folder, found.file);
    return found;
}

} // namespace nibble
