#include "app/ui/markdown/markdown_view.h"

#include "app/ui/markdown/document_writer.h"
#include "app/ui/theme/painting.h"
#include "app/ui/widgets/copy_button.h"

#include <QAbstractTextDocumentLayout>
#include <QPaintEvent>
#include <QTextBlock>

namespace nibble::ui {

using markdown::Block;

MarkdownView::MarkdownView()
{
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(34);
    connect(&m_frameTimer, &QTimer::timeout, this, &MarkdownView::showOpenBlocks);
}

void MarkdownView::setSource(const QString& source)
{
    const QByteArray utf8 = source.toUtf8();
    if (utf8 != m_source || m_shown.isEmpty()) {
        m_openSource = m_source = utf8;
        m_openBlock = m_headBlocks = 0;
    }
    showOpenBlocks();
}

void MarkdownView::appendSource(const QString& more)
{
    const QByteArray utf8 = more.toUtf8();
    m_source += utf8;
    m_openSource += utf8;
    if (!m_frameTimer.isActive())
        m_frameTimer.start();
}

void MarkdownView::showOpenBlocks()
{
    m_frameTimer.stop();
    markdown::Parsed open = markdown::parse(m_openSource);
    open.blocks.remove(0, std::min(m_headBlocks, open.blocks.size()));
    qsizetype same = 0;
    while (same < open.blocks.size() && m_openBlock + same < m_shown.size() &&
           open.blocks[same] == m_shown[m_openBlock + same].block)
        ++same;

    const QTextCursor selection = textCursor();
    const int anchor = selection.anchor(), position = selection.position();
    QTextCursor edit(document());
    edit.beginEditBlock();
    dropFrom(m_openBlock + same);
    for (qsizetype index = same; index < open.blocks.size(); ++index)
        add(open.blocks[index]);
    edit.endEditBlock();
    if (textCursor().anchor() != anchor || textCursor().position() != position) {
        edit.setPosition(std::min(anchor, document()->characterCount() - 1));
        edit.setPosition(std::min(position, document()->characterCount() - 1), QTextCursor::KeepAnchor);
        setTextCursor(edit);
    }
    fitHeight();
    placeCopyButtons(m_openBlock + same);
    if (open.openBlock > m_headBlocks) {
        m_openBlock += open.openBlock - m_headBlocks;
        m_openSource = open.openSource;
        m_headBlocks = open.headBlocks;
    }
    viewport()->update();
}

void MarkdownView::dropFrom(qsizetype index)
{
    if (index >= m_shown.size())
        return;
    QTextCursor cursor(document());
    cursor.setPosition(index == 0 ? 0 : m_shown[index - 1].end);
    const QTextBlockFormat kept = cursor.blockFormat();
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    if (cursor.blockFormat() != kept) // an empty block takes the format of the one that is joined to it
        cursor.setBlockFormat(kept);
    while (m_shown.size() > index)
        delete m_shown.takeLast().copyButton;
}

void MarkdownView::add(const Block& block)
{
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    Shown shown{.block = block, .first = m_shown.size()};
    if (block.kind == Block::CodeLine && !block.opensCode) {
        shown.first = m_shown.last().first;
        shown.code = m_shown.last().code;
    }
    shown.start = markdown::write(cursor, block, m_shown.isEmpty() ? nullptr : &m_shown.last().block, shown.code);
    shown.end = cursor.position();
    if (block.opensCode) {
        shown.language = markdown::languageTitle(block.language);
        shown.copyButton = copyButton(tr("Copy"), tr("Copy code"), [this, first = m_shown.size()] {
            QTextCursor code(document());
            code.setPosition(m_shown[first].start);
            code.setPosition(m_shown[lastCodeLine(first)].end, QTextCursor::KeepAnchor);
            return code.selectedText().replace(QChar::ParagraphSeparator, '\n');
        });
        shown.copyButton->setParent(viewport());
        shown.copyButton->setCursor(Qt::ArrowCursor);
        shown.copyButton->show();
    }
    m_shown << shown;
}

void MarkdownView::placeCopyButtons(qsizetype from)
{
    for (qsizetype index = from; index < m_shown.size(); ++index) {
        if (Button* button = m_shown[index].copyButton) {
            const int wide = button->sizeHint().width();
            const int top = qRound(areaOf(index).top()) - markdown::codeHeaderHeight - markdown::codePadding;
            button->setGeometry(viewport()->width() - wide - 6, top + 5, wide, markdown::codeHeaderHeight - 9);
        }
    }
}

qsizetype MarkdownView::lastCodeLine(qsizetype first) const
{
    return std::ranges::upper_bound(m_shown, first, {}, &Shown::first) - m_shown.begin() - 1;
}

QRectF MarkdownView::areaOf(qsizetype index) const
{
    const Shown& shown = m_shown[index];
    const QTextBlock block = document()->findBlock(shown.start);
    const qreal top = document()->documentLayout()->blockBoundingRect(block).top();
    const qreal left = markdown::indentOf(shown.block);
    return {left, top, viewport()->width() - left, block.layout()->lineCount() * block.blockFormat().lineHeight()};
}

QRectF MarkdownView::codeAreaOf(qsizetype first) const
{
    const QRectF lines = areaOf(first).united(areaOf(lastCodeLine(first)));
    return lines.adjusted(0, -markdown::codeHeaderHeight - markdown::codePadding, 0, markdown::codePadding);
}

int MarkdownView::bottomPadding() const
{
    return !m_shown.isEmpty() && m_shown.last().block.kind == Block::CodeLine ? markdown::codePadding + 1 : 1;
}

void MarkdownView::changeEvent(QEvent* event)
{
    TextView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        dropFrom(0);
        setSource(source());
    }
}

