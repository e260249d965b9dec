#include "tests/app/commands/past_limits.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace jw {

class LimitsTest : public QObject {
    Q_OBJECT

    const std::vector<test::PastLimit> cases_ = test::pastLimits();

private slots:
    void everyLimitInTheManualHasItsCase() {
        const QString page = test::contentsOf(test::sourcePath("docs/limits.md"));
        const QStringList rows = page.section("|---|---|\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(rows.size() > 10);
        for (const QString& row : rows)
            QVERIFY2(std::ranges::any_of(cases_,
                                         [&](const test::PastLimit& past) { return row.startsWith("| " + past.row); }),
                     qPrintable(row));
    }

    void pastALimitComesAClearRefusal_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const test::PastLimit& past : cases_)
            QTest::newRow(qPrintable(past.name)) << index++;
    }
    void pastALimitComesAClearRefusal() {
        QFETCH(int, index);
        const test::PastLimit& past = cases_[static_cast<std::size_t>(index)];
        const test::Workspace workspace;
        const test::Printed printed = test::attemptWithinMemory(workspace, past.prepare(workspace));
        const QByteArray words = printed.out + printed.err;
        QVERIFY2(words.contains(past.words), words.left(500));
        QCOMPARE(printed.status, past.status);
    }

    void convertWritesNoLevelThatCouldNotBeOpenedAgain() {
        const test::Workspace workspace;
        // Each quote is written as six bytes.
        const QByteArray level = "<level><box name='" + QByteArray(45'000'000, '"') + "'/></level>";
        workspace.put("a.jwl", level);
        const test::Printed printed = workspace.run({"convert", "a.jwl", "a.jwl"});
        QVERIFY2(printed.err.contains("limit of 256 MB"), printed.err.left(500));
        QCOMPARE(printed.status, 1);
        QVERIFY(workspace.read("a.jwl") == level);
    }

    void aMillionBoxesLoadAndSaveWithinTwoGigabytes() {
        const test::Workspace workspace;
        workspace.put("million.jwl", test::levelOfBoxes(1'000'000));
        QCOMPARE(workspace.run({"convert", "million.jwl", "out.jwl"}, {.twoGigabytes = true}).status, 0);
        QVERIFY(workspace.read("out.jwl") == workspace.read("million.jwl"));
    }
};
JW_TEST(LimitsTest)

} // namespace jw

#include "limits_test.moc"
