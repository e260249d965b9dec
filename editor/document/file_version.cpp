#include "editor/document/file_version.h"

#include "game/base/digest.h"
#include "game/hosts/qt/read_file.h"

#include <cstring>

namespace jw::inline document {

QString versionOfFile(const QString& path) {
    const Result<QByteArray> read = readFile(path);
    if (!read)
        return {};
    const std::string_view bytes = viewOf(*read);
    Digest digest;
    digest.add(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data() + at, std::min(sizeof word, bytes.size() - at));
        digest.add(word);
    }
    return QString::number(digest.value(), 16);
}

} // namespace jw::inline document
