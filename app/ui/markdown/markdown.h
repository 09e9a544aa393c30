#pragma once
#include <QList>
#include <QString>

namespace nibble::ui::markdown {

/// Text in one style. It is plain: HTML in the source stays as it was typed, and an image is a link to it.
struct Run {
    QString text;
    QString link;
    bool strong = false;
    bool emphasis = false;
    bool struck = false;
    bool code = false;

    bool operator==(const Run&) const = default;
};
using Runs = QList<Run>;

struct TableCell {
    Runs runs;
    Qt::Alignment alignment;

    bool operator==(const TableCell&) const = default;
};

/// The unit that is laid out by itself. A listing is one for each line, and a table one for every few rows, so that
/// long ones grow cheaply.
struct Block {
    enum Kind { Paragraph, Heading, CodeLine, Table, Rule };

    Kind kind = Paragraph;
    Runs runs;
    int headingLevel = 0;
    int listDepth = 0;
    int quoteDepth = 0;
    QString marker; ///< the bullet or number, on the first block of a list item
    bool opensCode = false;
    QString language;
    QList<QList<TableCell>> rows; ///< the first is the header, unless it continuesTable
    bool continuesTable = false;
    QList<qsizetype> columnShares; ///< of a table in several blocks, which have to agree

    bool operator==(const Block&) const = default;
};

struct Parsed {
    QList<Block> blocks;
    /// No text added at the end can change the blocks before this one.
    qsizetype openBlock = 0;
    /// All of the source that is needed to parse on from there. Inside a listing or table it starts with the head of
    /// that, which yields `headBlocks` blocks again.
    QByteArray openSource;
    qsizetype headBlocks = 0;
};

Parsed parse(QByteArrayView utf8);

} // namespace nibble::ui::markdown
