#include "app/services/quantize_recipe.h"

#include "app/services/names.h"
#include "app/services/wording.h"

namespace nibble {

QJsonObject settingsAsJson(const QuantizeSettings& settings)
{
    return {{"method", nameOf(settings.method, methodNames)},
            {"bits", settings.bits},
            {"group_size", settings.groupSize},
            {"calibration", toText(settings.calibrationFile)},
            {"samples", settings.samples},
            {"context", settings.context},
            {"refit_rounds", settings.refitRounds},
            {"seed", QString::number(settings.seed)}};
}

QuantizeSettings settingsFromJson(const QJsonObject& object)
{
    return {.method = valueNamed<Method>(object["method"].toString().toStdString(), methodNames).value_or(Method::Gptq),
            .bits = object["bits"].toInt(),
            .groupSize = object["group_size"].toInt(),
            .calibrationFile = toPath(object["calibration"].toString()),
            .samples = object["samples"].toInt(),
            .context = object["context"].toInt(),
            .refitRounds = object["refit_rounds"].toInt(),
            .seed = object["seed"].toString().toULongLong()};
}

} // namespace nibble