void MarkdownView::resizeEvent(QResizeEvent* event)
{
    TextView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        placeCopyButtons(0);
}

void MarkdownView::paintInlineCode(Painter& painter, const Shown& shown) const
{
    for (QTextBlock block = document()->findBlock(shown.start); block.isValid() && block.position() <= shown.end;
         block = block.next()) {
        const QTextLayout* lines = block.layout();
        const QPointF origin = document()->documentLayout()->blockBoundingRect(block).topLeft();
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            for (int number = 0; range.format.fontFixedPitch() && number < lines->lineCount(); ++number) {
                const QTextLine line = lines->lineAt(number);
                const int from = std::max(range.start, line.textStart());
                const int to = std::min(range.start + range.length, line.textStart() + line.textLength());
                const QRectF area(QPointF(line.cursorToX(from) - 3, line.y() + line.ascent() - Scaled(15)),
                                  QPointF(line.cursorToX(to) + 3, line.y() + line.ascent() + Scaled(5)));
                if (from < to)
                    painter.box(area.translated(origin), 4, Color::Sunken);
            }
        }
    }
}

void MarkdownView::paintEvent(QPaintEvent* event)
{
    Painter painter(viewport());
    const int reach = markdown::codeHeaderHeight + markdown::codePadding;
    const int firstVisible = cursorForPosition({0, event->rect().top() - reach}).position();
    qsizetype index = std::ranges::lower_bound(m_shown, firstVisible, {}, &Shown::end) - m_shown.begin();
    if (index < m_shown.size())
        index = m_shown[index].first;
    for (; index < m_shown.size() && areaOf(index).top() - reach <= event->rect().bottom(); ++index) {
        const Block& block = m_shown[index].block;
        const QRectF area = block.opensCode ? codeAreaOf(index) : areaOf(index);
        for (int depth = 0; depth < block.quoteDepth; ++depth)
            painter.box(QRectF(depth * markdown::quoteIndent, area.top(), 3, area.height()), 1.5, Color::Line);
        if (block.opensCode) {
            const QRectF header(area.topLeft(), QSizeF(area.width(), markdown::codeHeaderHeight));
            // A long listing's box reaches far beyond what is painted.
            const QRectF near(area.left(), event->rect().top() - reach, area.width(),
                              event->rect().height() + 2 * reach);
            painter.box(area & near, metric::cardRadius, Color::Bg, Color::Line);
            painter.box(QRectF(header.bottomLeft(), QSizeF(area.width(), 1)), 0, Color::Line);
            painter.text(header.adjusted(16, 1, -Scaled(120), 0), m_shown[index].language, type::caption.medium(),
                         Color::Muted);
            index = lastCodeLine(index);
        } else if (block.kind == Block::Rule) {
            painter.box(QRectF(area.left(), qRound(area.center().y()), area.width(), 1), 0, Color::Line);
        } else {
            paintInlineCode(painter, m_shown[index]);
        }
    }
    painter.end();
    TextView::paintEvent(event);
}

} // namespace nibble::ui
