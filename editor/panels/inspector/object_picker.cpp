#include "editor/panels/inspector/object_picker.h"

#include "editor/document/document.h"
#include "editor/panels/object_icon.h"
#include "editor/panels/search_popup.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"

namespace jw::inline panels {

void pickObject(QWidget& under, Document& document, KindSet kinds, const QString& none,
                const std::function<void(const std::string&)>& picked) {
    const auto search = [&document, kinds, none, picked](const QStringList& words) -> SearchPopup::Matches {
        std::vector<SearchPopup::Item> items;
        if (!none.isEmpty() && words.isEmpty())
            items.push_back({{}, none, {}, [picked] { picked({}); }});
        const Level& level = document.level();
        for (const Handle handle : level.handles()) {
            const Object& object = level[handle];
            if (!(kinds & kindSet(object.kind())) || document.isSelected(handle) ||
                !objectMatches(level, object, words))
                continue;
            if (items.size() == SearchPopup::mostItems)
                return {std::move(items), true};
            items.push_back({objectIcon(object), objectTitle(level, object), objectDetail(level, object),
                             [picked, id = object.id] { picked(id); }});
        }
        return {std::move(items)};
    };
    auto* popup = new SearchPopup(&under, translated(JW_TEXT("Search objects")), search);
    QObject::connect(&document, &QObject::destroyed, popup, &QWidget::close);
    const QSize size(340, 280);
    popup->showAt({under.mapToGlobal(QPoint(under.width() - size.width(), under.height())), size});
}

} // namespace jw::inline panels
