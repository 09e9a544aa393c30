#include "app/services/window_claim.h"

#include "core/base/files.h"
#include "core/base/system.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalServer>
#include <QLocalSocket>
#include <QThread>

namespace nibble {
namespace {

std::unique_ptr<FolderLock> lockIfFree(const std::filesystem::path& folder)
try {
    return std::make_unique<FolderLock>(folder);
} catch (const Error&) {
    return nullptr;
}

bool isOwnUser(const QLocalSocket& socket)
{
    return peerIsThisUser(static_cast<int>(socket.socketDescriptor()));
}

bool deliver(const QString& name, const Summons& summons)
{
    QLocalSocket window;
    window.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
    window.connectToServer(name);
    if (!window.waitForConnected(1000) || !isOwnUser(window))
        return false;
    const QJsonObject message{{"locations", QJsonArray::fromStringList(summons.locations)},
                              {"activation_token", summons.activationToken}};
    window.write(QJsonDocument(message).toJson(QJsonDocument::Compact));
    while (window.bytesToWrite() > 0 && window.waitForBytesWritten(1000)) {
    }
    return true;
}

} // namespace

WindowClaim::WindowClaim(const std::filesystem::path& dataFolder, const Summons& summons)
{
    const QByteArray folder = QByteArray::fromStdString(std::filesystem::canonical(dataFolder).string());
    const QString name = "nibble-" + QCryptographicHash::hash(folder, QCryptographicHash::Sha256).toHex().left(16);
    // For a moment, a window that is opening or closing has the lock but does not listen.
    for (int attempt = 0; attempt < 100; ++attempt) {
        m_lock = lockIfFree(dataFolder);
        if (m_lock) {
            listen(name);
            return;
        }
        if (deliver(name, summons))
            return;
        QThread::msleep(30);
    }
    throw Error({.file = dataFolder,
                 .cause = {NIBBLE_TR("Another Nibble window uses this folder, and cannot be reached from here.")},
                 .remedy = {NIBBLE_TR("Close that window, or set NIBBLE_HOME to another folder.")}});
}

WindowClaim::~WindowClaim() = default;

/// An abstract socket needs no disk space, and a crash leaves nothing of it. It has no permissions either, so each end
/// checks who the other is.
void WindowClaim::listen(const QString& name)
{
    auto* server = new QLocalServer(this);
    server->setSocketOptions(QLocalServer::AbstractNamespaceOption);
    server->listen(name);
    connect(server, &QLocalServer::newConnection, this, [this, server] {
        while (QLocalSocket* caller = server->nextPendingConnection())
            receive(caller);
    });
}

void WindowClaim::receive(QLocalSocket* caller)
{
    if (!isOwnUser(*caller)) {
        caller->deleteLater();
        return;
    }
    connect(caller, &QLocalSocket::disconnected, this, [this, caller] {
        const QJsonObject message = QJsonDocument::fromJson(caller->readAll()).object();
        caller->deleteLater();
        emit summoned({message["locations"].toVariant().toStringList(), message["activation_token"].toString()});
    });
}

} // namespace nibble
