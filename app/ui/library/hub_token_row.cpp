#include "app/ui/library/hub_token_row.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {

HubTokenRow::HubTokenRow(Actions& actions)
    : m_token(actions.services().hubToken()), m_state(muted({}, type::caption)->wrapped()),
      m_field(new Field(tr("Access token"))), m_forget(new Button(tr("Forget"), Button::Quiet)), m_error(new Notice)
{
    auto* save = new Button(tr("Save"));
    QLayout* words = column({new Label(tr("Hugging Face token"), type::control.medium()), m_state}, 2);
    setLayout(column({row({{words, 1}, Gap{16}, m_forget, m_field, save}), m_error}, 12));
    m_error->hide();
    m_field->setEchoMode(Field::Password);
    m_field->setFixedWidth(Scaled(180));
    m_forget->setAccessibleName(tr("Forget the token"));
    save->setAccessibleName(tr("Save the token"));
    save->setEnabled(false);
    save->onClick(this, [this] {
        m_error->hide();
        m_token.save(m_field->text());
        m_field->setFocus();
        m_field->setText({}); // unlike clear(), it cannot be undone
    });
    m_forget->onClick(this, [this] {
        m_error->hide();
        m_field->setFocus();
        m_token.forget();
    });
    connect(m_field, &Field::returnPressed, save, &Button::click);
    connect(m_field, &Field::textChanged, save,
            [save](const QString& typed) { save->setEnabled(!typed.trimmed().isEmpty()); });
    connect(&m_token, &HubToken::changed, this, [this] {
        refresh();
        if (m_field->hasFocus())
            announce(this, m_state->text());
    });
    connect(&m_token, &HubToken::failed, this, [this](const Error& error) {
        m_error->setWords(Tone::Bad, {}, describe(error));
        m_error->show();
        announce(this, describe(error));
    });
    refresh();
}

void HubTokenRow::showEvent(QShowEvent*)
{
    m_token.refresh();
}

void HubTokenRow::refresh()
{
    if (m_token.overridden())
        m_state->setText(tr("HF_TOKEN is set, so Nibble uses that and not a token saved here."));
    else if (m_token.saved())
        m_state->setText(tr("A token is saved, in a file that only you can read."));
    else
        m_state->setText(tr("Only needed for gated and private models. It is sent to the hub alone."));
    m_field->setPlaceholderText(m_token.saved() ? tr("New token") : tr("Access token"));
    m_forget->setHidden(!m_token.saved());
}

} // namespace nibble::ui
