#pragma once
#include "app/ui/markdown/lexer.h"
#include "app/ui/markdown/markdown.h"
#include "app/ui/markdown/text_view.h"

#include <QTimer>

namespace nibble::ui {

class Button;
class Painter;

/// Shows Markdown that may still be growing. New text is shown at most 30 times a second, and only the blocks that it
/// changes are laid out again, so a selection above them survives.
class MarkdownView : public TextView {
    Q_OBJECT
public:
    MarkdownView();

    /// Shows all of `source` at once.
    void setSource(const QString& source);
    void appendSource(const QString& more);
    /// Shows what has been appended, without waiting for the next frame.
    void showOpenBlocks();
    QString source() const { return QString::fromUtf8(m_source); }

protected:
    int bottomPadding() const override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Shown {
        markdown::Block block;
        int start = 0; ///< positions in the document
        int end = 0;
        qsizetype first = 0;       ///< the first block of its listing; else its own index
        markdown::LexerState code; ///< after this line
        QString language;          ///< the title; it and the button are on the first line of a listing
        Button* copyButton = nullptr;
    };

    void dropFrom(qsizetype index);
    void add(const markdown::Block& block);
    void placeCopyButtons(qsizetype from);
    qsizetype lastCodeLine(qsizetype first) const;
    QRectF areaOf(qsizetype index) const;
    QRectF codeAreaOf(qsizetype first) const;
    void paintInlineCode(Painter& painter, const Shown& shown) const;

    QByteArray m_source;
    QList<Shown> m_shown;
    qsizetype m_openBlock = 0;
    QByteArray m_openSource; ///< as in markdown::Parsed, like the next
    qsizetype m_headBlocks = 0;
    QTimer m_frameTimer;
};

} // namespace nibble::ui
