#include "editor/workbench/icons.h"

#include "game/hosts/qt/drawings.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace jw::inline workbench {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, const QColor& colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedIconEngine(name_, colour_); }
    QString iconName() override { return name_; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QColor colour = tint(mode, state);
        colour.setAlphaF(mode == QIcon::Disabled ? 0.32F : 1);
        const int side = std::min(size.width(), size.height());
        const QString key = "jw-icon:" + name_ + colour.name(QColor::HexArgb) + '+' + QString::number(side);
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;
        QImage drawn = drawingAt("icons/" + name_, {side, side});
        QPainter painter(&drawn);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), colour);
        painter.end();
        picture = QPixmap::fromImage(std::move(drawn));
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QColor tint(QIcon::Mode mode, QIcon::State state) const {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Selected)
            return palette.color(QPalette::Active, QPalette::HighlightedText);
        if (colour_.isValid())
            return colour_;
        const bool lit = state == QIcon::On && mode != QIcon::Disabled;
        return palette.color(QPalette::Active, lit ? QPalette::Link : QPalette::ButtonText);
    }

    QString name_;
    QColor colour_;
};

} // namespace

QIcon themedIcon(const QString& name, const QColor& colour) { return QIcon(new TintedIconEngine(name, colour)); }

} // namespace jw::inline workbench
