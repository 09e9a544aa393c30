#pragma once
#include "app/ui/theme/tokens.h"

#include <QLineEdit>
#include <QProgressBar>

namespace nibble::ui {

/// A rounded ground for other widgets; by default a card.
class Panel : public QWidget {
public:
    explicit Panel(Color fill = Color::Surface, Color outline = Color::Line, int radius = metric::cardRadius);

    Panel* holding(QLayout* content);
    Panel* dashed();
    void setColors(Color fill, Color outline);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Color m_fill;
    Color m_outline;
    int m_radius;
    bool m_dashed = false;
};

/// A line one pixel thick.
QWidget* divider(Qt::Orientation orientation = Qt::Horizontal);

class Icon : public QWidget {
public:
    Icon(QString name, Color tint, Scaled side = metric::iconSize);
    void setIcon(const QString& name, Color tint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    Color m_tint;
};

class Logo : public QWidget {
public:
    explicit Logo(Scaled side);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A slim progress bar.
class Meter : public QProgressBar {
public:
    explicit Meter(const QString& name, int thickness = 8);
    void setFraction(double fraction);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The number of a step in a circle, which turns into a tick once the step is done.
class StepBadge : public QWidget {
public:
    enum State { Planned, Waiting, Current, Done };

    StepBadge(int number, Scaled side, State state);
    void setState(State state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_number;
    State m_state;
};

/// One line of input.
class Field : public QLineEdit {
public:
    explicit Field(const QString& name, QString iconName = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_iconName;
};

} // namespace nibble::ui
