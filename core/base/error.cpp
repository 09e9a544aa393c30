#include "core/base/error.h"

#include "core/base/files.h"

#include <new>

namespace nibble {

Error::Error(Problem problem) : m_problem(std::move(problem))
{
    if (!m_problem.file.empty())
        m_english = m_problem.file.string() + ": ";
    m_english += m_problem.cause.english();
    if (!m_problem.remedy.empty())
        m_english += " " + m_problem.remedy.english();
}

Error asError(const std::exception& exception)
{
    if (const auto* error = dynamic_cast<const Error*>(&exception))
        return *error;
    if (const auto* error = dynamic_cast<const std::filesystem::filesystem_error*>(&exception))
        return fileError(error->path1(), error->code());
    if (dynamic_cast<const std::bad_alloc*>(&exception))
        return Error({.cause = {NIBBLE_TR("This computer ran out of memory.")},
                      .remedy = {NIBBLE_TR("Close other programs, or use a smaller model or a shorter context.")}});
    return Error({.cause = {NIBBLE_TR("Nibble met a fault of its own: %1"), exception.what()},
                  .remedy = {NIBBLE_TR("Please report it, with this message.")}});
}

} // namespace nibble
