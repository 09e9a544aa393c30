#pragma once
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/label.h"
#include "app/ui/widgets/layouts.h"

#include <QPointer>

namespace nibble::ui {

/// A dialog inside the window. It covers its host with a scrim, holds the focus until it is closed and then gives it
/// back. It deletes itself when closed.
class Sheet : public QWidget {
    Q_OBJECT
public:
    Sheet(QWidget* host, const QString& title, Scaled width);

    /// The sheet in front on `host`, if any is open.
    static Sheet* topmost(const QWidget* host);
    /// Asks before something is lost for good. The focus starts on the safe answer.
    static void confirm(QWidget* host, const QString& question, const QString& consequence, const QString& keep,
                        const QString& proceed, const std::function<void()>& action);
    /// Asks for one line, which may not be blank.
    static void askForText(QWidget* host, const QString& title, const QString& fieldName, const QString& text,
                           const QString& verb, const std::function<void(const QString&)>& action);

    void setTitle(const QString& title);
    void setSubtitle(const QString& subtitle);
    void setContent(QLayout* body, QLayout* footer);
    void open(QWidget* firstFocus);

    /// Pads `content` to the sheet's margins, and scrolls it if the window is too low.
    static QLayout* scrolling(QLayout* content);

protected:
    QWidget* host() const { return parentWidget(); }
    /// For a sheet whose content changes under the user's eyes. Other sheets are as tall as their content.
    void setFixedCardHeight(Scaled pixels) { m_fixedHeight = pixels; }

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    int m_width;
    int m_fixedHeight = 0;
    QWidget* m_card;
    Label* m_title;
    Label* m_subtitle;
    QBoxLayout* m_stack;
    QPointer<QWidget> m_earlierFocus;
};

} // namespace nibble::ui
