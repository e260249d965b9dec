#include "editor/workbench/background_work.h"

#include "editor/workbench/controls.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace jw::inline workbench {

BackgroundWork::BackgroundWork(BackgroundTask::Work work) {
    job_->start([work = std::move(work)](const Job::Link& link) { work(link.cancelled); });
}

bool BackgroundWork::await(QWidget* window, const QString& label) const {
    constexpr std::chrono::milliseconds unnoticed{20};
    constexpr std::chrono::milliseconds untilDialog{700};
    QEventLoop loop;
    QObject::connect(job_.get(), &Job::finished, &loop, &QEventLoop::quit);
    if (job_->waitFor(unnoticed))
        return true;
    QTimer::singleShot(untilDialog, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!job_->isBusy())
        return true;

    QProgressDialog dialog(window);
    dialog.setWindowTitle("Jumpwright");
    dialog.setLabel(makePlainLabel(label));
    dialog.setRange(0, 0);
    QObject::connect(job_.get(), &Job::finished, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted)
        return true;
    job_->cancel();
    return false;
}

void BackgroundWork::finish() const { job_->finish(); }

} // namespace jw::inline workbench
