#pragma once
#include "app/services/hub_listing.h"

#include <QCryptographicHash>
#include <QFile>

#include <filesystem>
#include <functional>

namespace nibble {

/// A file on its way from the hub, hashed as it grows. It ends in ".part" until commit(). Disk errors throw.
class PartFile {
public:
    /// Takes over what an earlier run left. Reading that can be slow, so `whileReading` is called often, and may throw.
    PartFile(std::filesystem::path target, HubFile expected, const std::function<void()>& whileReading);

    qint64 size() const { return m_file.pos(); }
    void append(const QByteArray& piece);
    void startOver();

    /// Whether size and hash are as expected, as far as the hub told them.
    bool intact() const;
    void commit();

private:
    void restartHash();
    [[noreturn]] void fail() const;

    std::filesystem::path m_target;
    HubFile m_expected;
    QFile m_file;
    QCryptographicHash m_hash;
};

} // namespace nibble
