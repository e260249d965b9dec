#pragma once

#include "editor/sheets/detection.h"
#include "game/hosts/qt/fwd.h"
#include "game/level/level.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace jw::inline panels {

class PicturePicker;

/// Of an image as loadImage() gives it, which must outlive them.
SheetPixels pixelsOfSheet(const QImage& image);

/// Shows what was detected of a sheet on a test shape, where it can be corrected.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `proposed` is the material to dress, or Handle::None for a new one.
    SheetDialog(QWidget* parent, ImageStore& images, const QString& path, QImage image, const Level& level,
                Handle proposed);

    /// Goes on from the art that a material has of this sheet, in place of what was detected.
    void resume(Tileset tileset, const Material& material);
    /// Adds the box for a level of a project.
    void offerSharing(bool ticked);

    bool shares() const;
    /// With the absolute path of its image.
    const Tileset& tileset() const { return tileset_; }
    /// Its grid and rules; nothing if the sheet is to be plain tiles only.
    std::optional<Material> art() const;
    /// The material to dress, or Handle::None.
    Handle dressed() const;

private:
    QFormLayout* makeForm(const Level& level, Handle proposed, const SheetGuess& guess);
    /// Takes the lengths and the layout from the form, and drops the corrections.
    void cutAnew();
    /// If they are, the height follows the width.
    void keepTilesSquare(int width);
    void showSheet();
    void pickCase(QPoint cell);
    void pickTile(QPoint cell, Qt::KeyboardModifiers modifiers);
    bool isOfPickedCase(const TileRule& rule) const;
    void showShape();
    void showRules();
    void showVariants();
    void addVariantControls(std::size_t rule);

    ImageStore& images_;
    QImage image_;
    Tileset tileset_;
    Material art_;
    CellPlace start_;
    std::optional<TileRule> pickedCase_;

    QComboBox* use_;
    QComboBox* layout_;
    std::array<std::pair<QSpinBox*, int Tileset::*>, 4> lengths_;
    PicturePicker* sheet_;
    PicturePicker* shape_;
    QLabel* advice_;
    QPushButton* adding_;
    QPushButton* mirroring_;
    QCheckBox* sharing_;
    QHBoxLayout* variants_;
    QPushButton* ok_ = nullptr;
};

} // namespace jw::inline panels
