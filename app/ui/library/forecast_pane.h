#pragma once
#include "app/services/services.h"
#include "app/ui/widgets/notice.h"

namespace nibble::ui {

/// What quantizing would give: the size before and after, and whether the result fits.
class ForecastPane : public QWidget {
    Q_OBJECT
public:
    ForecastPane(const Engine& engine, const ModelVersion& original);
    /// Null while the forecast is being made.
    void showOption(const QuantizeOption* option);

private:
    void showFit();

    const Engine& m_engine;
    std::uint64_t m_originalBytes;
    std::shared_ptr<const ModelShapes> m_shapes;
    Label* m_headline;
    Chip* m_fit;
    Label* m_newSize;
    Meter* m_newShare;
    Label* m_advice;
    Label* m_cost;
    Notice* m_notice;
    Notice* m_caveat;
};

} // namespace nibble::ui
