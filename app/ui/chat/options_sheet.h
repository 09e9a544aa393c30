#pragma once
#include "app/services/chat_options.h"
#include "app/ui/widgets/sheet.h"

class QGridLayout;

namespace nibble::ui {

class Field;
class TextBox;

/// Edits one chat's system prompt and sampling. An empty field leaves that number to the model.
class OptionsSheet : public Sheet {
    Q_OBJECT
public:
    /// Opens at once. `defaults` is null if the model cannot be read.
    OptionsSheet(QWidget* host, Settings& settings, ChatOptions options, const ReplyOptions* defaults);

signals:
    void applied(const nibble::ChatOptions& options);

private:
    struct NumberRow {
        const SamplingField* field = nullptr;
        Field* input = nullptr;
        Label* help = nullptr;
    };

    static std::pair<QString, QString> wordsFor(const SamplingField& field);
    void addRow(QGridLayout& table, const SamplingField& field, const ReplyOptions* defaults);
    void readFields();
    void apply();

    ChatOptions m_options;
    TextBox* m_systemPrompt = nullptr;
    std::vector<NumberRow> m_rows;
    Button* m_save;
    Button* m_apply;
};

} // namespace nibble::ui
