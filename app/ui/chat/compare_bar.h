#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// Heads the two columns of a comparison, or stands under them to end it.
class CompareBar : public QWidget {
    Q_OBJECT
public:
    enum class Role { Heading, Verdict };

    CompareBar(Services& services, Role role);
    /// Hidden unless that chat is being compared.
    void setChat(Id chatId);

private:
    QString nameOf(Id versionId) const;

    Services& m_services;
    Role m_role;
};

inline constexpr Scaled comparisonWidth = 1440;

/// Two columns of the same width.
QLayout* twoColumns(QWidget* left, QWidget* right);

} // namespace nibble::ui
