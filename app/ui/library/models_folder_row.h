#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// For the Settings page: where the models are, the space that they use, and a way to move them.
class ModelsFolderRow : public QWidget {
    Q_OBJECT
public:
    explicit ModelsFolderRow(Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choosePlace();
    void refresh();
    void showProblem(const QString& words);

    Actions& m_actions;
    ModelsFolder& m_folder;
    Label* m_place;
    Label* m_space;
    Button* m_moveBack;
    Button* m_move;
    Meter* m_meter;
    Notice* m_error;
};

} // namespace nibble::ui
