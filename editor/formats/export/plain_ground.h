#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// Runs the writer of a format for an engine, which knows no cells. Its level has no errors, and also has the
/// collision of each terrain and solid tile layer as a group of plain bodies, hazards and ladders. What is lost of
/// those is told of their layer.
Result<Exported> exportForEngine(const ExportJob& job, const std::function<Result<Exported>(const ExportJob&)>& write);

template <Result<Exported> (*Write)(const ExportJob&)> Result<Exported> forEngine(const ExportJob& job) {
    return exportForEngine(job, Write);
}

} // namespace jw::inline formats
