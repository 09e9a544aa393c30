#include "app/ui/chat/option_buttons.h"

#include "app/services/loaded_model.h"
#include "app/ui/chat/options_sheet.h"
#include "app/ui/widgets/plain_text.h"

#include <QMenu>

namespace nibble::ui {

OptionButtons::OptionButtons(Actions& actions)
    : m_actions(actions), m_preset((new Button({}, Button::Quiet, "sliders"))->withChevron()),
      m_thinking(new Button(tr("Thinking"), Button::Quiet, "lightbulb"))
{
    setLayout(row({m_preset, m_thinking}, 4));
    m_preset->withMenu([this](QMenu& menu) { fillMenu(menu); });
    m_thinking->setCheckable(true);
    m_thinking->setAccessibleName(tr("Thinking"));
    m_thinking->setToolTip(
        plainToolTip(tr("The model reasons before it answers. That helps with hard questions, and takes longer.")));
    m_thinking->hide();
    m_thinking->onClick(this, [this] {
        ChatOptions options = m_options;
        options.thinking = !thinks();
        emit chosen(options);
    });
    connect(&actions.services().engine(), &Engine::stateChanged, this, &OptionButtons::refresh);
    connect(&actions.services().devices(), &Devices::changed, this, &OptionButtons::refresh);
    refresh();
}

void OptionButtons::setOptions(const ChatOptions& options)
{
    m_options = options;
    refresh();
}

void OptionButtons::setReading(const PromptReading& reading)
{
    m_defaults = reading.versionId != 0 ? std::optional(reading.defaults) : std::nullopt;
    m_thinking->setHidden(!reading.hasThinkingSwitch);
}

void OptionButtons::openSheet()
{
    const auto* sheet = new OptionsSheet(m_actions.host(), m_actions.services().settings(), m_options,
                                         m_defaults ? &*m_defaults : nullptr);
    connect(sheet, &OptionsSheet::applied, this, &OptionButtons::chosen);
}

std::optional<ChatPreset> OptionButtons::preset() const
{
    for (const ChatPreset& each : chatPresets(m_actions.services().settings())) {
        if (each.describes(m_options))
            return each;
    }
    return {};
}

bool OptionButtons::thinks() const
{
    return m_options.thinking.value_or(thinksByDefault(m_actions.services().engine().device()));
}

void OptionButtons::fillMenu(QMenu& menu)
{
    const std::optional<ChatPreset> current = preset();
    for (const ChatPreset& each : chatPresets(m_actions.services().settings())) {
        const bool isCurrent = current && current->name == each.name && current->own() == each.own();
        connect(addChoice(menu, each.name, {}, isCurrent), &QAction::triggered, this, [this, each, current] {
            ChatOptions options = m_options;
            if (current && current->own()) // its system prompt came with it, and is kept there
                options.systemPrompt.clear();
            emit chosen(each.appliedTo(options));
        });
    }
    menu.addSeparator();
    menu.addAction(tr("System prompt and sampling…"), this, &OptionButtons::openSheet);
    if (current && current->own()) {
        menu.addAction(tr("Delete the preset %1").arg(plainMenuText(current->name)), this,
                       [this, name = current->name] {
                           removeChatPreset(m_actions.services().settings(), name);
                           refresh();
                       });
    }
}

void OptionButtons::refresh()
{
    const std::optional<ChatPreset> current = preset();
    const QString name = current ? current->name : tr("Custom");
    const bool hiddenPrompt = !m_options.systemPrompt.trimmed().isEmpty() && !(current && current->own());
    m_preset->setWords(name);
    m_preset->setIconName("sliders", hiddenPrompt ? Color::Accent : Color::None);
    m_preset->setAccessibleName(tr("Preset: %1").arg(name));
    m_preset->setToolTip(plainToolTip(m_options.systemPrompt.left(400)));
    m_thinking->setChecked(thinks());
    m_thinking->setKind(thinks() ? Button::Soft : Button::Quiet);
    m_thinking->setWords(thinks() ? tr("Thinking on") : tr("Thinking off"));
}

} // namespace nibble::ui
