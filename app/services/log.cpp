#include "app/services/log.h"

#include "app/services/log_words.h"
#include "core/base/files.h"

#include <QDateTime>
#include <QFile>

#include <fstream>

namespace nibble {

Log::Log(const std::filesystem::path& folder) : m_file(folder / "nibble.log"), m_olderFile(folder / "nibble.old.log")
{
    m_worker.post([this] { readEarlierLines(); }, [](const Error&) {});
}

void Log::readEarlierLines()
{
    QStringList earlier;
    for (const std::filesystem::path& path : {m_olderFile, m_file}) {
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            earlier << QString::fromUtf8(file.read(fileLimit)).split('\n', Qt::SkipEmptyParts);
    }
    const std::lock_guard lock(m_mutex);
    earlier << m_tail;
    m_tail = earlier.last(std::min(earlier.size(), tailLines));
}

void Log::write(const QString& words)
{
    const QString line =
        QDateTime::currentDateTimeUtc().toString(Qt::ISODate) + ' ' + withoutCredentials(words).simplified().left(1000);
    const std::lock_guard lock(m_mutex); // also keeps the file in the tail's order
    m_tail << line;
    if (m_tail.size() > tailLines)
        m_tail.removeFirst();
    m_worker.post(
        [this, line] {
            append(line.toUtf8() + '\n');
            m_worker.deliver([this] { report(std::nullopt); });
        },
        [this](const Error& error) { report(error); });
}

void Log::append(const QByteArray& line) const
{
    std::error_code absent;
    if (const std::uintmax_t size = file_size(m_file, absent); !absent && size + line.size() > fileLimit)
        rename(m_file, m_olderFile);
    std::ofstream stream(m_file, std::ios::app | std::ios::binary);
    if (!stream.write(line.data(), line.size()).flush())
        throw fileError(m_file, {errno, std::generic_category()});
}

void Log::report(const std::optional<Error>& failure)
{
    m_failure = failure;
    emit changed();
}

void Log::flush()
{
    m_worker.call([] {});
}

QString Log::tail() const
{
    const std::lock_guard lock(m_mutex);
    return m_tail.join('\n');
}

} // namespace nibble
