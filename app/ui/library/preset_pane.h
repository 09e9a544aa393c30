#pragma once
#include "app/services/jobs.h"
#include "app/ui/widgets/choice.h"
#include "app/ui/widgets/label.h"
#include "app/ui/widgets/parts.h"

namespace nibble::ui {

class PresetCard;

/// Chooses how to quantize: a preset, changed under Advanced if the user likes.
class PresetPane : public Panel {
    Q_OBJECT
public:
    PresetPane(Jobs& jobs, Id originalId);

    /// The present choice; null while its forecast is being made.
    const QuantizeOption* option() const;
    /// Shows the settings of a job, and allows no change.
    void lock(const QuantizeSettings& settings);
    void setRunning(bool running) { m_lockNote->setHidden(!running); }

signals:
    void changed();

private:
    QWidget* advancedControls();
    void setOptions(const std::vector<QuantizeOption>& options);
    void preselect();
    void choosePreset(int index);
    void chooseCalibration(bool fromFile);
    void customize();
    void refresh();

    Jobs& m_jobs;
    Id m_originalId;
    std::vector<QuantizeOption> m_options; ///< the presets, then the user's own
    int m_preset = static_cast<int>(Preset::Balanced);
    QuantizeSettings m_settings;
    bool m_presetClicked = false; ///< perhaps before the forecast came, which must then not change it
    bool m_locked = false;
    QList<PresetCard*> m_cards;
    QWidget* m_lockNote;
    Label* m_whyFast;
    Label* m_summary;
    Choice* m_bits = nullptr;
    Choice* m_groupSize = nullptr;
    Choice* m_calibration = nullptr;
};

} // namespace nibble::ui
