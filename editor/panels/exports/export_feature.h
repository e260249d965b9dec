#pragma once

#include "editor/document/fwd.h"
#include "editor/panels/exports/export_choice.h"
#include "editor/panels/exports/export_worker.h"
#include "editor/workbench/fwd.h"

#include <map>

namespace jw::inline panels {

/// File > Export and Export Again, and exporting on each save.
class ExportFeature : public QObject {
    Q_OBJECT

public:
    explicit ExportFeature(Workbench& workbench);

private:
    void ask();
    void repeat();
    void afterSave(const Document& document);
    void start(const Document& document, const ExportChoice& choice);
    std::optional<ExportChoice> lastOf(const Document& document) const;
    ExportChoice firstChoiceFor(const Document& document) const;

    Workbench& workbench_;
    std::map<const Document*, ExportChoice> ofUntitled_; ///< Those of saved levels are in the settings.
    ExportWorker worker_;
};

} // namespace jw::inline panels
