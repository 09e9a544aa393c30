#pragma once
#include <QObject>

#include <filesystem>
#include <memory>

namespace nibble {

class FolderLock;

/// Keeps a data folder to one window, since each holds the chats in memory and would write over the other's.
class WindowClaim : public QObject {
    Q_OBJECT
public:
    /// If another window has the folder, asks that one to come forward.
    explicit WindowClaim(const std::filesystem::path& dataFolder);
    ~WindowClaim() override;

    bool granted() const { return m_lock != nullptr; }

signals:
    /// Someone tried to open a second window.
    void summoned();

private:
    std::unique_ptr<FolderLock> m_lock;
};

} // namespace nibble
