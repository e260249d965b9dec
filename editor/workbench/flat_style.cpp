#include "editor/workbench/flat_style.h"

#include "editor/workbench/icons.h"
#include "editor/workbench/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace jw::inline workbench {
namespace {

void drawRounded(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& line, double radius = 4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line.isValid() ? QPen(line) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

bool hasState(const QStyleOption& option, QStyle::State state) { return (option.state & state) == state; }
bool isHovered(const QStyleOption& option) { return hasState(option, QStyle::State_MouseOver | QStyle::State_Enabled); }

QColor outlineColour(const QStyleOption& option) {
    return option.palette.color(hasState(option, QStyle::State_HasFocus) ? QPalette::Highlight : QPalette::Mid);
}

void drawFlatButton(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    const bool down = option.state & (QStyle::State_Sunken | QStyle::State_On);
    const double shade = down ? 0.14 : isHovered(option) ? 0.06 : 0;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button && button->features & QStyleOptionButton::DefaultButton;
    drawRounded(painter, option.rect, blended(palette.color(QPalette::Button), palette.color(QPalette::Text), shade),
                isDefault ? palette.color(QPalette::Highlight) : outlineColour(option));
}

void drawFlatToolButton(QPainter& painter, const QStyleOption& option) {
    if (hasState(option, QStyle::State_On | QStyle::State_Enabled))
        drawRounded(painter, option.rect, faded(option.palette.color(QPalette::Highlight), 60), {}, 5);
    else if (hasState(option, QStyle::State_Sunken) || isHovered(option))
        drawRounded(painter, option.rect,
                    faded(option.palette.color(QPalette::Text), hasState(option, QStyle::State_Sunken) ? 45 : 24), {},
                    5);
    else if (!hasState(option, QStyle::State_AutoRaise))
        drawFlatButton(painter, option);
}

void drawFlatCheckBox(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    const bool marked = option.state & (QStyle::State_On | QStyle::State_NoChange);
    const QColor accent = palette.color(hasState(option, QStyle::State_Enabled) ? QPalette::Highlight : QPalette::Mid);
    const QColor line = marked ? accent : palette.color(QPalette::PlaceholderText);
    drawRounded(painter, option.rect, marked ? accent : palette.color(QPalette::Base), line, 3);
    if (hasState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        drawRounded(painter, option.rect, {}, palette.color(marked ? QPalette::Text : QPalette::Highlight), 3);
    if (marked)
        themedIcon(hasState(option, QStyle::State_On) ? "check" : "minus", Qt::white).paint(&painter, option.rect);
}

void drawFlatTab(QPainter& painter, const QStyleOptionTab& tab) {
    if (hasState(tab, QStyle::State_Selected)) {
        painter.fillRect(tab.rect, tab.palette.base());
        painter.fillRect(tab.rect.adjusted(0, tab.rect.height() - 2, 0, 0), tab.palette.highlight());
    } else if (isHovered(tab)) {
        painter.fillRect(tab.rect, faded(tab.palette.color(QPalette::Text), 16));
    }
}

void drawCentreLine(QPainter& painter, const QStyleOption& option, bool upright, int inset) {
    const QRect& r = option.rect;
    painter.fillRect(upright ? QRect(r.center().x(), r.top() + inset, 1, r.height() - 2 * inset)
                             : QRect(r.left() + inset, r.center().y(), r.width() - 2 * inset, 1),
                     option.palette.mid());
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand: drawFlatButton(*painter, *option); return;
    case PE_PanelButtonTool: drawFlatToolButton(*painter, *option); return;
    case PE_IndicatorCheckBox: drawFlatCheckBox(*painter, *option); return;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0) {
            drawRounded(*painter, option->rect, option->palette.color(QPalette::Base), outlineColour(*option));
            return;
        }
        break;
    case PE_Frame: drawRounded(*painter, option->rect, {}, option->palette.color(QPalette::Mid), 0); return;
    case PE_IndicatorToolBarSeparator:
        drawCentreLine(*painter, *option, hasState(*option, State_Horizontal), 5);
        return;
    case PE_IndicatorDockWidgetResizeHandle:
        drawCentreLine(*painter, *option, option->rect.height() > option->rect.width(), 0);
        return;
    case PE_IndicatorTabClose:
        if (hasState(*option, State_Raised))
            drawRounded(*painter, option->rect, faded(option->palette.color(QPalette::Text), 30), {});
        themedIcon("close", option->palette.color(QPalette::PlaceholderText))
            .paint(painter, option->rect.adjusted(3, 3, -3, -3));
        return;
    case PE_IndicatorBranch:
        if (hasState(*option, State_Children))
            themedIcon(hasState(*option, State_Open) ? "chevron-down" : "chevron-right")
                .paint(painter, alignedRect(option->direction, Qt::AlignCenter, {14, 14}, option->rect));
        return;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_ToolBar: {
        const QRect& r = option->rect;
        painter->fillRect(hasState(*option, State_Horizontal) ? QRect(r.left(), r.bottom(), r.width(), 1)
                                                              : QRect(r.right(), r.top(), 1, r.height()),
                          option->palette.mid());
        return;
    }
    case CE_TabBarTabShape:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option)) {
            drawFlatTab(*painter, *tab);
            return;
        }
        break;
    case CE_ComboBoxLabel:
        if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
            QStyleOptionComboBox elided = *combo;
            const int room = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width() -
                             (combo->currentIcon.isNull() ? 0 : combo->iconSize.width() + 4);
            elided.currentText = combo->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, room);
            QProxyStyle::drawControl(element, &elided, painter, widget);
            return;
        }
        break;
    case CE_MenuBarEmptyArea: painter->fillRect(option->rect, option->palette.window()); return;
    case CE_MenuBarItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            painter->fillRect(item->rect, item->palette.window());
            if (hasState(*item, State_Selected))
                drawRounded(*painter, item->rect, faded(item->palette.color(QPalette::Text), 28), {});
            drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextHideMnemonic, item->palette,
                         hasState(*item, State_Enabled), item->text, QPalette::WindowText);
            return;
        }
        break;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        drawRounded(*painter, slider, faded(option->palette.color(QPalette::Text), isHovered(*option) ? 110 : 65), {},
                    3);
        return;
    }
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option); combo && !combo->editable) {
        drawFlatButton(*painter, *combo);
        const QRect arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        themedIcon("chevron-down")
            .paint(painter, alignedRect(combo->direction, Qt::AlignCenter, {14, 14}, arrow), Qt::AlignCenter,
                   hasState(*combo, State_Enabled) ? QIcon::Normal : QIcon::Disabled);
        return;
    }
    QProxyStyle::drawComplexControl(control, option, painter, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int row = option ? option->fontMetrics.height() + 9 : 0;
    switch (type) {
    case CT_ItemViewItem: return fusion.expandedTo({0, row - 1});
    case CT_LineEdit:
    case CT_ComboBox: return {fusion.width(), std::max(row, size.height() + 4)};
    case CT_MenuItem: return fusion + QSize(10, 2);
    default: return fusion;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ToolBarIconSize: return 20;
    case PM_ToolBarItemSpacing: return 2;
    case PM_ToolBarItemMargin: return 3;
    case PM_ToolBarSeparatorExtent: return 7;
    case PM_DockWidgetSeparatorExtent: return 3;
    case PM_DockWidgetTitleMargin: return 4;
    case PM_ScrollBarExtent: return 11;
    case PM_TabBarTabShiftVertical: return 0;
    case PM_TabBarTabHSpace: return 20;
    case PM_TreeViewIndentation: return 16;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    switch (hint) {
    case SH_MenuBar_AltKeyNavigation: // Alt-click belongs to the canvas.
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText: return 0;
    case SH_ToolButton_PopupDelay: return 300;
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return themedIcon("close");
    case SP_TitleBarNormalButton: return themedIcon("float");
    case SP_ArrowBack: return themedIcon("chevron-left");
    case SP_FileDialogToParent: return themedIcon("chevron-up");
    case SP_FileDialogNewFolder: return themedIcon("plus");
    case SP_ArrowForward:
    case SP_ToolBarHorizontalExtensionButton: return themedIcon("chevron-right");
    case SP_ToolBarVerticalExtensionButton: return themedIcon("chevron-down");
    case SP_MessageBoxCritical: return themedIcon("error", errorColour);
    case SP_MessageBoxWarning: return themedIcon("warning", warningColour);
    case SP_MessageBoxInformation: return themedIcon("info");
    case SP_MessageBoxQuestion: return themedIcon("help");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace jw::inline workbench
