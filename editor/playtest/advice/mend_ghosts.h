#pragma once

#include "editor/canvas/fwd.h"
#include "editor/tools/fwd.h"

#include <QObject>
#include <QRectF>

namespace jw::inline playtest {

class MendOffers;

/// Draws each mend on the canvas as a ghost with its words. A click on the words applies it.
class MendGhosts : public QObject {
    Q_OBJECT

public:
    MendGhosts(Canvas& canvas, MendOffers& offers);

    /// Where each mend's words were last painted, on the canvas.
    const std::vector<QRectF>& plates() const { return plates_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paint(Overlay& overlay);

    MendOffers& offers_;
    std::vector<QRectF> plates_;
    bool pressed_ = false; ///< The release that follows is not the canvas's either.
};

} // namespace jw::inline playtest
