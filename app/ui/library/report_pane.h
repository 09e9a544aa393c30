#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

class ErrorChart;
class QualitySummary;

/// The quality report of the version that Actions::reportedVersion() names.
class ReportPane : public Panel {
    Q_OBJECT
public:
    explicit ReportPane(Actions& actions);
    /// The version must be in the library.
    void refresh();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMeasuring(const ModelVersion& version);

    Actions& m_actions;
    Label* m_subject;
    Notice* m_unmeasured;
    Button* m_measure;
    Meter* m_meter;
    QualitySummary* m_summary;
    ErrorChart* m_chart;
    Label* m_basis;
    Label* m_notes;
    Button* m_compare;
    Button* m_again;
};

} // namespace nibble::ui
