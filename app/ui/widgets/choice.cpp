#include "app/ui/widgets/choice.h"

#include <QMenu>

namespace nibble::ui {

Choice::Choice(QString name, QList<Option> options, const QVariant& value)
    : Button({}), m_name(std::move(name)), m_options(std::move(options))
{
    setValue(value);
    withChevron()->withMenu([this](QMenu& menu) {
        for (const Option& option : std::as_const(m_options)) {
            connect(addChoice(menu, option.words, option.detail, option.value == m_value), &QAction::triggered, this,
                    [this, picked = option.value] {
                        setValue(picked);
                        emit chosen(picked);
                    });
        }
    });
}

void Choice::setOptions(QList<Option> options, const QVariant& value)
{
    m_options = std::move(options);
    setValue(value);
}

void Choice::setValue(const QVariant& value)
{
    m_value = value;
    const auto option = std::ranges::find(m_options, value, &Option::value);
    const QString words = option == m_options.end() ? value.toString() : option->words;
    setWords(words);
    setAccessibleName(m_name + ": " + words);
}

} // namespace nibble::ui
