#pragma once
#include "app/services/memory_figures.h"
#include "app/ui/theme/tokens.h"

#include <QCoreApplication>

#include <array>

namespace nibble::ui {

struct MemoryPart {
    QString name;
    QString meaning; ///< empty if the name says it all
    Color fill = Color::None;
    std::uint64_t bytes = 0;
    QString figure; ///< "2.3 GB", or "unknown"
};

/// Memory figures as every bar, legend and chart words them. What a driver withholds reads "unknown".
class MemoryWords {
    Q_DECLARE_TR_FUNCTIONS(MemoryWords)
public:
    /// In the order in which they are stacked; the last is what is free.
    static std::array<MemoryPart, 5> partsOf(const MemoryFigures& figures);
    /// "VRAM" or "RAM".
    static QString kindOf(const MemoryFigures& figures);
    /// "3.6 of 16.0 GB".
    static QString summaryOf(const MemoryFigures& figures);
    /// The kind and the summary, then each part.
    static QStringList linesOf(const MemoryFigures& figures);
    static QString sentenceOf(const MemoryFigures& figures);

    /// The cells of a table with a column for each part, in MB.
    static QStringList tableHeading();
    static QStringList tableRow(const MemoryFigures& figures);
};

} // namespace nibble::ui
