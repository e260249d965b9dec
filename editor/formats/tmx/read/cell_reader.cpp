#include "editor/formats/tmx/read/file_reader.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <QByteArray>
#include <QtEndian>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace jw::inline formats::tmx {
namespace {

/// Stretches of equal tiles in one map: a limit on memory, where limits::tileCells is one on time.
constexpr std::size_t maxCellRuns = 16'000'000;
constexpr int farthestCell = 100'000'000;

/// Takes the cells of a layer or chunk, by rows from its top left. Without a list for its runs it only counts them.
class CellSink {
public:
    CellSink(const FileReader& file, const Element& data, PixelRect area, std::vector<CellRun>* runs)
        : file_(file), data_(data), area_(area), runs_(runs) {}

    std::size_t expected() const {
        return static_cast<std::size_t>(area_.width) * static_cast<std::size_t>(area_.height);
    }

    bool overflows() const { return count_ > expected(); }

    /// Equal cells in turn.
    void add(std::uint32_t cell, std::size_t count) {
        if ((count_ += count) > expected())
            return;
        for (auto left = static_cast<int>(count); left > 0;) {
            const int inRow = left < area_.width - column_ ? left : area_.width - column_;
            if ((cell & gid::number) != 0)
                addTiles(cell, inRow);
            previous_ = cell;
            left -= inRow;
            if ((column_ += inRow) == area_.width) {
                previous_ = 0;
                column_ = 0;
                ++row_;
            }
        }
    }

    /// Whole cells of four bytes each, the least first.
    void addBytes(const char* at, const char* end) {
        while (at != end) {
            const char* const first = at;
            for (at += 4; at != end && std::memcmp(at, first, 4) == 0;)
                at += 4;
            add(qFromLittleEndian<quint32>(first), static_cast<std::size_t>(at - first) / 4);
        }
    }

    void checkCount() const {
        if (count_ != expected())
            file_.fail(data_, "bad-tile-data",
                       {JW_TEXT("The layer's data holds %1 cells, but its size calls for %2."),
                        {std::to_string(count_), std::to_string(expected())}});
    }

private:
    void addTiles(std::uint32_t cell, int count) {
        if (runs_ && cell == previous_)
            runs_->back().count += count;
        else if (runs_)
            runs_->push_back({area_.y + row_, area_.x + column_, count, cell});
        else if (cell != previous_ && ++file_.reading().runs == maxCellRuns + 1)
            file_.fail(data_, "too-large",
                       {JW_TEXT("The map has more than %1 stretches of equal tiles."), {std::to_string(maxCellRuns)}});
    }

    const FileReader& file_;
    const Element& data_;
    PixelRect area_;
    std::vector<CellRun>* runs_;
    std::uint32_t previous_ = 0; ///< The cell to the left.
    std::size_t count_ = 0;
    int column_ = 0;
    int row_ = 0;
};

void readCsv(const FileReader& file, const Element& data, CellSink& sink) {
    const std::string_view text = trimmed(data.text);
    const char* const end = text.data() + text.size();
    const auto pastSpace = [end](const char* at) {
        while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
            ++at;
        return at;
    };
    for (const char* at = text.data(); at != end && !file.failed();) {
        std::uint32_t value = 0;
        const std::from_chars_result read = std::from_chars(pastSpace(at), end, value);
        const char* const next = pastSpace(read.ptr);
        if (read.ec != std::errc() || (next != end && *next != ','))
            return file.fail(data, "bad-tile-data",
                             {JW_TEXT("\"%1\" in the layer's data is not a tile's number."),
                              {excerpt(trimmed(std::string_view(at, std::find(at, end, ','))))}});
        sink.add(value, 1);
        at = next == end ? end : next + 1;
    }
}

/// Fills the space with what comes next, or less at the stream's end. Nothing if the stream is damaged.
using Unpacker = std::function<std::optional<std::size_t>(std::span<char> space)>;

/// A piece at a time, so that a small file cannot claim much memory.
bool unpackCells(const FileReader& file, CellSink& sink, const Unpacker& unpack) {
    std::vector<char> piece(std::min<std::size_t>(4 * sink.expected() + 4, 1 << 16));
    for (std::size_t size = piece.size(); size == piece.size() && !file.failed();) {
        const std::optional<std::size_t> unpacked = unpack(piece);
        if (!unpacked || *unpacked % 4 != 0)
            return false;
        size = *unpacked;
        sink.addBytes(piece.data(), piece.data() + size);
        if (sink.overflows())
            return false;
    }
    return true;
}

bool unpackZlib(const FileReader& file, const QByteArray& packed, CellSink& sink) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    const auto inflateNext = [&](std::span<char> space) -> std::optional<std::size_t> {
        stream.next_out = reinterpret_cast<Bytef*>(space.data());
        stream.avail_out = static_cast<uInt>(space.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_STREAM_END && (status != Z_OK || stream.avail_out != 0))
            return {};
        return space.size() - stream.avail_out;
    };
    const bool whole = inflateInit2(&stream, zlibOrGzip) == Z_OK && unpackCells(file, sink, inflateNext);
    inflateEnd(&stream);
    return whole;
}

