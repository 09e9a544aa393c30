#pragma once
#include <QTextBrowser>

namespace nibble::ui {

/// Selectable text that is as tall as it needs to be. It never loads a file or an address, and shows a link's address
/// before it opens it.
class TextView : public QTextBrowser {
    Q_OBJECT
public:
    TextView();

    QVariant loadResource(int kind, const QUrl& name) override;

protected:
    /// Room to keep free below the text.
    virtual int bottomPadding() const { return 0; }
    void fitHeight();

    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void offerLink(const QUrl& link);
};

} // namespace nibble::ui
