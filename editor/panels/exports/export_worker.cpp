#include "editor/panels/exports/export_worker.h"

#include "editor/formats/level_files.h"

namespace jw::inline panels {
namespace {

Result<Problems> makeExport(const Format& format, const ExportJob& job, bool toDisk) {
    Result<Exported> exported = format.write(job);
    if (!exported)
        return exported.problem();
    if (const Failure failure = toDisk ? writeExport(format, job.path, *exported) : Failure())
        return *failure;
    return std::move(exported->losses);
}

} // namespace

ExportWorker::ExportWorker() {
    previews_.setMaxThreadCount(1);
    writes_.setMaxThreadCount(1);
}

ExportWorker::~ExportWorker() {
    cancelPreview();
    previews_.waitForDone();
    writes_.waitForDone();
}

void ExportWorker::cancelPreview() {
    ++latestPreview_;
    previews_.clear();
}

void ExportWorker::preview(const Format& format, ExportJob job, Answer answer) {
    cancelPreview();
    previews_.start([this, &format, job = std::move(job), answer = std::move(answer), number = latestPreview_] {
        QMetaObject::invokeMethod(this, [this, answer, number, result = makeExport(format, job, false)] {
            if (number == latestPreview_)
                answer(result);
        });
    });
}

void ExportWorker::write(const Format& format, ExportJob job, Answer answer) {
    writes_.start([this, &format, job = std::move(job), answer = std::move(answer)] {
        QMetaObject::invokeMethod(this, [answer, result = makeExport(format, job, true)] { answer(result); });
    });
}

} // namespace jw::inline panels