bool unpackZstd(const FileReader& file, const QByteArray& packed, CellSink& sink) {
    const std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream(ZSTD_createDStream(), ZSTD_freeDStream);
    ZSTD_inBuffer in{packed.constData(), static_cast<std::size_t>(packed.size()), 0};
    bool inFrame = true;
    return stream && unpackCells(file, sink, [&](std::span<char> space) -> std::optional<std::size_t> {
               ZSTD_outBuffer out{space.data(), space.size(), 0};
               while (out.pos < out.size && (inFrame || in.pos < in.size)) {
                   const std::size_t wanted = ZSTD_decompressStream(stream.get(), &out, &in);
                   inFrame = wanted != 0;
                   if (ZSTD_isError(wanted) || (inFrame && in.pos == in.size && out.pos < out.size))
                       return {};
               }
               return out.pos;
           });
}

void readBase64(const FileReader& file, const Element& data, const std::string& compression, CellSink& sink) {
    QByteArray text;
    for (const std::string_view word : words(data.text))
        text.append(word.data(), static_cast<qsizetype>(word.size()));
    const auto decoded = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return file.fail(data, "bad-tile-data", {JW_TEXT("The layer's data is not valid base64.")});
    const QByteArray& bytes = *decoded;
    bool whole = bytes.size() % 4 == 0;
    if (compression == "zlib" || compression == "gzip")
        whole = unpackZlib(file, bytes, sink);
    else if (compression == "zstd")
        whole = unpackZstd(file, bytes, sink);
    else if (!compression.empty())
        file.fail(data, "bad-tile-data", {JW_TEXT("The compression \"%1\" is not known."), {excerpt(compression)}});
    else if (whole)
        sink.addBytes(bytes.constBegin(), bytes.constEnd());
    if (!whole)
        file.fail(data, "bad-tile-data",
                  {JW_TEXT("The layer's data is damaged, or holds more cells than its size calls for.")});
}

/// `block` is the layer or a chunk, and `cells` the element that holds its text.
void readBlock(const FileReader& file, const Element& block, const Element& cells, const Element& data,
               std::vector<CellRun>* runs) {
    const auto place = [&](const char* key) { return file.integer(block, key, 0, -farthestCell, farthestCell); };
    const auto side = [&](const char* key) { return file.integer(block, key, 0, 0, farthestCell); };
    CellSink sink(file, cells, {place("x"), place("y"), side("width"), side("height")}, runs);
    if (!runs && (file.reading().cells += sink.expected()) > limits::tileCells)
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
        file.fail(data, "bad-tile-data", {JW_TEXT("The encoding \"%1\" is not known."), {excerpt(encoding)}});
    sink.checkCount();
}

void readBlocks(const FileReader& file, const Element& layer, std::vector<CellRun>* runs) {
    const Element* data = layer.child("data");
    if (!data)
        return;
    if (!trimmed(data->text).empty())
        readBlock(file, layer, *data, *data, runs);
    for (const Element& chunk : data->children)
        if (chunk.name == "chunk")
            readBlock(file, chunk, chunk, *data, runs);
}

void joinChunks(const FileReader& file, const Element& data, std::vector<CellRun>& runs) {
    std::ranges::sort(runs, {}, [](const CellRun& run) { return std::pair(run.row, run.column); });
    std::size_t kept = 0;
    for (const CellRun& run : runs) {
        CellRun* last = kept > 0 && runs[kept - 1].row == run.row ? &runs[kept - 1] : nullptr;
        if (last && last->column + last->count > run.column)
            return file.fail(data, "bad-tile-data", {JW_TEXT("Two chunks of the layer cover the same cell.")});
        if (last && last->gid == run.gid && last->column + last->count == run.column)
            last->count += run.count;
        else
            runs[kept++] = run;
    }
    runs.resize(kept);
}

} // namespace

std::size_t countRuns(const FileReader& file, const Element& layer) {
    const std::size_t before = file.reading().runs;
    readBlocks(file, layer, nullptr);
    return file.reading().runs - before;
}

std::vector<CellRun> readCells(const FileReader& file, const Element& layer, std::size_t runCount) {
    std::vector<CellRun> runs;
    runs.reserve(runCount);
    readBlocks(file, layer, &runs);
    if (const Element* data = layer.child("data"); data && !data->children.empty())
        joinChunks(file, *data, runs);
    return runs;
}

} // namespace jw::inline formats::tmx
