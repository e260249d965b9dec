#pragma once

#include "game/level/problem.h"

#include <QStringList>

/// Which files are sounds, decided without a device. Any thread may ask.
namespace jw::inline qt {

/// An effect is kept decoded, at 10 MB a minute. Music streams, and may be of any length.
inline constexpr int longestEffectSeconds = 120;

struct SoundFacts {
    double seconds = 0;
};

/// By its name alone.
bool isSoundPath(const QString& path);
/// For a file dialog.
QString soundFilter();

/// The bytes of a file or a builtInSound(), unless it is past the size limit.
Result<QByteArray> readSoundFile(const QString& path);
/// Fails unless the bytes are a whole WAV or Ogg Vorbis file that both the desktop and browsers play.
Result<SoundFacts> inspectSoundBytes(const QByteArray& bytes);
/// The same for a file. The answer is kept until the file changes.
Result<SoundFacts> inspectSound(const QString& path);
/// Why the file cannot be played as music, or as an effect.
Failure whyUnplayable(const QString& path, bool music);
/// Differs once the file has changed.
QString stampOfSound(const QString& path);

} // namespace jw::inline qt
