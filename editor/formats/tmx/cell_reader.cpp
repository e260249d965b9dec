#include "editor/formats/tmx/file_reader.h"
#include "game/level/limits.h"
#include "game/level/values.h"

#include <QByteArray>
#include <QtEndian>

#include <algorithm>
#include <charconv>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace jw::tmx {
namespace {

/// Stretches of equal tiles in one map: a limit on memory, where limits::tileCells is one on time.
constexpr std::size_t maxCellRuns = 16'000'000;
constexpr int farthestCell = 100'000'000;

/// Takes the cells of a layer or chunk, by rows from its top left.
class CellSink {
public:
    CellSink(const FileReader& file, const Element& data, PixelRect area, std::vector<CellRun>& runs)
        : file_(file), data_(data), area_(area), runs_(runs) {}

    std::size_t expected() const {
        return static_cast<std::size_t>(area_.width) * static_cast<std::size_t>(area_.height);
    }

    void add(std::uint32_t cell) {
        if (++count_ > expected())
            return;
        if ((cell & gid::number) != 0)
            addTile(cell);
        if (++column_ == area_.width) {
            column_ = 0;
            ++row_;
        }
    }

    void checkCount() const {
        if (count_ != expected())
            file_.fail(data_, "bad-tile-data",
                       {JW_TEXT("The layer's data holds %1 cells, but its size calls for %2."),
                        {std::to_string(count_), std::to_string(expected())}});
    }

private:
    void addTile(std::uint32_t cell) {
        const CellRun next{area_.y + row_, area_.x + column_, 1, cell};
        CellRun* last = runs_.empty() ? nullptr : &runs_.back();
        if (last && last->gid == cell && last->row == next.row && last->column + last->count == next.column)
            ++last->count;
        else if (++file_.reading().runs <= maxCellRuns)
            runs_.push_back(next);
        else if (!file_.failed())
            file_.fail(data_, "too-large",
                       {JW_TEXT("The map has more than %1 stretches of equal tiles."), {std::to_string(maxCellRuns)}});
    }

    const FileReader& file_;
    const Element& data_;
    PixelRect area_;
    std::vector<CellRun>& runs_;
    std::size_t count_ = 0;
    int column_ = 0;
    int row_ = 0;
};

void readCsv(const FileReader& file, const Element& data, CellSink& sink) {
    for (std::string_view rest = trimmed(data.text); !rest.empty() && !file.failed();) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        const std::string_view cell = trimmed(rest.substr(0, comma));
        std::uint32_t value = 0;
        const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
        if (error != std::errc() || end != cell.data() + cell.size())
            return file.fail(
                data, "bad-tile-data",
                {JW_TEXT("\"%1\" in the layer's data is not a tile's number."), {std::string(cell.substr(0, 40))}});
        sink.add(value);
        rest.remove_prefix(std::min(comma + 1, rest.size()));
    }
}

/// Nothing if the stream is damaged or holds more than `size` bytes.
std::optional<QByteArray> decompressed(const QByteArray& packed, bool zstd, std::size_t size) {
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    std::size_t written = 0;
    if (zstd) {
        written = ZSTD_decompress(bytes.data(), size, packed.constData(), static_cast<std::size_t>(packed.size()));
        if (ZSTD_isError(written))
            return {};
    } else {
        z_stream stream{};
        stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(size);
        constexpr int zlibOrGzip = MAX_WBITS + 32;
        const bool whole = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        written = stream.total_out;
        inflateEnd(&stream);
        if (!whole)
            return {};
    }
    bytes.truncate(static_cast<qsizetype>(written));
    return bytes;
}

void readBase64(const FileReader& file, const Element& data, const std::string& compression, CellSink& sink) {
    QByteArray text;
    for (const std::string_view word : words(data.text))
        text.append(word.data(), static_cast<qsizetype>(word.size()));
    const auto decoded = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return file.fail(data, "bad-tile-data", {JW_TEXT("The layer's data is not valid base64.")});
    std::optional<QByteArray> bytes = *decoded;
    if (compression == "zlib" || compression == "gzip" || compression == "zstd")
        bytes = decompressed(*decoded, compression == "zstd", 4 * sink.expected());
    else if (!compression.empty())
        return file.fail(data, "bad-tile-data", {JW_TEXT("The compression \"%1\" is not known."), {compression}});
    if (!bytes || bytes->size() % 4 != 0)
        return file.fail(data, "bad-tile-data",
                         {JW_TEXT("The layer's data is damaged, or holds more cells than its size calls for.")});
    const char* const end = bytes->constData() + bytes->size();
    for (const char* at = bytes->constData(); at != end && !file.failed(); at += 4)
        sink.add(qFromLittleEndian<quint32>(at));
}

/// `block` is the layer or a chunk, and `cells` the element that holds its text.
void readBlock(const FileReader& file, const Element& block, const Element& cells, const Element& data,
               std::vector<CellRun>& runs) {
    const auto place = [&](const char* key) { return file.integer(block, key, 0, -farthestCell, farthestCell); };
    const auto side = [&](const char* key) { return file.integer(block, key, 0, 0, farthestCell); };
    CellSink sink(file, cells, {place("x"), place("y"), side("width"), side("height")}, runs);
    if ((file.reading().cells += sink.expected()) > limits::tileCells)
        file.fail(block, "too-large",
                  {JW_TEXT("The map has more than %1 cells."), {std::to_string(limits::tileCells)}});
    if (file.failed())
        return;
    const std::string encoding(cells.find("encoding").value_or(data.find("encoding").value_or("csv")));
    if (encoding == "csv")
        readCsv(file, cells, sink);
    else if (encoding == "base64")
        readBase64(file, cells, data.get("compression"), sink);
    else
        file.fail(data, "bad-tile-data", {JW_TEXT("The encoding \"%1\" is not known."), {encoding}});
    sink.checkCount();
}

} // namespace

std::vector<CellRun> readCells(const FileReader& file, const Element& layer) {
    std::vector<CellRun> runs;
    const Element* data = layer.child("data");
    if (!data)
        return runs;
    if (!trimmed(data->text).empty())
        readBlock(file, layer, *data, *data, runs);
    if (data->children.empty())
        return runs;

    for (const Element& chunk : data->children)
        if (chunk.name == "chunk")
            readBlock(file, chunk, chunk, *data, runs);
    std::ranges::sort(runs, {}, [](const CellRun& run) { return std::pair(run.row, run.column); });
    std::vector<CellRun> joined;
    for (const CellRun& run : runs) {
        CellRun* last = !joined.empty() && joined.back().row == run.row ? &joined.back() : nullptr;
        if (last && last->column + last->count > run.column)
            file.fail(*data, "bad-tile-data", {JW_TEXT("Two chunks of the layer cover the same cell.")});
        if (last && last->gid == run.gid && last->column + last->count == run.column)
            last->count += run.count;
        else
            joined.push_back(run);
    }
    return joined;
}

} // namespace jw::tmx
