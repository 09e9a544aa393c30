#include "app/services/hub_token.h"

#include "app/services/wording.h"
#include "core/base/files.h"
#include "core/base/system.h"

#include <QRegularExpression>
#include <QTemporaryFile>

namespace nibble {
namespace {

void writeToken(const std::filesystem::path& file, const QString& token)
{
    if (!QRegularExpression(R"(\A[!-~]{1,1024}\z)").match(token).hasMatch())
        throw Error({.cause = {NIBBLE_TR("This is not an access token: it holds spaces or unusual characters.")},
                     .remedy = {NIBBLE_TR("Copy the token again from your account's settings on the hub.")}});
    QTemporaryFile draft(toText(file) + ".XXXXXX"); // private from its first moment
    if (!draft.open() || draft.write(token.toLatin1()) != token.size() || !draft.flush())
        throw fileError(file, {errno, std::generic_category()});
    flushToDisk(toPath(draft.fileName()));
    std::filesystem::rename(toPath(draft.fileName()), file);
}

} // namespace

HubToken::HubToken(HubOptions hub) : m_hub(std::move(hub)) {}

void HubToken::refresh()
{
    change([] {});
}

void HubToken::save(const QString& token)
{
    change([this, token] { writeToken(m_hub.savedTokenFile, token.trimmed()); });
}

void HubToken::forget()
{
    change([this] { std::filesystem::remove(m_hub.savedTokenFile); });
}

void HubToken::change(Worker::Task edit)
{
    m_worker.post(
        [this, edit = std::move(edit)] {
            edit();
            m_worker.deliver([this, saved = std::filesystem::exists(m_hub.savedTokenFile)] {
                m_saved = saved;
                emit changed();
            });
        },
        [this](const Error& error) { emit failed(error); });
}

} // namespace nibble
