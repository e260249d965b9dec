#include "editor/formats/publishing/zip_archive.h"

#include <zip.h>

namespace jw::inline formats {
namespace {

bool addToZip(zip_t* archive, const OutputFile& file) {
    zip_source_t* source =
        zip_source_buffer(archive, file.bytes.constData(), static_cast<zip_uint64_t>(file.bytes.size()), 0);
    const zip_int64_t place = zip_file_add(archive, file.path.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    if (place < 0) {
        zip_source_free(source);
        return false;
    }
    constexpr zip_uint16_t firstDay = 1 << 5 | 1; // 1 January 1980.
    const zip_uint32_t mode = (file.isProgram ? 0100755U : 0100644U) << 16;
    const auto entry = static_cast<zip_uint64_t>(place);
    return zip_file_set_dostime(archive, entry, 0, firstDay, 0) == 0 &&
           zip_file_set_external_attributes(archive, entry, 0, ZIP_OPSYS_UNIX, mode) == 0;
}

} // namespace

Result<QByteArray> zipArchive(std::span<const OutputFile> files) {
    const Problem failed{.code = "cannot-write", .message = {JW_TEXT("there is not enough memory for the archive")}};
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), &zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    if (!archive)
        return failed;
    zip_source_keep(memory.get()); // The archive has taken it over.
    if (!std::ranges::all_of(files, [archive](const OutputFile& file) { return addToZip(archive, file); }) ||
        zip_close(archive) != 0) {
        zip_discard(archive);
        return failed;
    }
    zip_stat_t about;
    if (zip_source_stat(memory.get(), &about) != 0 || zip_source_open(memory.get()) != 0)
        return failed;
    QByteArray bytes(static_cast<qsizetype>(about.size), Qt::Uninitialized);
    if (zip_source_read(memory.get(), bytes.data(), about.size) != bytes.size())
        return failed;
    return bytes;
}

} // namespace jw::inline formats
