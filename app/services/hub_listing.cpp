#include "app/services/hub_listing.h"

#include "app/services/hub_client.h"
#include "core/quant/model_card.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace nibble {
namespace {

constexpr qsizetype largestListing = 64 << 20;

bool matches(const QString& text, const char* pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

QByteArray digestIn(QString text)
{
    text.remove("W/").remove('"');
    return matches(text, "[0-9a-f]{40}|[0-9a-f]{64}") ? text.toLatin1() : QByteArray();
}

/// No pattern here admits a slash or a leading dot, so no name can lead out of the model's folder.
std::vector<HubFile> neededFiles(const std::vector<HubFile>& all)
{
    const auto select = [&](const char* pattern) {
        std::vector<HubFile> files = all;
        std::erase_if(files, [&](const HubFile& file) { return !matches(file.name, pattern); });
        return files;
    };
    std::vector<HubFile> needed =
        select(R"((config|(generation|quantize|quant|quantization|tokenizer)_config|tokenizer)"
               R"(|special_tokens_map|added_tokens|chat_template)\.json)"
               R"(|tokenizer\.model|chat_template\.jinja)");
    std::ranges::copy_if(all, std::back_inserter(needed), &HubFile::statesLicence);
    if (select(R"(tokenizer\.json)").empty()) // older repositories have only this pair
        std::ranges::copy(select(R"(vocab\.json|merges\.txt)"), std::back_inserter(needed));
    // Repositories often hold the same weights twice, so the first layout that is there wins.
    for (const char* layout : {R"(model\.safetensors)", R"(model(-\d+-of-\d+\.safetensors|\.safetensors\.index\.json))",
                               R"(\w[\w.+-]*\.safetensors(\.index\.json)?)", R"(pytorch_model\.bin)",
                               R"(pytorch_model(-\d+-of-\d+\.bin|\.bin\.index\.json))", R"(gptq_model-[\w-]+\.bin)"}) {
        if (const std::vector<HubFile> files = select(layout); std::ranges::any_of(files, &HubFile::holdsWeights)) {
            needed.insert(needed.end(), files.begin(), files.end());
            break;
        }
    }
    std::ranges::stable_partition(needed, std::not_fn(&HubFile::holdsWeights));
    return needed;
}

/// Some mirrors list only names, and tell the rest in each file's headers.
void completeFromHeaders(HubClient& client, const HubListing& listing, HubFile& file)
{
    const HubResponse response = client.head(listing.pathOf(file));
    if (response.status == 405 || response.status == 501)
        return;
    if (!response.ok())
        client.fail(response, listing.hubId);
    const auto& headers = response.headers;
    file.size = headers.value("x-linked-size", headers.value("content-length", "-1")).toLongLong();
    file.digest = digestIn(headers.value("x-linked-etag", headers.value("etag")));
}

} // namespace

bool HubFile::statesLicence() const
{
    return name == "README.md" || isLicenceFile(name.toStdString());
}

std::optional<HubListing> HubListing::parse(const QString& hubId, const QByteArray& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    const QString revision = object["sha"].toString();
    if (!matches(revision, "[0-9a-f]{7,64}"))
        return {};
    std::vector<HubFile> all;
    for (const auto& value : object["siblings"].toArray()) {
        const QJsonObject entry = value.toObject();
        const QJsonValue large = entry["lfs"];
        all.push_back({.name = entry["rfilename"].toString(),
                       .size = entry["size"].toInteger(large["size"].toInteger(-1)),
                       .digest = digestIn((large.isObject() ? large["sha256"] : entry["blobId"]).toString())});
    }
    return HubListing{hubId, revision, neededFiles(all)};
}

HubListing HubListing::fetch(HubClient& client, const QString& hubId)
{
    QByteArray json;
    const auto collect = [&](const HubResponse& response, const QByteArray& piece) {
        if (json.append(piece).size() > largestListing)
            client.fail({.status = response.status, .complete = true}, hubId);
    };
    const HubResponse response = client.get("/api/models/" + hubId + "?blobs=true", 0, collect);
    std::optional<HubListing> listing = parse(hubId, json);
    if (!listing)
        client.fail(response, hubId);
    if (std::ranges::none_of(listing->files, &HubFile::holdsWeights))
        throw Error(
            {.cause = {NIBBLE_TR(
                           "%1 has no weights in the safetensors or the PyTorch format. No weights were downloaded."),
                       hubId.toStdString()},
             .remedy = {NIBBLE_TR("Choose a repository with .safetensors files, such as the model's original.")}});
    for (HubFile& file : listing->files) {
        if (file.size < 0 && !file.statesLicence())
            completeFromHeaders(client, *listing, file);
    }
    return *listing;
}

QByteArray HubListing::toJson() const
{
    QJsonArray siblings;
    for (const HubFile& file : files) {
        QJsonObject entry{{"rfilename", file.name}, {"size", file.size}};
        if (file.digest.size() == 64)
            entry["lfs"] = QJsonObject{{"sha256", QString(file.digest)}};
        else
            entry["blobId"] = QString(file.digest);
        siblings.append(entry);
    }
    return QJsonDocument(QJsonObject{{"id", hubId}, {"sha", revision}, {"siblings", siblings}}).toJson();
}

QString HubListing::pathOf(const HubFile& file) const
{
    return "/" + hubId + "/resolve/" + revision + "/" + file.name;
}

std::uint64_t HubListing::bytes() const
{
    std::uint64_t sum = 0;
    for (const HubFile& file : files)
        sum += std::max<qint64>(0, file.size);
    return sum;
}

} // namespace nibble
