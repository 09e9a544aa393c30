#pragma once
#include <QObject>
#include <QStringList>

#include <filesystem>
#include <memory>

class QLocalSocket;

namespace nibble {

class FolderLock;

/// What one launch asks of the window.
struct Summons {
    QStringList locations;   ///< to import: absolute paths, hub names or links
    QString activationToken; ///< the launcher's leave to take the focus, which Wayland demands
};

/// Keeps a data folder to one window, since each holds the chats in memory and would write over the other's.
class WindowClaim : public QObject {
    Q_OBJECT
public:
    /// If another window has the folder, hands it `summons`. Throws if that window cannot be reached.
    explicit WindowClaim(const std::filesystem::path& dataFolder, const Summons& summons = {});
    ~WindowClaim() override;

    bool granted() const { return m_lock != nullptr; }

signals:
    /// This user tried to open a second window.
    void summoned(const nibble::Summons& summons);

private:
    void listen(const QString& name);
    void receive(QLocalSocket* caller);

    std::unique_ptr<FolderLock> m_lock;
};

} // namespace nibble
