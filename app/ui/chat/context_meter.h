#pragma once
#include "app/services/prompt_meter.h"

#include <QProgressBar>

namespace nibble::ui {

/// How much of the context the next message would take. Hidden while that is not known.
class ContextMeter : public QProgressBar {
    Q_OBJECT
public:
    ContextMeter();

    void setReading(const PromptReading& reading);
    /// From four fifths on, or once old messages are left out.
    bool warns() const { return m_warns; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_figures;
    bool m_warns = false;
};

} // namespace nibble::ui
