#pragma once
#include <memory>
#include <string_view>
#include <vector>

namespace nibble::bpe {

/// What a tokenizer.json splits on or replaces. Cheap to copy; safe to share between threads.
class Pattern {
public:
    struct Match {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    /// Throws if `expression` does not compile.
    static Pattern regex(std::string_view expression);
    static Pattern literal(std::string_view text);

    /// The matches that are not empty, from left to right. `text` must be valid UTF-8.
    std::vector<Match> findAll(std::string_view text) const;

private:
    Pattern(std::string_view expression, unsigned options);

    std::shared_ptr<const void> m_code; ///< PCRE2's
};

} // namespace nibble::bpe
