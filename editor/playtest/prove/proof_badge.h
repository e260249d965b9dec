#pragma once

#include "editor/playtest/prove/prover.h"

#include <QToolButton>

namespace jw::inline playtest {

/// The status bar's word on whether the level can be beaten. A click shows the route.
class ProofBadge : public QToolButton {
    Q_OBJECT

public:
    explicit ProofBadge(Prover& prover);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showStatus();

    Prover& prover_;
    QColor colour_;
};

/// A sentence or two on what the prover is doing, or has found.
QString routeWords(Prover& prover);
QString surveyWords(Prover& prover);

} // namespace jw::inline playtest
