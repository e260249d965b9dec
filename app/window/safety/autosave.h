#pragma once

#include "editor/document/fwd.h"
#include "editor/document/recovery_store.h"
#include "editor/workbench/fwd.h"

#include <QTimer>

#include <map>
#include <set>

namespace jw::inline window {

class DocumentFiles;

/// Keeps recovery data for every level with unsaved changes, and offers what a crash left behind.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Workbench& workbench, DocumentFiles& files);

private:
    void watch(Document& document);
    void writePending();
    void offer(RecoveryStore::Found found);
    void finishOffer(bool discard);
    void recover(const Unsaved& unsaved);

    Workbench& workbench_;
    DocumentFiles& files_;
    RecoveryStore store_;
    std::map<const Document*, QString> keys_;
    std::set<Document*> pending_;
    int opened_ = 0;
    QTimer soon_;
};

} // namespace jw::inline window
