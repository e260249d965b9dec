#include "editor/workbench/theme.h"

#include "editor/workbench/flat_style.h"

#include <QApplication>
#include <QToolTip>

namespace jw::inline workbench {
namespace {

struct ThemeColours {
    QColor window;
    QColor base;
    QColor button;
    QColor line;
    QColor text;
    QColor quiet;
    QColor highlight;
    QColor link;
};

QPalette paletteFrom(const ThemeColours& c) {
    QPalette palette(c.button, c.window);
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& colour) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set({QPalette::Window}, c.window);
    set({QPalette::Base, QPalette::ToolTipBase}, c.base);
    set({QPalette::AlternateBase}, blended(c.base, c.window, 0.5));
    set({QPalette::Button, QPalette::Light, QPalette::Midlight}, c.button);
    set({QPalette::Mid, QPalette::Dark}, c.line);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, c.text);
    set({QPalette::PlaceholderText}, c.quiet);
    set({QPalette::Highlight}, c.highlight);
    set({QPalette::HighlightedText}, Qt::white);
    set({QPalette::Link, QPalette::LinkVisited}, c.link);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, blended(c.text, c.window, 0.58));
    palette.setColor(QPalette::Disabled, QPalette::Base, c.window);
    return palette;
}

} // namespace

Theme themeNamed(const QString& name) {
    if (name == "light")
        return Theme::Light;
    return name == "dark" ? Theme::Dark : Theme::System;
}

void applyTheme(Theme theme) {
    // Qt 6.4 tells of a dark desktop only through the palette that it starts with.
    static const bool systemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    if (!qApp->findChild<FlatStyle*>())
        QApplication::setStyle(new FlatStyle);
    const ThemeColours light{0xf1f2f5, 0xffffff, 0xfbfbfd, 0xd0d4dc, 0x262b33, 0x666e7b, 0x2f6fde, 0x1f5fd0};
    const ThemeColours dark{0x272a31, 0x1d1f25, 0x343841, 0x424752, 0xdde1e8, 0x959cab, 0x356fd6, 0x7db0ff};
    const QPalette palette = paletteFrom((theme == Theme::System ? systemIsDark : theme == Theme::Dark) ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace jw::inline workbench
