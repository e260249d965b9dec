#include "editor/panels/exports/export_worker.h"

#include "editor/formats/writing/exporting.h"

namespace jw::inline panels {
namespace {

Result<Problems> runExport(const Format& format, const ExportJob& job, bool toDisk) {
    Result<Exported> exported = makeExport(format, job);
    if (!exported)
        return exported.problem();
    if (const Failure failure = toDisk ? writeExport(format, job.path, *exported) : Failure())
        return *failure;
    return std::move(exported->losses);
}

} // namespace

ExportWorker::~ExportWorker() { writes_.finish(); }

void ExportWorker::cancelPreview() { previews_.cancel(); }

void ExportWorker::preview(const Format& format, ExportJob job, Answer answer) {
    previews_.start([&format, job = std::move(job), answer = std::move(answer)](const Job::Link& link) {
        link.post([answer, result = runExport(format, job, false)] { answer(result); });
    });
}

void ExportWorker::write(const Format& format, ExportJob job, Answer answer) {
    writes_.enqueue([&format, job = std::move(job), answer = std::move(answer)](const Job::Link& link) {
        link.post([answer, result = runExport(format, job, true)] { answer(result); });
    });
}

} // namespace jw::inline panels
