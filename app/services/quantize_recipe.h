#pragma once
#include "core/quant/settings.h"

#include <QJsonObject>

namespace nibble {

/// As a version's record and a saved job hold them. A quantized folder's name is a hash of this, so it may not change.
QJsonObject settingsAsJson(const QuantizeSettings& settings);
QuantizeSettings settingsFromJson(const QJsonObject& object);

} // namespace nibble
