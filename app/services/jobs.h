#pragma once
#include "app/services/library_types.h"
#include "app/services/worker.h"
#include "core/quant/forecast.h"
#include "gpu/devices/compute.h"

#include <map>

namespace nibble {

class Catalogue;
class Library;

/// One way to quantize a model, and what it would take.
struct QuantizeOption {
    std::optional<Preset> preset; ///< absent for the user's own settings
    QuantizeSettings settings;
    QuantizeForecast forecast;
    std::shared_ptr<const ModelShapes> shapes; ///< of the result, for Engine::fit()
    std::optional<Problem> obstacle;           ///< why it cannot start, with the shortfall of memory or disk
    Id existingVersion = 0;                    ///< set if the library has this very result
    int savedLayers = 0;                       ///< of a job that was cut off
};

struct Job {
    enum class State { Queued, Running, Paused, Done, Failed, Cancelled };

    Id id = 0;
    Id modelId = 0;
    Id originalId = 0;
    QString modelName;
    QuantizeSettings settings;
    State state = State::Queued;
    QuantizeStage stage = QuantizeStage::Prepare;
    int layer = 0; ///< the one in work, from 1; 0 before the first
    int layers = 0;
    int savedLayers = 0;
    std::filesystem::path output; ///< known once it has started
    double fraction = 0;
    double seconds = 0;      ///< of work so far, without pauses
    double secondsLeft = -1; ///< negative until one layer is done
    std::vector<LayerError> layerErrors;
    std::vector<Message> notices;
    Error error;     ///< if Failed; finished layers are kept, and the same settings resume from them
    Id resultId = 0; ///< the new version, if Done

    bool active() const { return state <= State::Paused; }
};

/// Quantizes library models, one at a time, on the job thread. Closing Nibble keeps the finished layers.
class Jobs : public QObject {
    Q_OBJECT
public:
    Jobs(Catalogue& catalogue, Library& library, std::function<Compute()> compute);
    ~Jobs() override;

    /// Those of this run, oldest first, until dismissed. Pointers last until the next signal.
    const std::vector<Job>& jobs() const { return m_jobs; }
    const Job* job(Id jobId) const;
    /// The oldest active one, or null.
    const Job* current() const;

    /// Ends in forecasted(), with Fast, Balanced and Best, and then `custom` if it is given.
    void forecast(Id originalId, const std::optional<QuantizeSettings>& custom = {});

    /// Queues a job and returns its id, or that of the same job if it is active. It ends in ended().
    Id quantize(Id originalId, const QuantizeSettings& settings);
    Id quantize(Id originalId, Preset preset);

    void pause(Id jobId);
    void resume(Id jobId);
    /// Stops the job and discards its finished layers.
    void cancel(Id jobId);
    /// Drops an ended job from the list, and what a failed one had finished.
    void dismiss(Id jobId);

    /// While set, work waits. Services sets it while a reply streams.
    void giveWay(bool wait);
    bool givingWay() const;

signals:
    /// The list, a state, or givingWay().
    void changed();
    /// At most ten times a second, and for each stage and layer.
    void progressed(const nibble::Job& job);
    /// Done, Failed or Cancelled. The library lists a result by now.
    void ended(const nibble::Job& job);
    void forecasted(nibble::Id originalId, const std::vector<nibble::QuantizeOption>& options);

private:
    class Gate;
    struct Control;
    class Reporter;

    Job* find(Id jobId);
    Id enqueue(Id originalId, const QuantizeSettings& settings, std::optional<Preset> preset);
    Id run(Job job, const ModelVersion& original, const Compute& compute, Control& control);
    void update(const Job& job);
    void end(Id jobId, Job::State state, Id resultId, const Error& error);
    void setPaused(Id jobId, bool paused);

    Catalogue& m_catalogue;
    Library& m_library;
    std::function<Compute()> m_compute;
    std::vector<Job> m_jobs;
    std::map<Id, std::shared_ptr<Control>> m_controls;
    std::unique_ptr<Gate> m_gate;
    std::map<int, double> m_flopsByThreads; ///< the forecaster's alone
    Worker m_forecaster{this};
    Worker m_worker{this};
};

} // namespace nibble
