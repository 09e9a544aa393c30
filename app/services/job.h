#pragma once
#include "app/services/library_types.h"

namespace nibble {

struct Job {
    enum class State {
        Queued,
        Running,
        Paused,
        Done,
        Failed,
        Cancelled,
        Stopped, ///< left unfinished by an earlier run
    };

    Id id = 0;
    Id modelId = 0;
    Id originalId = 0;
    QString modelName;
    std::optional<Preset> preset; ///< if it was asked for by that; `settings` follow once the model is open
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
    Error error;     ///< if Failed
    Id resultId = 0; ///< the new version, if Done

    bool active() const { return state <= State::Paused; }
    /// Its finished layers are kept, and Jobs::resume() goes on from them.
    bool halted() const { return state == State::Failed || state == State::Stopped; }
};

} // namespace nibble
