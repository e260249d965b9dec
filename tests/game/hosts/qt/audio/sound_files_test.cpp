#include "game/audio/cues.h"
#include "game/hosts/qt/audio/sound_files.h"
#include "game/level/limits.h"
#include "tests/support/sound_samples.h"

#include <QProcess>

using namespace jw;

namespace {

QByteArray strollBytes() { return test::contentsOf(test::sourcePath("resources/music/stroll.ogg")); }

} // namespace

class SoundFilesTest : public QObject {
    Q_OBJECT

private slots:
    void lengthsAreRead() {
        const QByteArray wav = test::steadyWav(0.5, 0);
        QCOMPARE(inspectSoundBytes(wav)->seconds, 0.5);
        QCOMPARE(inspectSoundBytes(QByteArray(wav).replace(40, 4, "\xff\xff\xff\xff"))->seconds, 0.5);
        QCOMPARE(inspectSoundBytes(QByteArray(wav).insert(36, QByteArray("LIST\3\0\0\0abc\0", 12)))->seconds, 0.5);
        JW_NEAR(inspectSoundBytes(strollBytes())->seconds, 40, 0.1);
    }

    void whatCannotBePlayedSaysWhy_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("why");
        const QByteArray wav = test::steadyWav(0.1, 0);
        const auto patched = [&wav](int at, const QByteArray& with) {
            return QByteArray(wav).replace(at, with.size(), with);
        };
        QTest::newRow("empty") << QByteArray() << "neither";
        QTest::newRow("mp3") << QByteArray("ID3\4 and so on") << "neither";
        QTest::newRow("cut wav") << wav.chopped(10) << "cut short";
        QTest::newRow("no samples") << test::steadyWav(0, 0) << "no samples";
        QTest::newRow("adpcm") << patched(20, "\x11") << "PCM";
        QTest::newRow("1 Hz") << patched(24, QByteArray("\1\0", 2)) << "sample rate";
        QTest::newRow("no channels") << patched(22, QByteArray(1, 0)) << "damaged";
        QTest::newRow("cut ogg") << strollBytes().chopped(10) << "cut short";
        QTest::newRow("scratched ogg") << strollBytes().replace(20'000, 4, "oops") << "damaged";
        QTest::newRow("chained ogg") << strollBytes() + strollBytes() << "more than one";
    }
    void whatCannotBePlayedSaysWhy() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, why);
        const Result<SoundFacts> facts = inspectSoundBytes(bytes);
        QVERIFY(!facts);
        QVERIFY2(QString(facts.problem().message.text).contains(why), facts.problem().message.text);
    }

    void noDamageGivesALengthThatTheBytesCannotHold() {
        test::Random random(17);
        for (int i = 0; i < test::caseCount(2000); ++i) {
            QByteArray bytes = test::steadyWav(0.002, 0);
            for (int hit = 0; hit < 3; ++hit)
                bytes[random.integer(12, 47)] = static_cast<char>(random.pick(std::array{0, 1, 8, 127, 255}));
            bytes.truncate(random.integer(0, 400));
            const Result<SoundFacts> facts = inspectSoundBytes(bytes);
            QVERIFY(!facts || facts->seconds * 4000 <= static_cast<double>(bytes.size()));
        }
    }

    void aFileIsLookedAtAgainWhenItChanges() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.wav");
        QVERIFY(!inspectSound(path) && !inspectSound(folder.path()));
        test::putFile(path, test::steadyWav(1, 0));
        QVERIFY(inspectSound(path));
        QVERIFY(QFile::resize(path, limits::soundBytes + 1));
        QVERIFY(QString(inspectSound(path).problem().message.text).contains("limit"));
    }

    void theBuiltInEffectsAreSmallCleanAndEven() {
        qsizetype total = 0;
        const std::vector<std::string> files = builtInSoundsOf({});
        QCOMPARE(files.size(), soundCueCount - 2);
        for (const std::string& file : files) {
            const Result<QByteArray> bytes = readSoundFile(QString::fromStdString(file));
            QVERIFY2(bytes && inspectSoundBytes(*bytes), file.c_str());
            total += bytes->size();
            const std::span samples(reinterpret_cast<const qint16*>(bytes->constData() + 44),
                                    static_cast<std::size_t>(bytes->size() - 44) / 2);
            const double seconds = inspectSoundBytes(*bytes)->seconds;
            const auto window = static_cast<std::size_t>(static_cast<double>(samples.size()) / seconds / 20);
            double energy = 0;
            double loudest = 0;
            for (std::size_t i = 0; i < samples.size(); ++i) {
                QVERIFY2(std::abs(samples[i]) < 16'384, file.c_str()); // Two at once do not clip.
                energy += std::pow(samples[i], 2) - (i < window ? 0 : std::pow(samples[i - window], 2));
                loudest = std::max(loudest, energy);
            }
            JW_NEAR(10 * std::log10(loudest / static_cast<double>(window) / (32'767.0 * 32'767)), -20.5, 3);
            QVERIFY2(seconds < 1 && samples.front() == 0 && std::abs(samples[samples.size() - 4]) < 33, file.c_str());
        }
        QVERIFY(total < 150'000);
    }

    void theGeneratorMakesThem() {
        JW_NEED_PROGRAM("python3");
        const QTemporaryDir folder;
        QCOMPARE(
            QProcess::execute("python3", {"-B", test::sourcePath("packaging/sounds/make_effects.py"), folder.path()}),
            0);
        for (const std::string& file : builtInSoundsOf({})) {
            const QString name = QString::fromStdString(file);
            QVERIFY2(test::contentsOf(folder.filePath(QFileInfo(name).fileName())) == *readSoundFile(name),
                     file.c_str());
        }
    }
};

JW_TEST(SoundFilesTest)
#include "sound_files_test.moc"
