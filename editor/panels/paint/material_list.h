#pragma once

#include "editor/workbench/fwd.h"
#include "game/level/level.h"

#include <QListWidget>

namespace jw::inline panels {

/// Swatches of the level's materials, and of the ready-made ones that it has not taken on.
class MaterialList : public QListWidget {
    Q_OBJECT

public:
    explicit MaterialList(Workbench& workbench);

    void refresh();
    /// Without a signal; null for none.
    void setChosen(const Object* material);
    QSize sizeHint() const override;

signals:
    void chosen(const jw::ObjectPtr& material);

private:
    Workbench& workbench_;
    std::vector<ObjectPtr> materials_;
    bool quiet_ = false;
};

} // namespace jw::inline panels
