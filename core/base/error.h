#pragma once
#include "core/base/message.h"

#include <exception>

namespace nibble {

/// What went wrong, where, and what the user can do about it.
struct Problem {
    std::filesystem::path file; ///< empty when no file is at fault
    Message cause;
    Message remedy;
};

/// The one exception type. Catch it only at an edge: a job, a command, a request.
class Error : public std::exception {
public:
    Error() = default; ///< for queued signals
    explicit Error(Problem problem);

    const Problem& problem() const { return m_problem; }
    /// File, cause and remedy in English.
    const char* what() const noexcept override { return m_english.c_str(); }

private:
    Problem m_problem;
    std::string m_english;
};

/// Puts any exception, such as a failed allocation or a file system error, into the user's words.
Error asError(const std::exception& exception);

} // namespace nibble
