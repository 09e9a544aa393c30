#include "app/services/desktop_bus.h"

#include "app/services/hub_options.h"
#include "app/services/id.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace nibble {

/// Connects at the first call, so that a run with no job never touches the bus.
class DesktopBus::Link {
public:
    explicit Link(QString address) : m_address(std::move(address)), m_name(QString::number(newId())) {}
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link()
    {
        if (m_used)
            QDBusConnection::disconnectFromBus(m_name);
    }

    /// The values of the answer; none after a failure.
    QVariantList call(QDBusMessage message, const QVariantList& arguments)
    {
        constexpr int patienceMilliseconds = 3000;
        if (m_address.isEmpty())
            return {};
        m_used = true;
        message.setArguments(arguments);
        return QDBusConnection::connectToBus(m_address, m_name)
            .call(message, QDBus::Block, patienceMilliseconds)
            .arguments();
    }

    /// logind's lock lasts for as long as the file descriptor in its answer is open.
    QVariantList held;

private:
    QString m_address;
    QString m_name;
    bool m_used = false;
};

BusAddresses BusAddresses::fromEnvironment()
{
    const QString runtime = firstVariable({"XDG_RUNTIME_DIR"});
    return {firstVariable({"DBUS_SESSION_BUS_ADDRESS"}, runtime.isEmpty() ? "" : "unix:path=" + runtime + "/bus"),
            firstVariable({"DBUS_SYSTEM_BUS_ADDRESS"}, "unix:path=/run/dbus/system_bus_socket")};
}

DesktopBus::DesktopBus(BusAddresses addresses)
    : m_session(std::make_unique<Link>(std::move(addresses.session))),
      m_system(std::make_unique<Link>(std::move(addresses.system)))
{
}

DesktopBus::~DesktopBus() = default;

void DesktopBus::notify(const QString& title, const QString& body)
{
    m_worker.post(
        [this, title, body] {
            const QString service = "org.freedesktop.Notifications";
            const QString application = "org.nibble.Nibble";
            constexpr uint replacesNone = 0;
            constexpr int usualTime = -1;
            // A desktop reads the body as markup, but not the title.
            m_session->call(
                QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify"),
                {"Nibble", replacesNone, application, title, body.toHtmlEscaped(), QStringList(),
                 QVariantMap{{"desktop-entry", application}}, usualTime});
        },
        [](const Error&) {});
}

void DesktopBus::keepAwake(const QString& reason)
{
    if (std::exchange(m_keepsAwake, !reason.isEmpty()) == !reason.isEmpty())
        return;
    m_worker.post(
        [this, reason] {
            m_system->held.clear();
            if (!reason.isEmpty())
                m_system->held =
                    m_system->call(QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                                                  "org.freedesktop.login1.Manager", "Inhibit"),
                                   {"sleep", "Nibble", reason, "block"});
        },
        [](const Error&) {});
}

} // namespace nibble
