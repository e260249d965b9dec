#include "game/play/saves/options.h"

#include "game/level/properties/values.h"
#include "game/xml/record.h"

namespace jw::inline play {
namespace {

constexpr int optionsVersion = 1;

XmlRecord keysRecord(const KeyBindings& bindings) {
    XmlRecord record{"keys"};
    for (const Control control : allControls) {
        std::string keys;
        for (const KeyCode& key : bindings.keysOf(control))
            keys.append(keys.empty() ? "" : " ").append(key);
        record.children.emplace_back(XmlRecord{std::string(controlName(control))}).set("keys", keys);
    }
    return record;
}

KeyBindings keysFrom(const XmlRecord& record) {
    constexpr std::size_t mostKeys = 8;
    KeyBindings bindings;
    for (const Control control : allControls) {
        if (const XmlRecord* row = record.child(controlName(control))) {
            const std::string text = row->text("keys");
            std::vector<std::string_view> keys = words(text);
            keys.resize(std::min(keys.size(), mostKeys));
            bindings.bind(control, KeyCodes(keys.begin(), keys.end()));
        }
    }
    return bindings;
}

} // namespace

std::string writeOptions(const PlayerOptions& options) {
    XmlRecord root{"options"};
    root.set("music", formatNumber(options.music)).set("effects", formatNumber(options.effects));
    root.setFlag("full-screen", options.fullScreen);
    if (options.lessMotion)
        root.set("less-motion", *options.lessMotion ? "true" : "false");
    if (options.keys)
        root.children.push_back(keysRecord(*options.keys));
    return writeRecord(std::move(root), optionsVersion);
}

Result<PlayerOptions> readOptions(std::string_view utf8) {
    const Result<XmlRecord> root = readRecord(utf8, "options", optionsVersion);
    if (!root)
        return root.problem();
    RecordValues values;
    const auto volume = [&](std::string_view key) {
        return root->text(key).empty() ? 1 : values.number(*root, key, 0, 1);
    };
    PlayerOptions options;
    options.music = volume("music");
    options.effects = volume("effects");
    options.fullScreen = values.flag(*root, "full-screen");
    if (!root->text("less-motion").empty())
        options.lessMotion = values.flag(*root, "less-motion");
    if (const XmlRecord* keys = root->child("keys"))
        options.keys = keysFrom(*keys);
    if (values.failure())
        return *values.failure();
    return options;
}

} // namespace jw::inline play
