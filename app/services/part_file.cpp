#include "app/services/part_file.h"

#include "app/services/wording.h"
#include "core/base/files.h"
#include "core/base/system.h"

#include <cerrno>

namespace nibble {
namespace {

/// Git's hash covers the size too, which is why it must be known beforehand.
bool hasGitHash(const HubFile& file)
{
    return file.digest.size() == 40 && file.size >= 0;
}

} // namespace

PartFile::PartFile(std::filesystem::path target, HubFile expected, const std::function<void()>& whileReading)
    : m_target(std::move(target)), m_expected(std::move(expected)), m_file(toText(m_target) + ".part"),
      m_hash(hasGitHash(m_expected) ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256)
{
    if (!m_file.open(QFile::ReadWrite | QFile::Unbuffered))
        fail();
    restartHash();
    for (QByteArray piece = m_file.read(1 << 20); !piece.isEmpty(); piece = m_file.read(1 << 20)) {
        whileReading();
        m_hash.addData(piece);
    }
}

void PartFile::append(const QByteArray& piece)
{
    for (qint64 written = 0; written < piece.size();) { // a short write tells its reason only at the next
        const qint64 count = m_file.write(piece.constData() + written, piece.size() - written);
        if (count <= 0)
            fail();
        written += count;
    }
    m_hash.addData(piece);
}

void PartFile::startOver()
{
    if (!m_file.resize(0) || !m_file.seek(0))
        fail();
    restartHash();
}

void PartFile::restartHash()
{
    m_hash.reset();
    if (hasGitHash(m_expected))
        m_hash.addData("blob " + QByteArray::number(m_expected.size) + '\0');
}

bool PartFile::intact() const
{
    const QByteArray digest = m_hash.result().toHex();
    return (m_expected.size < 0 || size() == m_expected.size) &&
           (digest.size() != m_expected.digest.size() || digest == m_expected.digest);
}

void PartFile::commit()
{
    m_file.close();
    flushToDisk(toPath(m_file.fileName()));
    std::filesystem::rename(toPath(m_file.fileName()), m_target);
}

void PartFile::fail() const
{
    const std::error_code code(errno, std::generic_category());
    throw fileError(toPath(m_file.fileName()), code);
}

} // namespace nibble
