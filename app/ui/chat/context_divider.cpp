#include "app/ui/chat/context_divider.h"

#include "app/ui/widgets/layouts.h"

namespace nibble::ui {

ContextDivider::ContextDivider(Actions& actions)
    : m_actions(actions), m_words((new Label({}, type::caption.medium(), Color::Warn))->wrapped()),
      m_raise(new Button(tr("Raise context"), Button::Soft))
{
    auto* fresh = new Button(tr("Start a new chat"), Button::Soft);
    connect(fresh, &Button::clicked, this, &ContextDivider::newChatRequested);
    m_raise->onClick(this, [this] { raiseContext(); });
    setLayout(
        column({divider(), row({toneIcon(Tone::Warn), {m_words, 1, Qt::AlignVCenter}, m_raise, fresh}), divider()}, 8));
    connect(&actions.services().engine(), &Engine::fitChanged, this,
            [this] { m_raise->setHidden(longerContext() == 0); });
}

void ContextDivider::setVersion(Id versionId, int unseenFurtherUp)
{
    m_words->setText(unseenFurtherUp > 0
                         ? tr("The model no longer sees the %Ln oldest messages", nullptr, unseenFurtherUp)
                         : tr("The model no longer sees the messages above"));
    m_versionId = versionId;
    m_raise->setHidden(longerContext() == 0);
}

int ContextDivider::longerContext() const
{
    const Engine& engine = m_actions.services().engine();
    const ModelVersion* version = m_actions.services().library().version(m_versionId);
    if (!version || !version->shapes)
        return 0;
    const LoadPlan present = engine.fit(version->shapes).plan;
    const LoadPlan longer = engine.fit(version->shapes, 2 * present.context).plan;
    return longer.fits() && longer.verdict == present.verdict && longer.context > present.context ? longer.context : 0;
}

void ContextDivider::raiseContext()
{
    const int context = longerContext();
    if (context == 0)
        return;
    m_actions.services().settings().setContext(context);
    m_actions.notify(Tone::Ok, tr("From the next reply on, the context holds %Ln tokens.", nullptr, context));
}

} // namespace nibble::ui
