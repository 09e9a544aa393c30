#pragma once
#include "app/services/downloads.h"
#include "app/services/jobs.h"

namespace nibble {

/// Takes a newcomer from nothing to a model to chat with: download, then quantize at Fast. It skips what the library
/// has already.
class FirstRun : public QObject {
    Q_OBJECT
public:
    enum class Step {
        Idle,
        Downloading,
        Quantizing,
        Ready,          ///< versionId() can chat
        HubUnreachable, ///< offer the sample, or resume()
        Failed,
    };

    /// What `nibble quickstart` fetches.
    static constexpr const char* smallestModel = "HuggingFaceTB/SmolLM2-135M-Instruct";

    FirstRun(Library& library, Downloads& downloads, Jobs& jobs);

    void start(const QString& nameOrLink);
    void startWithFolder(const std::filesystem::path& path);
    void startWithSample();
    void startWithVersion(Id versionId);

    void pause();
    /// Goes on after a pause, and tries again after HubUnreachable or Failed.
    void resume();
    /// Back to Idle. Discards an unfinished download or job.
    void cancel();

    Step step() const { return m_step; }
    bool paused() const { return m_paused; }
    /// What it is fetching or has fetched; empty if nothing.
    const QString& hubId() const { return m_hubId; }
    /// While Downloading, and after that failed. Null otherwise, and for a moment as the step begins; so is job().
    const Download* download() const;
    /// While Quantizing, and after that failed; else null.
    const Job* job() const;
    const Error& error() const { return m_error; }
    Id versionId() const { return m_versionId; }

signals:
    /// step() or paused().
    void stepChanged();
    /// download() or job() has moved on.
    void progressed();

private:
    void followDownloads();
    void followJobs();
    void begin(Step step, std::function<void()> attempt);
    void forgetWork();
    void quantize(Id versionId);
    void enter(Step step, const Error& error = {});

    Library& m_library;
    Downloads& m_downloads;
    Jobs& m_jobs;
    std::function<void()> m_attempt;
    Step m_firstStep = Step::Idle;
    Step m_step = Step::Idle;
    bool m_paused = false;
    bool m_importing = false;
    int m_round = 0; ///< tells a stale answer from the present attempt's
    QString m_hubId;
    Id m_jobId = 0;
    Id m_versionId = 0;
    Error m_error;
};

} // namespace nibble
