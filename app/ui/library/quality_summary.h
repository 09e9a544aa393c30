#pragma once
#include "app/ui/widgets/notice.h"
#include "core/quant/report.h"

#include <array>

namespace nibble::ui {

/// A version's measured quality: a verdict in plain words, then the figures beside plain rounding's.
class QualitySummary : public QWidget {
    Q_OBJECT
public:
    QualitySummary();
    /// `sizeShare` is the version's size over the original's, or 0 if that is not known.
    void showQuality(const Quality& quality, double sizeShare);

private:
    struct Line {
        QString name;
        Label* meaning = nullptr;
        Label* version = nullptr;
        Label* plainRounding = nullptr;
    };

    void showFigures(const Quality& quality);

    Notice* m_verdict;
    Label* m_plainHeading;
    std::array<Line, 3> m_lines;
};

} // namespace nibble::ui
