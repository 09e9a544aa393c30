#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// For the Settings page: takes the access token for gated and private models. A saved token is never shown.
class HubTokenRow : public QWidget {
    Q_OBJECT
public:
    explicit HubTokenRow(Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    HubToken& m_token;
    Label* m_state;
    Field* m_field;
    Button* m_forget;
    Notice* m_error;
};

} // namespace nibble::ui
