#include "app/ui/widgets/toast.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/plain_text.h"

#include <QEvent>
#include <QTimer>

namespace nibble::ui {

Toast::Toast(QWidget* host, Qt::Edge edge, Tone tone, const QString& words, const QString& verb,
             const std::function<void()>& action)
    : Panel(Color::Surface, Color::Edge), m_edge(edge)
{
    for (Toast* older : host->findChildren<Toast*>(Qt::FindDirectChildrenOnly))
        older->close();
    setParent(host);
    setAttribute(Qt::WA_DeleteOnClose);
    QBoxLayout* content =
        row({toneIcon(tone), {(new Label(words))->wrapped(), 1, Qt::AlignVCenter}}, 10, {16, 8, 8, 8});
    if (action) {
        content->addWidget((new Button(verb, Button::Soft))->onClick(this, [this, action] {
            close();
            action();
        }));
    }
    content->addWidget(Button::iconOnly("x-lg", tr("Dismiss"))->onClick(this, [this] { close(); }));
    setLayout(content);
    host->installEventFilter(this);
    show();
    place();
    announce(this, words);
    if (tone == Tone::Bad)
        return;
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (!underMouse() && !isAncestorOf(window()->focusWidget()))
            close();
    });
    timer->start(std::chrono::seconds(10));
}

bool Toast::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) // as after another text size
        place();
    return false;
}

void Toast::place()
{
    const int wide =
        std::min<int>({sizeHint().width() + 4, Scaled(600), parentWidget()->width() - 2 * metric::pageMargin});
    const int high = heightForWidth(wide);
    const int top =
        m_edge == Qt::TopEdge ? metric::controlHeight + 36 : parentWidget()->height() - high - metric::pageMargin;
    setGeometry(parentWidget()->width() - wide - metric::pageMargin, top, wide, high);
}

} // namespace nibble::ui
