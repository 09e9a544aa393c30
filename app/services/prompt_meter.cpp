#include "app/services/prompt_meter.h"

#include "app/services/chat_prompt.h"
#include "app/services/version_checker.h"
#include "core/chat/context_fit.h"

namespace nibble {

void PromptMeter::measure(const ModelVersion& version, const Chat& chat, int context)
{
    std::exchange(m_latest, {}).request_stop();
    const auto report = [this, stop = m_latest.get_token()](const PromptReading& reading) {
        if (!stop.stop_requested())
            emit measured(reading);
    };
    m_worker.post(
        [this, version, chat, context, report, stop = m_latest.get_token()] {
            if (!stop.stop_requested())
                m_worker.deliver([report, reading = read(version, chat, context)] { report(reading); });
        },
        [report](const Error&) { report({}); }); // sending the message will say why
}

PromptReading PromptMeter::read(const ModelVersion& version, const Chat& chat, int context)
{
    if (version.id == 0 || version.id != m_openVersion || version.repairs != m_repairs) {
        m_openVersion = 0;
        m_checkpoint = openVersion(version);
        m_checkpoint.tensors.reset(); // mapped files would keep their disk space after a removal
        m_checkpoint.stored.reset();
        m_openVersion = version.id;
        m_repairs = version.repairs;
    }
    PromptReading reading{.versionId = version.id,
                          .context = context,
                          .attachments = chat.draftAttachments,
                          .defaults = {.sampling = m_checkpoint.sampling},
                          .hasThinkingSwitch =
                              m_checkpoint.chatTemplate && m_checkpoint.chatTemplate->hasThinkingSwitch()};
    for (Attachment& file : reading.attachments) {
        const TextPart text{quotedFile(file).toStdString(), true};
        file.tokens = static_cast<int>(m_checkpoint.tokenizer->encodeParts({&text, 1}).size());
    }
    std::vector<ChatEntry> branch = chat.transcript();
    branch.push_back({.text = chat.draft, .attachments = chat.draftAttachments});
    ReplyOptions options;
    applyChoices(chat.options.sampling, options);
    const FittedPrompt fitted =
        fitPrompt(m_checkpoint, promptOf(chat.options, branch), promptBudget(context, options.maxTokens),
                  {.thinking = chat.options.thinking});
    reading.tokens = static_cast<int>(fitted.prompt.tokens.size());
    reading.droppedMessages = fitted.droppedMessages;
    return reading;
}

} // namespace nibble
