#include "editor/panels/sprites/frame_picker.h"

#include "editor/panels/sprites/frame_sheet.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QRadioButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

#include <array>

namespace jw::inline panels {
namespace {

Sprite uncutSprite(const Sprite& sprite) { return {.image = sprite.image, .region = sprite.region}; }

class FramePicker : public QDialog {
public:
    FramePicker(QWidget* parent, const QImage& sheet, const Sprite& sprite)
        : QDialog(parent), picture_(sheet), sheet_(new FrameSheet(sheet, FrameChoice::of(sprite, sheet))) {
        setWindowTitle(translated(JW_TEXT("Pick Frames")));
        resize(940, 580);
        const double fit = std::min(640.0 / sheet.width(), 460.0 / sheet.height());
        sheet_->setZoom(fit >= 1 ? std::floor(fit) : fit);
        auto* scroller = new QScrollArea;
        scroller->setAlignment(Qt::AlignCenter);
        scroller->setWidget(sheet_);
        auto* layout = new QGridLayout(this);
        layout->addLayout(makeTools(), 0, 0);
        layout->addWidget(scroller, 1, 0);
        layout->addLayout(makeForm(), 0, 1, 2, 1);
        layout->addWidget(makeOkAndCancel(*this), 2, 0, 1, 2);
        layout->setColumnStretch(0, 1);

        connect(sheet_, &FrameSheet::changed, this, &FramePicker::showChoice);
        connect(rate_, &QDoubleSpinBox::valueChanged, this, &FramePicker::showChoice);
        connect(&beat_, &QTimer::timeout, this, [this] { showFrame(place_ + 1); });
        rate_->setMaximum(std::max(60.0, sprite.fps));
        rate_->setValue(sprite.fps > 0 ? sprite.fps : 10);
        showChoice();
    }

    Sprite picked(Sprite sprite) const {
        sheet_->choice().applyTo(sprite, picture_.size());
        sprite.fps = sheet_->choice().count() > 1 ? rate_->value() : 0;
        return sprite;
    }

private:
    static constexpr int previewSide = 168;
    enum Number : std::uint8_t { Columns, Rows, Left, Top, Width, Height, Numbers };

    QLayout* makeTools() {
        auto* tools = new QHBoxLayout;
        tools->addWidget(makePlainLabel(translated(JW_TEXT("Drag over:"))));
        const auto addDrag = [&](FrameSheet::Drag drag, const char* name, const char* tooltip) {
            auto* button = new QRadioButton(translated(name));
            describeControl(*button, translated(name), translated(tooltip));
            button->setChecked(drag == FrameSheet::Drag::Run);
            connect(button, &QRadioButton::clicked, this, [this, drag] { sheet_->setDrag(drag); });
            tools->addWidget(button);
        };
        addDrag(FrameSheet::Drag::Run, JW_TEXT("Frames in a row"),
                JW_TEXT("From the first frame to the last, going on in the next row."));
        addDrag(FrameSheet::Drag::Block, JW_TEXT("A block of frames"),
                JW_TEXT("A column of frames, or any rectangle of them."));
        addDrag(FrameSheet::Drag::Area, JW_TEXT("The area to cut"),
                JW_TEXT("The part of the sheet that the columns and rows divide."));
        tools->addStretch();
        const auto addZoom = [&](const char* icon, const char* name, double factor) {
            QToolButton* button = makeIconButton(icon, translated(name));
            connect(button, &QToolButton::clicked, this, [this, factor] { sheet_->setZoom(sheet_->zoom() * factor); });
            tools->addWidget(button);
        };
        addZoom("minus", JW_TEXT("Zoom out"), 0.5);
        addZoom("plus", JW_TEXT("Zoom in"), 2);
        return tools;
    }

