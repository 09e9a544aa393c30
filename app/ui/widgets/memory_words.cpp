#include "app/ui/widgets/memory_words.h"

#include "app/services/wording.h"

#include <QLocale>

namespace nibble::ui {

std::array<MemoryPart, 5> MemoryWords::partsOf(const MemoryFigures& figures)
{
    const auto part = [](const QString& name, const QString& meaning, Color fill, std::uint64_t bytes, bool known) {
        const QString size = bytes == 0 ? tr("0 MB") : formatSize(bytes);
        return MemoryPart{name, meaning, fill, bytes, known ? size : tr("unknown")};
    };
    const bool known = figures.othersKnown && figures.totalBytes > 0;
    const QString withheld = known ? QString() : tr("The driver does not tell what other programs use.");
    return {part(tr("Weights"), tr("The model's numbers."), Color::Weights, figures.weightsBytes, true),
            part(tr("Context"), tr("Room for the chat so far."), Color::Context, figures.contextBytes, true),
            part(tr("Scratch"), tr("Working space for the calculation."), Color::Scratch, figures.scratchBytes, true),
            part(tr("Other programs"), withheld, Color::Other, figures.otherBytes, known),
            part(tr("Free"), withheld, Color::Line, figures.freeBytes, known)};
}

QString MemoryWords::kindOf(const MemoryFigures& figures)
{
    return figures.graphics ? tr("VRAM") : tr("RAM");
}

QString MemoryWords::summaryOf(const MemoryFigures& figures)
{
    if (figures.totalBytes == 0 || !figures.othersKnown)
        return figures.ownBytes() == 0 ? tr("unknown") : tr("%1 + unknown").arg(formatSize(figures.ownBytes()));
    const auto gigabytes = [](std::uint64_t bytes) { return QLocale().toString(bytes / double{1 << 30}, 'f', 1); };
    return tr("%1 of %2 GB").arg(gigabytes(figures.ownBytes() + figures.otherBytes), gigabytes(figures.totalBytes));
}

QStringList MemoryWords::linesOf(const MemoryFigures& figures)
{
    QStringList lines{kindOf(figures) + ' ' + summaryOf(figures)};
    for (const MemoryPart& part : partsOf(figures))
        lines << part.name + ": " + part.figure;
    if (!figures.othersKnown && figures.totalBytes > 0)
        lines << tr("In all: %1").arg(formatSize(figures.totalBytes));
    return lines;
}

QString MemoryWords::sentenceOf(const MemoryFigures& figures)
{
    return linesOf(figures).join(". ") + '.';
}

QStringList MemoryWords::tableHeading()
{
    QStringList cells;
    for (const MemoryPart& part : partsOf({}))
        cells << tr("%1 (MB)").arg(part.name);
    return cells;
}

QStringList MemoryWords::tableRow(const MemoryFigures& figures)
{
    QLocale numbers;
    numbers.setNumberOptions(QLocale::OmitGroupSeparator);
    QStringList cells;
    for (const MemoryPart& part : partsOf(figures))
        cells << (part.figure == tr("unknown") ? part.figure : numbers.toString(part.bytes / double{1 << 20}, 'f', 1));
    return cells;
}

} // namespace nibble::ui
