#include "editor/panels/outliner/outliner_rows.h"

#include "editor/panels/containers.h"
#include "editor/panels/outliner/outliner_model.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"

#include <QAbstractItemView>
#include <QLocale>
#include <QPainter>

namespace jw::inline panels {
namespace {

QString roughly(double metres) {
    const double rounded = std::round(metres * 10) / 10;
    return QLocale().toString(rounded == 0 ? 0 : rounded, 'f', rounded == std::round(rounded) ? 0 : 1);
}

} // namespace

QString outlinerNote(const Level& level, const Object& object) {
    const auto titleOf = [&level](const std::string& id) {
        const Object* other = id.empty() ? nullptr : level.find(id);
        return other ? objectTitle(level, *other) : id.empty() ? translated(JW_TEXT("The world")) : toQt(id);
    };
    if (const Joint* joint = object.as<Joint>())
        return joint->type == JointType::Gear ? titleOf(joint->joint1) + " – " + titleOf(joint->joint2)
                                              : titleOf(joint->a) + " – " + titleOf(joint->b);
    if (const std::vector<Wire>* wires = object.wires(); wires && !wires->empty())
        return "→ " + titleOf(wires->front().target) +
               (wires->size() > 1 ? QString(" +%1").arg(wires->size() - 1) : "");
    if (const Handle carrier = carrierOf(level, object); carrier != Handle::None) {
        if (!object.parent.empty() && object.parent != level[carrier].parent)
            return translated(JW_TEXT("in %1")).arg(titleOf(object.parent));
        return object.as<Sprite>() ? translated(JW_TEXT("skin")) : translated(JW_TEXT("rides"));
    }
    if (isContainer(object.kind()))
        return {};
    if (!object.is(Trait::Placed) || object.is(Trait::Cells)) {
        const QString kind = translated(kindLabel(object));
        return kind == objectTitle(level, object) ? QString() : kind;
    }
    const QString place = QString("x %1  y %2").arg(roughly(object.position.x), roughly(object.position.y));
    const Vec2* size = object.as<Body>() ? object.size() : nullptr;
    return size ? QString("%1 × %2  ·  %3").arg(roughly(size->x), roughly(size->y), place) : place;
}

QSize OutlinerRows::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width(), std::max(option.fontMetrics.height() + 4, 18)};
}

void OutlinerRows::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (index.column() != LockedColumn)
        return;
    // Drawn with the last column, since it reaches over the switches that only containers have.
    const QModelIndex name = index.siblingAtColumn(NameColumn);
    const QString note = name.data(OutlinerModel::noteRole).toString();
    const auto* view = qobject_cast<const QAbstractItemView*>(option.widget);
    if (note.isEmpty() || !view)
        return;
    QRect room = option.rect.adjusted(0, 0, -6, 0);
    room.setLeft(view->visualRect(name).left() + option.decorationSize.width() + 22 +
                 option.fontMetrics.horizontalAdvance(name.data().toString()));
    if (room.width() < 3 * option.fontMetrics.height())
        return;
    painter->save();
    painter->setPen(option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                       : QPalette::PlaceholderText));
    painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(note, Qt::ElideRight, room.width()));
    painter->restore();
}

} // namespace jw::inline panels
