#include "app/ui/widgets/sheet.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/parts.h"
#include "app/ui/widgets/tab_order.h"

#include <QKeyEvent>

namespace nibble::ui {

Sheet::Sheet(QWidget* host, const QString& title, Scaled width)
    : QWidget(host), m_width(width), m_card(new QWidget(this)), m_title(new Label({}, type::pageTitle)),
      m_subtitle(muted()->wrapped())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    Button* cross = Button::iconOnly("x-lg", tr("Close"))->onClick(this, [this] { close(); });
    m_stack = column({column({row({{m_title, 1}, cross}), m_subtitle}, 4, {metric::sheetMargin, 24, 24, 16})});
    m_card->setLayout(m_stack);
    m_card->installEventFilter(this);
    host->installEventFilter(this);
    setTitle(title);
    setSubtitle({});
}

Sheet* Sheet::topmost(const QWidget* host)
{
    QList<Sheet*> sheets = host->findChildren<Sheet*>(Qt::FindDirectChildrenOnly);
    sheets.removeIf([](const Sheet* sheet) { return sheet->isHidden(); });
    return sheets.isEmpty() ? nullptr : sheets.last();
}

void Sheet::confirm(QWidget* host, const QString& question, const QString& consequence, const QString& keep,
                    const QString& proceed, const std::function<void()>& action)
{
    auto* sheet = new Sheet(host, question, 520);
    sheet->m_title->wrapped();
    Button* safe = (new Button(keep))->onClick(sheet, [sheet] { sheet->close(); });
    Button* final = (new Button(proceed, Button::Filled))->onClick(sheet, [sheet, action] {
        sheet->close();
        action();
    });
    sheet->setContent(scrolling(column({(new Label(consequence))->wrapped()})), row({Stretch{}, safe, final}));
    sheet->open(safe);
}

void Sheet::askForText(QWidget* host, const QString& title, const QString& fieldName, const QString& text,
                       const QString& verb, const std::function<void(const QString&)>& action)
{
    auto* sheet = new Sheet(host, title, 480);
    auto* field = new Field(fieldName);
    field->setText(text);
    field->selectAll();
    Button* accept = (new Button(verb, Button::Filled))->onClick(sheet, [sheet, field, action] {
        sheet->close();
        action(field->text().simplified());
    });
    connect(field, &Field::returnPressed, accept, &Button::click);
    connect(field, &Field::textChanged, accept,
            [accept](const QString& typed) { accept->setEnabled(!typed.trimmed().isEmpty()); });
    Button* cancel = (new Button(tr("Cancel")))->onClick(sheet, [sheet] { sheet->close(); });
    sheet->setContent(scrolling(column({field})), row({Stretch{}, cancel, accept}));
    sheet->open(field);
}

QLayout* Sheet::scrolling(QLayout* content)
{
    content->setContentsMargins(metric::sheetMargin, 4, metric::sheetMargin, 24);
    return column({new Scroller(content)});
}

void Sheet::setTitle(const QString& title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void Sheet::setSubtitle(const QString& subtitle)
{
    m_subtitle->setText(subtitle);
    m_subtitle->setHidden(subtitle.isEmpty());
}

void Sheet::setContent(QLayout* body, QLayout* footer)
{
    footer->setContentsMargins(metric::sheetMargin, 19, metric::sheetMargin, 20);
    m_stack->addLayout(body, 1);
    m_stack->addWidget(divider());
    m_stack->addLayout(footer);
}

void Sheet::open(QWidget* firstFocus)
{
    m_earlierFocus = window()->focusWidget();
    show();
    raise();
    place();
    firstFocus->setFocus();
}

void Sheet::place()
{
    setGeometry(host()->rect());
    const int cardWidth = std::min(m_width, width() - 32);
    const int wanted = m_card->hasHeightForWidth() ? m_card->heightForWidth(cardWidth) : m_card->sizeHint().height();
    const int cardHeight = std::min(m_fixedHeight > 0 ? m_fixedHeight : wanted, height() - 32);
    m_card->setGeometry((width() - cardWidth) / 2, (height() - cardHeight) / 2, cardWidth, cardHeight);
    update();
}

bool Sheet::event(QEvent* event)
{
    if (event->type() == QEvent::Close && m_earlierFocus && m_earlierFocus->isVisible())
        m_earlierFocus->setFocus();
    if (event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (pageThrough(this, *press))
            return true;
        if (press->key() == Qt::Key_Escape) {
            close();
            return true;
        }
    }
    return QWidget::event(event);
}

bool Sheet::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == (watched == m_card ? QEvent::LayoutRequest : QEvent::Resize))
        place();
    return false;
}

bool Sheet::focusNextPrevChild(bool next)
{
    if (!tabThrough({m_card}, next))
        setFocus();
    return true;
}

void Sheet::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    painter.fillRect(rect(), color(Color::Scrim));
    const QRectF card = m_card->geometry();
    painter.setOpacity(0.02);
    for (int spread = 2; spread <= 24; spread += 2)
        painter.box(card.adjusted(-spread, 8 - spread, spread, 8 + spread), metric::sheetRadius + spread, Color::Scrim);
    painter.setOpacity(1);
    painter.box(card.adjusted(-1, -1, 1, 1), metric::sheetRadius, Color::Surface, isDark() ? Color::Line : Color::None);
}

} // namespace nibble::ui
