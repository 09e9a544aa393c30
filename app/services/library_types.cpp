#include "app/services/library_types.h"

#include "app/services/paths.h"
#include "app/services/wording.h"

namespace nibble {

namespace {

Message kindOf(const ModelVersion& version)
{
    constexpr std::array presets{NIBBLE_TR("%1-bit Fast"), NIBBLE_TR("%1-bit Balanced"), NIBBLE_TR("%1-bit Best")};
    if (!version.quantized())
        return NIBBLE_TR("Original");
    if (version.preset)
        return {presets.at(static_cast<std::size_t>(*version.preset)), version.bits};
    if (!version.method)
        return {NIBBLE_TR("%1-bit"), version.bits};
    return {version.method == Method::Gptq ? NIBBLE_TR("%1-bit, group %2")
                                           : NIBBLE_TR("%1-bit plain rounding, group %2"),
            version.bits, version.groupSize};
}

} // namespace

QString ModelVersion::label() const
{
    return (ownLabel.isEmpty() ? translated(kindOf(*this)) : ownLabel) +
           (twin > 1 ? " (" + QString::number(twin) + ")" : QString());
}

const ModelVersion* LibraryModel::original() const
{
    return versions.empty() || versions.back().quantized() ? nullptr : &versions.back();
}

Error goneFromLibrary()
{
    return Error({.cause = {NIBBLE_TR("This model is no longer in the library.")},
                  .remedy = {NIBBLE_TR("Choose another model, or import it again.")}});
}

const ModelVersion* tenantOf(const ModelVersion& holder, const std::vector<LibraryModel>& models)
{
    const std::filesystem::path folder = oneSpelling(holder.path);
    const auto inside = [&](const std::filesystem::path& path) {
        return !path.empty() && (liesIn(path, holder.path) || liesIn(oneSpelling(path), folder));
    };
    for (const LibraryModel& model : models) {
        for (const ModelVersion& each : model.versions) {
            if (each.id != holder.id &&
                (inside(each.path) || inside(each.repairs.base) || inside(each.repairs.tokenizer)))
                return &each;
        }
    }
    return nullptr;
}

void requireNoTenant(const ModelVersion& holder, const std::vector<LibraryModel>& models)
{
    if (const ModelVersion* tenant = tenantOf(holder, models))
        throw Error(
            {.file = holder.path,
             .cause = {NIBBLE_TR("It holds files that \"%1\" needs."), tenant->name.toStdString()},
             .remedy = {NIBBLE_TR("First move that model elsewhere and locate it, or remove it from the library.")}});
}

} // namespace nibble
