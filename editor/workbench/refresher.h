#pragma once

#include <QTimer>

#include <functional>

class QWidget;

namespace jw::inline workbench {

/// Brings a panel up to date once after any number of requests, and not until the panel can be seen.
class Refresher : public QObject {
public:
    /// A pass over more objects than this takes longer than a frame, so it waits for a pause in the user's work.
    static constexpr std::size_t manyObjects = 2000;
    static constexpr int pause = 200; ///< Milliseconds.

    /// The first refresh is already asked for.
    Refresher(QWidget& panel, std::function<void()> refresh);

    /// A further request within `delay` milliseconds puts the refresh off again.
    void request(int delay = 0);
    /// Refreshes now, if one is asked for.
    void flush();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& panel_;
    std::function<void()> refresh_;
    QTimer timer_;
    bool stale_ = true;
};

} // namespace jw::inline workbench
