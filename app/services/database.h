#pragma once
#include "app/services/worker.h"

#include <QTimer>
#include <QVariant>

namespace nibble {

struct Statement {
    const char* sql = "";
    QVariantList values; ///< one for each question mark
};

/// The SQLite file, on a thread of its own. Any thread may call it; calls take effect in order.
class Database : public QObject {
    Q_OBJECT
public:
    /// Creates or migrates the file, and sets a damaged one aside. Throws for one from a newer Nibble.
    explicit Database(std::filesystem::path file);
    ~Database() override;

    /// The first value of a query, without creating, migrating or repairing anything. Null if that fails.
    static QVariant peek(const std::filesystem::path& file, const Statement& statement);

    /// Where a damaged file went, if there was one.
    const std::filesystem::path& setAside() const { return m_setAside; }

    /// These two wait, and throw. A write is one transaction.
    std::vector<QVariantList> read(const Statement& statement);
    void write(const std::vector<Statement>& statements);

    /// Returns at once. If the disk refuses, this and later ones wait, in order, and are tried again until the end.
    void writeLater(std::vector<Statement> statements);
    /// Whether any are waiting so. For the owner's thread.
    bool behind() const { return m_retry.isActive(); }

signals:
    /// Once, until caughtUp().
    void writeFailed(const nibble::Error& error);
    void caughtUp();

private:
    class Connection;

    void writeBacklog();

    std::filesystem::path m_setAside;
    std::deque<std::vector<Statement>> m_backlog; ///< the database thread's alone
    QTimer m_retry;
    std::unique_ptr<Connection> m_connection;
    Worker m_worker{this};
};

} // namespace nibble
