#pragma once
#include "app/ui/widgets/button.h"

#include <QVariant>

namespace nibble::ui {

/// A button that shows one of a few values, and offers the others in a menu.
class Choice : public Button {
    Q_OBJECT
public:
    struct Option {
        QString words;
        QVariant value;
        QString detail; ///< shown only in the menu
    };

    Choice(QString name, QList<Option> options, const QVariant& value);

    QVariant value() const { return m_value; }
    /// Does not emit chosen().
    void setValue(const QVariant& value);
    void setOptions(QList<Option> options, const QVariant& value);

signals:
    void chosen(const QVariant& value);

private:
    QString m_name;
    QList<Option> m_options;
    QVariant m_value;
};

} // namespace nibble::ui
