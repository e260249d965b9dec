#include "editor/workbench/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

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
        const QByteArray colour = tint(mode, state).name().toLatin1();
        const int side = std::min(size.width(), size.height());
        const QString key = "jw-icon:" + name_ + colour + (mode == QIcon::Disabled ? "-" : "+") + QString::number(side);
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&picture);
            if (mode == QIcon::Disabled)
                painter.setOpacity(0.32);
            QSvgRenderer(file.readAll().replace("currentColor", colour)).render(&painter);
        }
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