    QLayout* makeForm() {
        auto* form = new QFormLayout;
        preview_->setObjectName("framePreview");
        preview_->setAccessibleName(translated(JW_TEXT("Preview")));
        preview_->setAlignment(Qt::AlignCenter);
        summary_->setAlignment(Qt::AlignCenter);
        form->addRow(preview_);
        form->addRow(summary_);
        const auto addRow = [form](QAbstractSpinBox* box, const char* name, const char* tooltip) {
            describeControl(*box, translated(name), translated(tooltip));
            box->setKeyboardTracking(false);
            form->addRow(translated(name), box);
        };
        addRow(rate_, JW_TEXT("Frames a second"), JW_TEXT("How fast the frames play; 0 is a still."));
        constexpr std::array<std::pair<const char*, const char*>, Numbers> words{
            {{JW_TEXT("Columns"), JW_TEXT("How many frames lie side by side in the area.")},
             {JW_TEXT("Rows"), JW_TEXT("How many rows of frames the area has.")},
             {JW_TEXT("Area left"), JW_TEXT("In pixels from the sheet’s left side.")},
             {JW_TEXT("Area top"), JW_TEXT("In pixels from the sheet’s top.")},
             {JW_TEXT("Area width"), JW_TEXT("In pixels.")},
             {JW_TEXT("Area height"), JW_TEXT("In pixels.")}}};
        for (std::size_t i = 0; i < Numbers; ++i) {
            QSpinBox* box = numbers_[i] = new QSpinBox;
            const int side = i % 2 == 0 ? picture_.width() : picture_.height();
            const int least = i == Left || i == Top ? 0 : 1;
            box->setRange(least, side - 1 + least);
            addRow(box, words[i].first, words[i].second);
            connect(box, &QSpinBox::valueChanged, this, [this] {
                const auto value = [this](Number number) { return numbers_[number]->value(); };
                sheet_->cut({value(Left), value(Top), value(Width), value(Height)}, value(Columns), value(Rows));
            });
        }
        return form;
    }

    void showChoice() {
        const FrameChoice& choice = sheet_->choice();
        const std::array values{choice.columns,  choice.rows,         choice.area.x(),
                                choice.area.y(), choice.area.width(), choice.area.height()};
        for (std::size_t i = 0; i < Numbers; ++i) {
            const QSignalBlocker quiet(numbers_[i]);
            numbers_[i]->setValue(values[i]);
        }
        summary_->setText(translated(JW_TEXT("Frames: %1, of %2 × %3 pixels"))
                              .arg(choice.count())
                              .arg(choice.cell(0).width())
                              .arg(choice.cell(0).height()));
        beat_.stop();
        if (rate_->value() > 0 && choice.count() > 1)
            beat_.start(std::max(qRound(1000 / rate_->value()), 16));
        showFrame(0);
    }

    void showFrame(int place) {
        const FrameChoice& choice = sheet_->choice();
        place_ = place % choice.count();
        const QRect cell = choice.cell(choice.cellPlaying(place_));
        const QSizeF size = QSizeF(cell.size()).scaled(previewSide, previewSide, Qt::KeepAspectRatio);
        QPixmap preview(previewSide, previewSide);
        QPainter painter(&preview);
        painter.fillRect(preview.rect(), clearPixelsBrush());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, size.width() < cell.width());
        painter.drawImage(QRectF(QPointF(previewSide - size.width(), previewSide - size.height()) / 2, size), picture_,
                          cell);
        painter.end();
        preview_->setPixmap(preview);
    }

    QImage picture_;
    FrameSheet* sheet_;
    QLabel* preview_ = new QLabel;
    QLabel* summary_ = makeQuietLabel({});
    QDoubleSpinBox* rate_ = new QDoubleSpinBox;
    std::array<QSpinBox*, Numbers> numbers_{};
    QTimer beat_;
    int place_ = 0;
};

} // namespace

bool showsSheet(ImageStore& images, const QString& folder, const Sprite& sprite) {
    return !sprite.image.empty() && images.frameCount(folder, uncutSprite(sprite)) == 1;
}

std::optional<Sprite> askForFrames(QWidget* parent, ImageStore& images, const QString& folder, const Sprite& sprite) {
    const Result<QImage> sheet = images.frameImage(folder, uncutSprite(sprite), 0);
    if (!sheet) {
        tellFailure(parent, translated(JW_TEXT("The sheet cannot be read.")), wordsWithPlace(sheet.problem()));
        return std::nullopt;
    }
    FramePicker picker(parent, *sheet, sprite);
    return picker.exec() == QDialog::Accepted ? std::optional(picker.picked(sprite)) : std::nullopt;
}

} // namespace jw::inline panels
