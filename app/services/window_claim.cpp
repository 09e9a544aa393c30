#include "app/services/window_claim.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QLocalServer>
#include <QLocalSocket>

namespace nibble {

WindowClaim::WindowClaim(const std::filesystem::path& dataFolder)
{
    const QByteArray folder = QByteArray::fromStdString(std::filesystem::canonical(dataFolder).string());
    const QString name = "nibble-" + QCryptographicHash::hash(folder, QCryptographicHash::Sha256).toHex().left(16);
    try {
        m_lock = std::make_unique<FolderLock>(dataFolder);
    } catch (const Error&) {
        QLocalSocket knock;
        knock.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
        knock.connectToServer(name);
        knock.waitForConnected(1000);
        return;
    }
    // An abstract socket needs no disk space, and a crash leaves nothing of it. Nothing is ever read from it.
    auto* server = new QLocalServer(this);
    server->setSocketOptions(QLocalServer::AbstractNamespaceOption);
    server->listen(name);
    connect(server, &QLocalServer::newConnection, this, [this, server] {
        while (QLocalSocket* knock = server->nextPendingConnection())
            knock->deleteLater();
        emit summoned();
    });
}

WindowClaim::~WindowClaim() = default;

} // namespace nibble
