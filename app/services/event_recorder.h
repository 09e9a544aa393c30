#pragma once
#include "app/services/services.h"

namespace nibble {

class Log;

/// Writes to the log, in English, what the services do and what Qt warns of. It never listens to the chats.
/// Only one may live at a time, since Qt has one message handler.
class EventRecorder : public QObject {
public:
    EventRecorder(Log& log, Services& services);
    ~EventRecorder() override;

private:
    void followEngine();
    void followLibrary();
    void recordDevices();
    void recordPlacement(const Residence& residence);
    void recordJobs();
    void recordDownloads();
    void recordError(const QString& event, const Error& error);
    /// Writes `line` unless it is the last one written about `subject`.
    void recordChange(const QString& subject, const QString& line);
    QString versionName(Id versionId) const;

    Log& m_log;
    Services& m_services;
    QMap<QString, QString> m_lastLines;
};

} // namespace nibble
