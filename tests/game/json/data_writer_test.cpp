#include "game/json/data_writer.h"
#include "tests/support/testing.h"

namespace jw {

class DataWriterTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeNumberHasNoExponent() {
        DataWriter out;
        out.points({{100'000, -3e6}, {-0.0, 1e30}, {0.1, Bounds::infinity}});
        QCOMPARE(out.finish().c_str(), "[[100000, -3000000], [0, 1e+30], [0.1, null]]");
    }

    void whatLiesInsideIsAtLeastAsTight() {
        const auto written = [](DataWriter::Layout layout) {
            DataWriter out;
            out.beginObject(layout);
            out.key("a").point({1, 2});
            out.key("b").beginArray(DataWriter::Layout::Lines);
            out.flag(true);
            out.end();
            out.end();
            return QString::fromStdString(out.finish()).replace('"', '`');
        };
        QCOMPARE(written(DataWriter::Layout::Compact), "{`a`:[1,2],`b`:[true]}");
        QCOMPARE(written(DataWriter::Layout::Inline), "{`a`: [1, 2], `b`: [true]}");
        QCOMPARE(written(DataWriter::Layout::Lines), "{\n  `a`: [1, 2],\n  `b`: [\n    true\n  ]\n}");
    }

    void anyBytesGiveValidJson() {
        DataWriter out;
        out.text("\"\\\n\x01é\xe6\xb0");
        QCOMPARE(out.finish().c_str(), "\"\\\"\\\\\\n\\u0001é\uFFFD\"");
    }
};
JW_TEST(DataWriterTest)

} // namespace jw

#include "data_writer_test.moc"
