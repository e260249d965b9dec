#include "game/hosts/qt/audio/sound_files.h"

#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QtEndian>

#include <vorbis/codec.h>

#include <map>
#include <mutex>

namespace jw::inline qt {
namespace {

QStringList soundPatterns() { return {"*.wav", "*.ogg", "*.oga"}; }

Problem badSound(Message why) { return {.code = "bad-sound", .message = std::move(why)}; }
Problem damagedSound() { return badSound({JW_TEXT("the file is damaged or cut short")}); }

Result<SoundFacts> factsOfSamples(std::int64_t frames, std::int64_t rate, int channels) {
    if (rate < 4'000 || rate > 192'000)
        return badSound({JW_TEXT("its sample rate of %1 Hz is not between 4000 and 192000"), {std::to_string(rate)}});
    if (channels < 1 || channels > 2)
        return badSound({JW_TEXT("it has %1 channels, and is neither mono nor stereo"), {std::to_string(channels)}});
    if (frames <= 0)
        return badSound({JW_TEXT("it has no samples")});
    return SoundFacts{static_cast<double>(frames) / static_cast<double>(rate)};
}

Result<SoundFacts> factsOfWavData(QByteArrayView format, qsizetype dataBytes) {
    constexpr int whole = 1;
    constexpr int floating = 3;
    constexpr int extensible = 0xfffe;
    if (format.size() < 16)
        return damagedSound();
    const auto word = [&format](int at) -> int { return qFromLittleEndian<quint16>(format.data() + at); };
    const int coding = word(0) == extensible && format.size() >= 40 ? word(24) : word(0);
    const int channels = word(2);
    const int frameBytes = word(12);
    const int bits = word(14);
    if (!(coding == whole && bits % 8 == 0 && bits <= 32) && !(coding == floating && bits == 32))
        return badSound({JW_TEXT("its samples are not PCM of 8, 16, 24 or 32 bits")});
    if (frameBytes == 0 || frameBytes != channels * bits / 8)
        return damagedSound();
    return factsOfSamples(dataBytes / frameBytes, qFromLittleEndian<quint32>(format.data() + 4), channels);
}

Result<SoundFacts> factsOfWav(QByteArrayView bytes) {
    // A program that writes to a pipe cannot go back for the length, and states a huge one.
    constexpr qsizetype unknownLength = 0x7f00'0000;
    QByteArrayView format;
    for (qsizetype at = 12; at + 8 <= bytes.size();) {
        const QByteArrayView rest = bytes.sliced(at + 8);
        const qsizetype size = qFromLittleEndian<quint32>(bytes.data() + at + 4);
        if (bytes.sliced(at).startsWith("data") && (size <= rest.size() || size >= unknownLength))
            return factsOfWavData(format, std::min(size, rest.size()));
        if (size > rest.size())
            break;
        if (bytes.sliced(at).startsWith("fmt "))
            format = rest.first(size);
        at += 8 + size + size % 2;
    }
    return damagedSound();
}

/// Checks each page's sum and counts the packets' samples, which is far quicker than decoding them.
Result<SoundFacts> factsOfOgg(QByteArrayView bytes) {
    ogg_sync_state pages;
    ogg_stream_state packets;
    vorbis_info info;
    vorbis_comment comments;
    ogg_sync_init(&pages);
    ogg_stream_init(&packets, 0);
    vorbis_info_init(&info);
    vorbis_comment_init(&comments);
    const auto release = qScopeGuard([&] {
        vorbis_comment_clear(&comments);
        vorbis_info_clear(&info);
        ogg_stream_clear(&packets);
        ogg_sync_clear(&pages);
    });
    std::ranges::copy(bytes, ogg_sync_buffer(&pages, static_cast<long>(bytes.size())));
    ogg_sync_wrote(&pages, static_cast<long>(bytes.size()));

    int headers = 0;
    std::int64_t frames = 0;
    bool ended = false;
    for (ogg_page page; ogg_sync_pageout(&pages, &page) == 1;) {
        if (ogg_page_bos(&page) && headers > 0)
            return badSound({JW_TEXT("it holds more than one stream")});
        if (ogg_page_bos(&page))
            ogg_stream_reset_serialno(&packets, ogg_page_serialno(&page));
        if (ogg_stream_pagein(&packets, &page) != 0)
            return damagedSound();
        for (ogg_packet packet; const int got = ogg_stream_packetout(&packets, &packet);) {
            if (got < 0)
                return damagedSound();
            if (headers == 3)
                frames += std::max(vorbis_packet_blocksize(&info, &packet), 0L) / 2;
            else if (vorbis_synthesis_headerin(&info, &comments, &packet) == 0)
                ++headers;
            else
                return headers == 0 ? badSound({JW_TEXT("it is an Ogg file, but not of Vorbis")}) : damagedSound();
        }
        ended = ogg_page_eos(&page) != 0;
    }
    return ended && headers == 3 ? factsOfSamples(frames, info.rate, info.channels) : damagedSound();
}

} // namespace

bool isSoundPath(const QString& path) { return QDir::match(soundPatterns(), QFileInfo(path).fileName()); }

QString soundFilter() { return translated(JW_TEXT("Sounds (%1)")).arg(soundPatterns().join(' ')); }

Result<QByteArray> readSoundFile(const QString& path) {
    if (static_cast<std::size_t>(QFileInfo(path).size()) > limits::soundBytes)
        return badSound(
            {JW_TEXT("the file is larger than the limit of %1 MB"), {std::to_string(limits::soundBytes >> 20)}});
    return readFile(path);
}

Result<SoundFacts> inspectSoundBytes(const QByteArray& bytes) {
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WAVE")
        return factsOfWav(bytes);
    if (bytes.startsWith("OggS"))
        return factsOfOgg(bytes);
    return badSound({JW_TEXT("it is neither a WAV nor an Ogg Vorbis file")});
}

Result<SoundFacts> inspectSound(const QString& path) {
    static std::mutex guard;
    static std::map<QString, std::pair<QString, Result<SoundFacts>>> known;
    const QString version = stampOfSound(path);
    {
        const std::lock_guard lock(guard);
        if (const auto found = known.find(path); found != known.end() && found->second.first == version)
            return found->second.second;
    }
    const Result<QByteArray> bytes = readSoundFile(path);
    Result<SoundFacts> facts = bytes ? inspectSoundBytes(*bytes) : bytes.problem();
    const std::lock_guard lock(guard);
    known.insert_or_assign(path, std::pair(version, facts));
    return facts;
}

Failure whyUnplayable(const QString& path, bool music) {
    const Result<SoundFacts> facts = inspectSound(path);
    if (!facts)
        return facts.problem();
    if (!music && facts->seconds > longestEffectSeconds)
        return badSound({JW_TEXT("only music may be longer than %1 seconds"), {std::to_string(longestEffectSeconds)}});
    return std::nullopt;
}

QString stampOfSound(const QString& path) {
    const QFileInfo file(path);
    const auto time = [&file](QFile::FileTime which) { return file.fileTime(which).toMSecsSinceEpoch(); };
    return QString("%1 %2 %3")
        .arg(file.size())
        .arg(time(QFile::FileModificationTime))
        .arg(time(QFile::FileMetadataChangeTime));
}

} // namespace jw::inline qt
