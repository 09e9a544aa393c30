#pragma once
#include "app/ui/widgets/notice.h"

namespace nibble::ui {

/// A short notice that floats at the top or bottom of its host and leaves by itself, unless it reports a failure.
/// A newer one replaces it.
class Toast : public Panel {
    Q_OBJECT
public:
    Toast(QWidget* host, Qt::Edge edge, Tone tone, const QString& words, const QString& verb = {},
          const std::function<void()>& action = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Qt::Edge m_edge;
};

} // namespace nibble::ui
