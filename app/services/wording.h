#pragma once
#include "core/base/error.h"

#include <QStringList>

namespace nibble {

struct CardSensors;
struct Fallback;
struct Fit;

/// In the user's language, with sizes and numbers in the user's locale. Plain text.
QString translated(const Message& message);

/// "FILE: CAUSE REMEDY", leaving out what is empty.
QString describe(const Problem& problem);
inline QString describe(const Error& error)
{
    return describe(error.problem());
}

/// "CAUSE OUTCOME REMEDY".
QString describe(const Fallback& fallback);
/// The sum, and what would fit better.
QString describe(const Fit& fit);

/// Those that are known: "37% busy", "61 °C".
QStringList describe(const CardSensors& sensors);

/// "87 MB", "1.2 GB", in powers of 1024.
QString formatSize(std::uint64_t bytes);

/// Rounded as an estimate should be: "40 s", "8 min", "1 h 20 min".
QString formatDuration(double seconds);

inline QString toText(const std::filesystem::path& path)
{
    return QString::fromStdString(path.string());
}

inline std::filesystem::path toPath(const QString& text)
{
    return text.toStdString();
}

} // namespace nibble
