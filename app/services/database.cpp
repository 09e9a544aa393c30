#include "app/services/database.h"

#include "app/services/id.h"
#include "app/services/schema.h"
#include "app/services/wording.h"
#include "core/base/files.h"

#include <QDateTime>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace nibble {

namespace fs = std::filesystem;

/// For the thread that made it.
class Database::Connection {
public:
    explicit Connection(fs::path file) : m_file(std::move(file)), m_name(QString::number(newId())) {}
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection()
    {
        m_database = {};
        QSqlDatabase::removeDatabase(m_name);
    }

    void open(const QString& options = {})
    {
        if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
            throw Error({.cause = {NIBBLE_TR("Qt's SQLite driver is missing.")},
                         .remedy = {NIBBLE_TR("Install it. On Debian, the package is libqt6sql6-sqlite.")}});
        m_database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        m_database.setDatabaseName(toText(m_file));
        m_database.setConnectOptions(options);
        if (!m_database.open())
            fail(m_database.lastError());
    }

    /// Returns false, having changed nothing, if the file is damaged.
    bool prepare()
    {
        open();
        try {
            readFirst();
            if (run({"PRAGMA quick_check(1)"}).at(0).at(0).toString() != "ok")
                return false;
        } catch (const Error&) {
            if (m_lastCode == corrupt || m_lastCode == notADatabase)
                return false;
            throw;
        }
        for (const char* pragma :
             {"PRAGMA journal_mode = WAL", "PRAGMA foreign_keys = ON", "PRAGMA secure_delete = ON"})
            run({pragma});
        if (storedVersion() < migrations().size())
            transact([this] { migrate(); });
        return true;
    }

    std::vector<QVariantList> run(const Statement& statement)
    {
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        if (!query.prepare(statement.sql))
            fail(query.lastError());
        for (const QVariant& value : statement.values)
            query.addBindValue(value);
        if (!query.exec())
            fail(query.lastError());
        std::vector<QVariantList> rows;
        const int columns = query.record().count();
        while (query.next()) {
            QVariantList& row = rows.emplace_back();
            for (int column = 0; column < columns; ++column)
                row.append(query.value(column));
        }
        if (query.lastError().isValid())
            fail(query.lastError());
        return rows;
    }

    void write(const std::vector<Statement>& statements)
    {
        transact([&] {
            for (const Statement& statement : statements)
                run(statement);
        });
    }

    /// Whether the last failure lay in the statements, so that another try cannot help.
    bool refusedForGood() const { return m_lastCode == tooBig || m_lastCode == constraint; }

private:
    // SQLite's result codes.
    static constexpr int inputOutput = 10;
    static constexpr int corrupt = 11;
    static constexpr int full = 13;
    static constexpr int tooBig = 18;
    static constexpr int constraint = 19;
    static constexpr int notADatabase = 26;

    std::size_t storedVersion()
    {
        const std::size_t version = run({"PRAGMA user_version"}).at(0).at(0).toUInt();
        if (version > migrations().size())
            throw Error({.file = m_file,
                         .cause = {NIBBLE_TR("A newer Nibble wrote it, in format %1. This one reads up to format %2."),
                                   version, migrations().size()},
                         .remedy = {NIBBLE_TR("Update Nibble, or set NIBBLE_HOME to another folder.")}});
        return version;
    }

    /// On a full disk SQLite cannot make the file that it shares with other processes. Alone it needs none, so the user
    /// can still list and remove models.
    void readFirst()
    try {
        storedVersion();
    } catch (const Error&) {
        if (m_lastCode != inputOutput && m_lastCode != full)
            throw;
        m_database.close();
        m_database.open();
        run({"PRAGMA locking_mode = EXCLUSIVE"});
        storedVersion();
    }

    /// Reads the version again, since another process may have been quicker.
    void migrate()
    {
        for (std::size_t step = storedVersion(); step < migrations().size(); ++step) {
            for (const char* sql : migrations()[step])
                run({sql});
        }
        run({("PRAGMA user_version = " + std::to_string(migrations().size())).c_str()});
    }

