#pragma once
#include "app/services/job.h"

namespace nibble {

class Database;

/// The unfinished jobs, each in a row of its own, so that a command and the window do not overwrite each other's.
class JobStore {
public:
    explicit JobStore(Database& database) : m_database(database) {}

    /// Oldest first, all Stopped, with only the name of `output`. Waits for the disk.
    std::vector<Job> load() const;
    /// These two return at once.
    void save(const Job& job);
    void erase(Id jobId);

private:
    Database& m_database;
};

} // namespace nibble
