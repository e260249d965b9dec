#include "editor/workbench/background_work.h"

#include "editor/workbench/controls.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

namespace jw::inline workbench {

BackgroundWork::BackgroundWork(std::function<void()> work) : thread_(QThread::create(std::move(work))) {
    thread_->setParent(QCoreApplication::instance());
    thread_->start();
}

BackgroundWork::~BackgroundWork() {
    QObject::connect(thread_, &QThread::finished, thread_, &QObject::deleteLater);
    if (thread_->isFinished())
        thread_->deleteLater();
}

bool BackgroundWork::await(QWidget* window, const QString& label) const {
    constexpr int unnoticed = 20; // Milliseconds.
    constexpr int untilDialog = 700;
    QEventLoop loop;
    QObject::connect(thread_, &QThread::finished, &loop, &QEventLoop::quit);
    if (thread_->wait(unnoticed))
        return true;
    QTimer::singleShot(untilDialog, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (thread_->isFinished())
        return true;

    QProgressDialog dialog(window);
    dialog.setWindowTitle("Jumpwright");
    dialog.setLabel(makePlainLabel(label));
    dialog.setRange(0, 0);
    QObject::connect(thread_, &QThread::finished, &dialog, &QDialog::accept);
    return thread_->isFinished() || dialog.exec() == QDialog::Accepted;
}

void BackgroundWork::finish() const { thread_->wait(); }

} // namespace jw::inline workbench
