#pragma once

#include "editor/document/document.h"
#include "editor/workbench/workbench.h"

#include <map>

namespace jw::inline playtest {

/// A value for each open level, made on first use and dropped with the level.
template <class T> class PerDocument {
public:
    explicit PerDocument(Workbench& workbench) : workbench_(workbench) {}

    T& current() { return of(workbench_.document()); }
    T& of(Document& document) {
        const auto [entry, added] = values_.try_emplace(&document);
        if (added)
            QObject::connect(&document, &QObject::destroyed, &receiver_,
                             [this, key = &document] { values_.erase(key); });
        return entry->second;
    }

private:
    Workbench& workbench_;
    std::map<const Document*, T> values_;
    QObject receiver_;
};

} // namespace jw::inline playtest
