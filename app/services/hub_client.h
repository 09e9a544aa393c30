#pragma once
#include "app/services/hub_options.h"
#include "core/base/error.h"
#include "core/base/progress.h"

#include <QMap>
#include <QUrl>

#include <optional>

class QNetworkAccessManager;
class QNetworkRequest;
class QSslConfiguration;

namespace nibble {

struct HubResponse {
    int status = 0;                       ///< 0: no answer
    QMap<QByteArray, QByteArray> headers; ///< names in lower case
    bool complete = false;                ///< false: the connection broke or fell silent
    QString networkError;                 ///< empty after silence

    bool ok() const { return status == 200 || status == 206; }
};

/// HTTP requests to the hub. They wait for the answer, so use it on a worker thread or in a command.
class HubClient {
public:
    /// Gets the body of a 200 or 206 answer piece by piece. It may throw, which ends the request.
    using Sink = std::function<void(const HubResponse&, const QByteArray&)>;

    HubClient(HubOptions options, std::stop_token stop);
    ~HubClient();

    const HubOptions& options() const { return m_options; }

    /// `path` follows the endpoint. Redirects are followed, but the token goes to the endpoint alone.
    HubResponse get(const QString& path, qint64 fromByte, const Sink& sink);
    /// The first `count` bytes of a file, or all of a shorter one. Throws if they cannot be had.
    QByteArray getStart(const QString& path, qint64 count, const QString& hubId);
    /// Stops at a redirect that already tells a large file's size and hash.
    HubResponse head(const QString& path);

    void requireNoStop() const { m_progress.report(0); }
    /// Throws at a stop.
    void wait(std::chrono::milliseconds time) const;
    /// Whether the hub has answered any request yet.
    bool answered() const { return m_answered; }
    /// Throws what a failed response means for the user.
    [[noreturn]] void fail(const HubResponse& response, const QString& hubId);
    /// What went wrong on the way to the hub.
    Message causeOf(const HubResponse& response) const;
    /// Whether fail() blamed the way to the hub, and not the model.
    bool unreachable() const { return m_unreachable; }

private:
    struct ByteRange {
        qint64 from = 0;
        qint64 count = 0; ///< 0: to the end
    };

    HubResponse follow(const QString& path, ByteRange range, const Sink& sink);
    HubResponse exchangeWhenFree(const QUrl& url, ByteRange range, const Sink& sink);
    HubResponse exchange(const QUrl& url, ByteRange range, const Sink& sink);
    QNetworkRequest requestFor(const QUrl& url, ByteRange range);

    HubOptions m_options;
    QUrl m_endpoint;
    Progress m_progress;
    std::unique_ptr<QNetworkAccessManager> m_network;
    std::unique_ptr<QSslConfiguration> m_trust;
    bool m_answered = false;
    bool m_unreachable = false;
};

} // namespace nibble