    void transact(const std::function<void()>& work)
    {
        run({"BEGIN IMMEDIATE"});
        try {
            work();
            run({"COMMIT"});
        } catch (const std::exception&) {
            m_database.rollback();
            throw;
        }
    }

    [[noreturn]] void fail(const QSqlError& error)
    {
        m_lastCode = error.nativeErrorCode().toInt() & 0xFF;
        if (m_lastCode == full)
            throw fileError(m_file, std::make_error_code(std::errc::no_space_on_device));
        if (m_lastCode == constraint)
            throw Error({.file = m_file,
                         .cause = {NIBBLE_TR("Another Nibble changed it at the same moment.")},
                         .remedy = {NIBBLE_TR("Try again.")}});
        throw Error({.file = m_file,
                     .cause = {NIBBLE_TR("The database reports: %1."), error.databaseText().toStdString()},
                     .remedy = {NIBBLE_TR("Check that the disk has space and that you may write to this folder.")}});
    }

    fs::path m_file;
    QString m_name;
    QSqlDatabase m_database;
    int m_lastCode = 0;
};

namespace {

fs::path moveAside(const fs::path& file)
{
    const std::string stem =
        file.string() + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss").toStdString();
    std::string target = stem;
    for (int number = 2; fs::exists(target); ++number)
        target = stem + "-" + std::to_string(number);
    for (const char* suffix : {"-wal", "-shm", ""}) {
        if (fs::exists(file.string() + suffix))
            fs::rename(file.string() + suffix, target + suffix);
    }
    return target;
}

} // namespace

Database::Database(fs::path file)
{
    m_worker.call([&] {
        if (fs::create_directories(file.parent_path())) // chats are private
            fs::permissions(file.parent_path(), fs::perms::owner_all);
        auto connection = std::make_unique<Connection>(file);
        if (!connection->prepare()) {
            connection = std::make_unique<Connection>(file);
            m_setAside = moveAside(file);
            connection->prepare();
        }
        m_connection = std::move(connection);
    });
    m_retry.setInterval(std::chrono::seconds(2));
    connect(&m_retry, &QTimer::timeout, this, [this] { writeLater({}); });
}

Database::~Database()
{
    writeLater({});
    m_worker.call([this] { m_connection.reset(); });
}

QVariant Database::peek(const fs::path& file, const Statement& statement)
try {
    if (!fs::exists(file))
        return {};
    Connection connection(file);
    connection.open("QSQLITE_OPEN_READONLY");
    const std::vector<QVariantList> rows = connection.run(statement);
    return rows.empty() ? QVariant() : rows.front().value(0);
} catch (const std::exception&) {
    return {};
}

std::vector<QVariantList> Database::read(const Statement& statement)
{
    std::vector<QVariantList> rows;
    m_worker.call([&] { rows = m_connection->run(statement); });
    return rows;
}

void Database::write(const std::vector<Statement>& statements)
{
    m_worker.call([&] { m_connection->write(statements); });
}

void Database::writeLater(std::vector<Statement> statements)
{
    m_worker.post(
        [this, statements = std::move(statements)] {
            if (!statements.empty())
                m_backlog.push_back(statements);
            writeBacklog();
        },
        [this](const Error& error) {
            if (behind())
                return;
            m_retry.start();
            emit writeFailed(error);
        });
}

void Database::writeBacklog()
{
    for (; !m_backlog.empty(); m_backlog.pop_front()) {
        try {
            m_connection->write(m_backlog.front());
        } catch (const Error&) {
            if (m_connection->refusedForGood())
                m_backlog.pop_front();
            throw;
        }
    }
    m_worker.deliver([this] {
        if (!behind())
            return;
        m_retry.stop();
        emit caughtUp();
    });
}

} // namespace nibble
