#pragma once
#include "app/ui/theme/tokens.h"

#include <QPushButton>

#include <functional>

namespace nibble::ui {

class Button : public QPushButton {
    Q_OBJECT
public:
    enum Kind { Filled, Soft, Outline, Quiet, Warning };
    using MenuFiller = std::function<void(QMenu& menu)>;

    explicit Button(const QString& words, Kind kind = Outline, QString iconName = {});
    /// Shows only the icon; `name` is its tooltip and accessible name.
    static Button* iconOnly(const QString& iconName, const QString& name, Kind kind = Quiet);

    /// `action` runs for as long as `context` lives.
    Button* onClick(QObject* context, std::function<void()> action);
    /// A click opens a menu, filled afresh each time.
    Button* withMenu(MenuFiller fill);
    Button* withChevron();
    Button* withType(Type style);

    /// `detail` follows in a quieter colour. Both are plain text.
    void setWords(const QString& words, const QString& detail = {});
    void setIconName(const QString& iconName, Color tint = Color::None, Scaled side = metric::iconSize);
    void setKind(Kind kind);

    /// The width that it would ask for with these words.
    int widthWith(const QString& words, const QString& detail) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int contentWidth(const QString& words, const QString& detail) const;
    int padding() const;

    Kind m_kind;
    Type m_type = type::control.medium();
    QString m_words;
    QString m_detail;
    QString m_iconName;
    Color m_iconTint = Color::None;
    Scaled m_iconSide = metric::iconSize;
    bool m_chevron = false;
};

/// Opens a menu below `anchor`, or above it where there is no room, without blocking.
void popUpMenu(QWidget* anchor, const Button::MenuFiller& fill);

/// Adds an item with a tick if it is the `chosen` one. Both texts are plain.
QAction* addChoice(QMenu& menu, const QString& words, const QString& detail, bool chosen);

} // namespace nibble::ui
