#include "app/window/help/manual_window.h"

#include "editor/workbench/controls.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace jw::inline window {
namespace {

/// Qt sets Markdown very tight, with pictures at their full size.
class ManualBrowser : public QTextBrowser {
public:
    static constexpr int pictureWidth = 780;

    ManualBrowser() {
        setOpenLinks(false);
        setFrameShape(NoFrame);
        document()->setDocumentMargin(24);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (link.scheme().startsWith("http"))
                QDesktopServices::openUrl(link);
            else
                setSource(source().resolved(link), QTextDocument::MarkdownResource);
        });
        connect(this, &QTextBrowser::sourceChanged, this, [this] { typeset(); });
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture(source().resolved(name).toLocalFile());
        if (picture.width() > pictureWidth) {
            picture = picture.scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatio());
        }
        return picture;
    }

private:
    void typeset() {
        QTextCursor all(document());
        all.beginEditBlock();
        int wanted = -1;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(8);
                if (block.text().toLower().replace(' ', '-') == source().fragment())
                    wanted = block.position();
            } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setBackground(palette().window());
            }
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(5);
                format.setTopMargin(6);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
        all.endEditBlock();
        if (wanted >= 0) {
            moveCursor(QTextCursor::End);
            all.setPosition(wanted);
            setTextCursor(all);
        }
    }
};

} // namespace

ManualWindow::ManualWindow(const QString& folder, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Jumpwright Manual"));
    auto* browser = new ManualBrowser;
    browser->setObjectName("manual");
    browser->setAccessibleName(tr("Manual"));
    QToolButton* back = makeIconButton("chevron-left", tr("Back"));
    QToolButton* forward = makeIconButton("chevron-right", tr("Forward"));
    QToolButton* home = makeIconButton("home", tr("Contents"));
    QLineEdit* search = makeSearchField(tr("Find on this page"));
    search->setMaximumWidth(260);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 6, 6, 0);
    for (QToolButton* button : {back, forward, home})
        bar->addWidget(button);
    bar->addStretch();
    bar->addWidget(search);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(browser);

    connect(back, &QToolButton::clicked, browser, &QTextBrowser::backward);
    connect(forward, &QToolButton::clicked, browser, &QTextBrowser::forward);
    connect(home, &QToolButton::clicked, browser, &QTextBrowser::home);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(browser, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);
    connect(search, &QLineEdit::returnPressed, browser, [browser, search] {
        if (!browser->find(search->text())) {
            browser->moveCursor(QTextCursor::Start);
            browser->find(search->text());
        }
    });
    browser->setSource(QUrl::fromLocalFile(folder + "/index.md"), QTextDocument::MarkdownResource);
    browser->setFocus();
    resize(ManualBrowser::pictureWidth + 80, 660);
}

} // namespace jw::inline window
