#pragma once
#include "core/base/token.h"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace nibble::bpe {

/// The pieces of a BPE model, and the merges that build them from characters.
class Vocabulary {
public:
    struct Options {
        std::optional<Token> unknown; ///< without it, a character that has no piece is dropped
        bool fusesUnknown = false;
        bool byteFallback = false;
        bool takesWholeWords = false; ///< a word that is a piece is not merged from its characters
    };

    void addPiece(const std::string& piece, Token id) { m_ids[piece] = id; }
    /// Merges are added best first, after all pieces. False if either piece, or their join, is missing.
    bool addMerge(const std::string& left, const std::string& right);
    /// In place of a list: any two pieces that join to a third merge, the lower its id the sooner.
    void addMergesRankedByResult();
    void setOptions(const Options& options) { m_options = options; }

    const std::unordered_map<std::string, Token>& ids() const { return m_ids; }
    std::optional<Token> find(const std::string& piece) const;

    /// Appends the tokens of `word`, in time n log n.
    void encode(const std::string& word, std::vector<Token>& tokens) const;

private:
    struct Merge {
        int rank = 0;
        Token result = 0;
    };

    std::vector<Token> characterTokens(std::string_view word) const;
    bool appendBytes(std::string_view character, std::vector<Token>& tokens) const;
    const Merge* findMerge(Token left, Token right) const;

    std::unordered_map<std::string, Token> m_ids;
    std::unordered_map<std::uint64_t, Merge> m_merges;
    int m_nextRank = 0;
    Options m_options;
};

} // namespace nibble::bpe
