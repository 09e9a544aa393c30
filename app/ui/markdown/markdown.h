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

/// The unit that is laid out by itself. Each line of a code block is one, so that a long listing grows cheaply.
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
    QList<QList<TableCell>> rows; ///< the first is the header

    bool operator==(const Block&) const = default;
};

struct Parsed {
    QList<Block> blocks;
    /// No text added at the end can change the blocks before this one, which begins at `openOffset` in the source.
    qsizetype openBlock = 0;
    qsizetype openOffset = 0;
};

Parsed parse(QByteArrayView utf8);

} // namespace nibble::ui::markdown
