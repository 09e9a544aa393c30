#include "app/ui/markdown/document_writer.h"

#include "app/ui/theme/tokens.h"

#include <QTextTable>

namespace nibble::ui::markdown {
namespace {

constexpr int listIndent = 28;

Type typeOf(const Block& block)
{
    if (block.kind == Block::CodeLine)
        return type::code;
    if (block.kind == Block::Heading)
        return block.headingLevel <= 2 ? type::pageTitle : type::cardTitle;
    return type::message;
}

int gapAbove(const Block& block, const Block* previous)
{
    if (block.kind == Block::CodeLine && !block.opensCode)
        return 0;
    int gap = block.opensCode ? codeHeaderHeight + codePadding : 0;
    if (!previous)
        return gap;
    if (previous->kind == Block::CodeLine)
        gap += codePadding + 2;
    if (previous->kind == Block::Table)
        return gap;
    if (block.kind == Block::Paragraph && previous->kind == Block::Paragraph && block.listDepth && previous->listDepth)
        return gap + 4;
    return gap + (block.kind == Block::Heading ? 16 : 12);
}

QTextCharFormat formatOf(const Run& run, Type style, Color ink)
{
    if (run.code)
        style = type::code;
    QTextCharFormat format;
    format.setFont((run.strong ? style.strong() : style).font());
    format.setFontItalic(run.emphasis);
    format.setFontStrikeOut(run.struck);
    format.setFontFixedPitch(run.code);
    format.setForeground(color(run.link.isEmpty() ? ink : Color::Accent));
    if (!run.link.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(run.link);
        format.setFontUnderline(true);
    }
    return format;
}

void writeRuns(QTextCursor& cursor, const Runs& runs, const Type& style, Color ink)
{
    for (qsizetype index = 0; index < runs.size(); ++index) {
        // A space beside inline code is wider, as the code's box takes some of it.
        QString words = runs[index].text;
        const bool before = !runs[index].code && runs.value(index - 1).code && words.startsWith(' ');
        words.remove(0, before ? 1 : 0);
        const bool after = !runs[index].code && runs.value(index + 1).code && words.endsWith(' ');
        words.chop(after ? 1 : 0);
        const QTextCharFormat format = formatOf(runs[index], style, ink);
        QTextCharFormat wide = format;
        wide.setFontLetterSpacing(190);
        cursor.insertText(before ? " " : "", wide);
        cursor.insertText(words, format);
        cursor.insertText(after ? " " : "", wide);
    }
}

void writeTable(QTextCursor& cursor, const Block& block)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(8);
    format.setLeftMargin(indentOf(block));
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    QTextTable* table = cursor.insertTable(block.rows.size(), block.rows.first().size(), format);
    QTextTableCellFormat ruled;
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(color(Color::Line));
    for (int line = 0; line < table->rows(); ++line) {
        for (int place = 0; place < table->columns(); ++place) {
            const TableCell content = block.rows[line].value(place);
            QTextTableCell cell = table->cellAt(line, place);
            cell.setFormat(ruled);
            QTextCursor inside = cell.firstCursorPosition();
            QTextBlockFormat aligned;
            aligned.setAlignment(content.alignment);
            inside.setBlockFormat(aligned);
            writeRuns(inside, content.runs, line == 0 ? type::message.strong() : type::message, Color::Text);
        }
    }
    cursor.movePosition(QTextCursor::End);
    // Qt keeps an empty line on either side of a table; they serve as its margins.
    QTextBlockFormat after;
    after.setLineHeight(12, QTextBlockFormat::FixedHeight);
    cursor.setBlockFormat(after);
}

} // namespace

int indentOf(const Block& block)
{
    return std::min(block.quoteDepth * quoteIndent + block.listDepth * listIndent, 320);
}

int write(QTextCursor& cursor, const Block& block, const Block* previous)
{
    const Type style = typeOf(block);
    const Color ink = block.quoteDepth > 0 ? Color::Muted : Color::Text;
    const int inset = block.kind == Block::CodeLine ? 16 : 0;
    QTextBlockFormat format;
    format.setLineHeight(block.kind == Block::Table ? 1 : style.lineHeight, QTextBlockFormat::FixedHeight);
    format.setLeftMargin(indentOf(block) + inset);
    format.setRightMargin(inset);
    if (!block.marker.isEmpty()) {
        format.setTextIndent(4 - listIndent);
        format.setTabPositions({QTextOption::Tab(listIndent - 4, QTextOption::LeftTab)});
    }
    const QTextCharFormat plain = formatOf({}, style, ink);
    if (previous) {
        format.setTopMargin(gapAbove(block, previous));
        cursor.insertBlock(format, plain);
    } else {
        // Qt ignores the first block's top margin.
        QTextFrame* root = cursor.document()->rootFrame();
        QTextFrameFormat frame = root->frameFormat();
        frame.setTopMargin(gapAbove(block, nullptr));
        root->setFrameFormat(frame);
        cursor.setBlockFormat(format);
        cursor.setBlockCharFormat(plain);
    }
    const int start = cursor.position();
    if (!block.marker.isEmpty())
        cursor.insertText(block.marker + '\t', formatOf({}, style, Color::Muted));
    if (block.kind == Block::Table)
        writeTable(cursor, block);
    else
        writeRuns(cursor, block.runs, style, ink);
    return start;
}

} // namespace nibble::ui::markdown
