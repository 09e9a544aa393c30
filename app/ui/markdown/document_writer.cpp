#include "app/ui/markdown/document_writer.h"

#include <QTextTable>

#include <map>
#include <numeric>

namespace nibble::ui::markdown {
namespace {

constexpr Scaled listIndent = 28;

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
    if (block.kind == Block::Paragraph && previous->kind == Block::Paragraph && block.listDepth && previous->listDepth)
        return gap + 4;
    return gap + (block.kind == Block::Heading ? 16 : 12);
}

/// Making a format costs more than writing a word, so each is made once.
const QTextCharFormat& plainFormat(const Type& style, Color ink)
{
    static std::map<std::tuple<int, QFont::Weight, Face, QRgb>, QTextCharFormat> formats;
    const auto [entry, isNew] = formats.try_emplace({style.size, style.weight, style.face, color(ink).rgba()});
    if (isNew) {
        entry->second.setFont(style.font());
        entry->second.setFontFixedPitch(false); // which marks inline code
        entry->second.setForeground(color(ink));
    }
    return entry->second;
}

QTextCharFormat formatOf(const Run& run, Type style, Color ink)
{
    if (run.code)
        style = type::code;
    QTextCharFormat format = plainFormat(run.strong ? style.strong() : style, run.link.isEmpty() ? ink : Color::Accent);
    if (run.emphasis)
        format.setFontItalic(true);
    if (run.struck)
        format.setFontStrikeOut(true);
    if (run.code)
        format.setFontFixedPitch(true);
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
        if (before || after)
            wide.setFontLetterSpacing(190);
        if (before)
            cursor.insertText(" ", wide);
        cursor.insertText(words, format);
        if (after)
            cursor.insertText(" ", wide);
    }
}

void writeCode(QTextCursor& cursor, const Block& block, LexerState& state)
{
    constexpr std::array inks{Color::Text, Color::Keyword, Color::Ok, Color::Warn, Color::Accent, Color::Muted};
    constexpr qsizetype mostTokens = 500; // more is minified data, and the line is written anew while it grows
    if (block.opensCode)
        state = {.syntax = findSyntax(block.language)};
    QString line;
    for (const Run& run : block.runs)
        line += run.text;
    QList<CodeToken> tokens = lexLine(line, state);
    if (tokens.size() > mostTokens) {
        tokens.resize(mostTokens);
        tokens.last() = {TokenKind::Plain, tokens.last().start, line.size() - tokens.last().start};
    }
    for (const CodeToken& token : std::as_const(tokens))
        cursor.insertText(line.sliced(token.start, token.length),
                          plainFormat(type::code, inks.at(static_cast<std::size_t>(token.kind))));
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
    QList<QTextLength> widths;
    const double sum = std::reduce(block.columnShares.begin(), block.columnShares.end());
    for (const qsizetype share : block.columnShares)
        widths << QTextLength(QTextLength::PercentageLength, 100 * share / sum);
    format.setColumnWidthConstraints(widths);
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
            writeRuns(inside, content.runs, line == 0 && !block.continuesTable ? type::message.strong() : type::message,
                      Color::Text);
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

int write(QTextCursor& cursor, const Block& block, const Block* previous, LexerState& code)
{
    if (block.continuesTable) {
        const int seam = cursor.position();
        writeTable(cursor, block);
        return seam;
    }
    const Type style = typeOf(block);
    const Color ink = block.quoteDepth > 0 ? Color::Muted : Color::Text;
    const int inset = block.kind == Block::CodeLine ? 16 : 0;
    QTextBlockFormat format;
    format.setLineHeight(block.kind == Block::Table ? 1 : int{style.lineHeight}, QTextBlockFormat::FixedHeight);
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
    else if (block.kind == Block::CodeLine)
        writeCode(cursor, block, code);
    else
        writeRuns(cursor, block.runs, style, ink);
    return start;
}

} // namespace nibble::ui::markdown
