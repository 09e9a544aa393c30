#pragma once
#include "app/ui/theme/tokens.h"

#include <QHash>
#include <QLabel>

namespace nibble::ui {

/// Plain text in one of the theme's types. It never reads its text as HTML.
/// It takes one line, cut short with "…" where room runs out, unless wrapped() is called.
class Label : public QLabel {
public:
    explicit Label(const QString& words = {}, Type style = type::control, Color ink = Color::Text);

    Label* wrapped();
    Label* aligned(Qt::Alignment horizontal);
    void setInk(Color ink);
    void setType(Type style);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the height of the wrapped text, and draws it if there is a painter.
    int flow(int width, QPainter* painter) const;

    Type m_type;
    Color m_ink;
    mutable QString m_measuredText;
    mutable QHash<int, int> m_heights; ///< of that text, by width
};

/// Secondary text.
Label* muted(const QString& words = {}, Type style = type::control);

} // namespace nibble::ui
