#include "app/ui/settings/licences_sheet.h"

#include "app/ui/markdown/markdown_view.h"

#include <QFile>
#include <QRegularExpression>

namespace nibble::ui {
namespace {

/// With each paragraph on one line, as the view keeps line breaks.
QString legalText(const QString& name)
{
    QFile file(":/legal/" + name);
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return QString(text).replace(QRegularExpression(R"((?<=[^\n|])\n(?=[^\n|]))"), " ");
}

} // namespace

LicencesSheet::LicencesSheet(QWidget* host) : Sheet(host, tr("Licences"), 760)
{
    auto* text = new MarkdownView;
    text->setAccessibleName(tr("Licences"));
    text->setSource("# Nibble\n" + legalText("LICENSE") + "\n\n" + legalText("packaging/third-party-notices.md"));
    Button* done = (new Button(tr("Done"), Button::Filled))->onClick(this, [this] { close(); });
    setFixedCardHeight(640);
    setContent(scrolling(column({text})), row({Stretch{}, done}));
    open(done);
}

} // namespace nibble::ui
