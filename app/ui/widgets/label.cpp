#include "app/ui/widgets/label.h"

#include "app/ui/theme/painting.h"

#include <QTextLayout>

namespace nibble::ui {

Label::Label(const QString& words, Type style, Color ink) : m_type(style), m_ink(ink)
{
    setTextFormat(Qt::PlainText);
    setText(words);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

Label* Label::wrapped()
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setWordWrap(true);
    return this;
}

Label* Label::aligned(Qt::Alignment horizontal)
{
    setAlignment(horizontal);
    return this;
}

void Label::setInk(Color ink)
{
    if (std::exchange(m_ink, ink) != ink)
        update();
}

void Label::setType(Type style)
{
    m_type = style;
    m_heights.clear();
    updateGeometry();
    update();
}

QSize Label::sizeHint() const
{
    return {m_type.widthOf(text()), m_type.lineHeight};
}

QSize Label::minimumSizeHint() const
{
    return {std::min(24, sizeHint().width()), m_type.lineHeight};
}

int Label::heightForWidth(int width) const
{
    if (!wordWrap())
        return m_type.lineHeight;
    // A change anywhere on a page asks each label several times, and shaping text is slow.
    if (std::exchange(m_measuredText, text()) != text() || m_heights.size() > 16)
        m_heights.clear();
    int& known = m_heights[width];
    if (known == 0)
        known = flow(width, nullptr);
    return known;
}

int Label::flow(int width, QPainter* painter) const
{
    QTextOption option(alignment() & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout lines(text().replace('\n', QChar::LineSeparator), m_type.font());
    lines.setTextOption(option);
    int top = 0;
    lines.beginLayout();
    for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine(), top += m_type.lineHeight) {
        line.setLineWidth(width);
        line.setPosition({0, top + std::floor((m_type.lineHeight - line.height()) / 2)});
    }
    lines.endLayout();
    if (painter)
        lines.draw(painter, {});
    return top;
}

void Label::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    painter.setPen(color(m_ink));
    if (wordWrap())
        flow(width(), &painter);
    else
        painter.text(rect(), text(), m_type, m_ink, alignment() & Qt::AlignHorizontal_Mask);
}

Label* muted(const QString& words, Type style)
{
    return new Label(words, style, Color::Muted);
}

} // namespace nibble::ui
