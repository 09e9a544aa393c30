#include "app/ui/chat/chat_welcome.h"

#include "app/ui/widgets/button.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/parts.h"

namespace nibble::ui {

ChatWelcome::ChatWelcome()
    : m_name((new Label({}, type::pageTitle))->aligned(Qt::AlignHCenter)),
      m_remark(muted()->wrapped()->aligned(Qt::AlignHCenter)), m_prompts(column({}, 8))
{
    setLayout(centred(column({Stretch{},
                              {new Logo(40), 0, Qt::AlignHCenter},
                              Gap{20},
                              m_name,
                              Gap{4},
                              m_remark,
                              Gap{24},
                              m_prompts,
                              Stretch{}}),
                      440, {24, 0, 24, 24}));
}

void ChatWelcome::setModel(const LibraryModel* model, bool onlyCompletes)
{
    QStringList prompts;
    if (!model) {
        m_remark->setText(tr("Choose one above, or get one in the Library."));
    } else if (model->demonstration) {
        m_remark->setText(tr("A tiny demonstration model. It only answers a few questions about Nibble, in English."));
        prompts = {"What is Nibble?", "How do I quantize a model?", "What is a token?"};
    } else if (onlyCompletes) {
        m_remark->setText(tr("This model has no chat format. It continues your text instead of answering it."));
        prompts = {tr("Once upon a time,"), tr("The three primary colours are")};
    } else {
        m_remark->setText(tr("Runs on this computer. What you type stays here."));
        prompts = {tr("Explain in simple words why the sky is blue."),
                   tr("Write a Python function that reverses a string."),
                   tr("Give me three tips for a good night's sleep.")};
    }
    m_name->setText(model ? model->name : tr("No model chosen"));
    if (prompts == std::exchange(m_shownPrompts, prompts))
        return;
    clearLayout(m_prompts);
    for (const QString& prompt : std::as_const(prompts)) {
        Button* button = (new Button(prompt))->withType(type::control);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFixedHeight(Scaled(40));
        m_prompts->addWidget(button->onClick(this, [this, prompt] { emit promptChosen(prompt); }));
    }
}

} // namespace nibble::ui
