#pragma once
#include "app/services/services.h"

#include <QCoreApplication>

namespace nibble::ui {

/// Why models do not run wholly on the best device.
struct DeviceWarning {
    QString device;  ///< what runs instead
    QString reason;  ///< one sentence
    QString account; ///< with what Nibble did, and what the user can do
};

/// Devices as every screen words them. Names come from drivers, and are plain text.
class DeviceWords {
    Q_DECLARE_TR_FUNCTIONS(DeviceWords)
public:
    static QString nameOf(const Device& device) { return QString::fromStdString(device.name); }
    static QString backEndOf(const Device& device) { return QString::fromStdString(apiTitle(device.api)); }
    static QString iconOf(const Device& device) { return device.isCpu() ? "cpu" : "gpu-card"; }
    /// The back end and the memory.
    static QString factsOf(const DeviceEntry& entry);

    /// Having no GPU is no warning.
    static std::optional<DeviceWarning> warningOf(Services& services);
};

} // namespace nibble::ui
