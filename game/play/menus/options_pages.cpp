#include "game/play/game.h"

#include <utility>

namespace jw::inline play {

std::optional<Message> Game::loadOptions() {
    const std::optional<StoredFile::Mishap> mishap = optionsFile_.load([this](std::string_view text) -> Failure {
        Result<PlayerOptions> options = readOptions(text);
        if (!options)
            return options.problem();
        options_ = std::move(*options);
        return std::nullopt;
    });
    keptOptions_ = writeOptions(options_);
    loop_.input().setBindings(host_.keys ? host_.keys() : options_.keys.value_or(KeyBindings()));
    if (options_.fullScreen && host_.setFullScreen)
        host_.setFullScreen(true);
    applyOptions();
    if (!mishap || mishap->keptAs.empty())
        return std::nullopt;
    return Message{JW_TEXT("Your options could not be read. They have been set aside as %1."), {mishap->keptAs}};
}

void Game::applyOptions() {
    loop_.setLessMotion(lessMotion());
    loop_.sound().setVolumes({.music = options_.music, .effects = options_.effects});
}

void Game::keepOptions() {
    noteSave(true);
    if (std::string text = writeOptions(options_); text != keptOptions_ && optionsFile_.write(text))
        keptOptions_ = std::move(text);
}

void Game::setKeys(const KeyBindings& keys) {
    loop_.input().setBindings(keys);
    if (host_.keepKeys)
        host_.keepKeys(keys);
    else
        options_.keys = keys;
}

void Game::takeNewKey(const KeyCode& key) {
    KeyBindings keys = loop_.input().bindings();
    const Control control = *std::exchange(rebinding_, std::nullopt);
    if (key == "Escape" || key.empty())
        return;
    keys.rebind(control, key);
    setKeys(keys);
}

void Game::toggleFullScreen() {
    if (!host_.setFullScreen)
        return;
    options_.fullScreen = !host_.isFullScreen();
    host_.setFullScreen(options_.fullScreen);
    keepOptions();
}

MenuPage Game::optionsPage() {
    const auto slider = [this](const char* label, double& volume) {
        return MenuItem{.label = say(label), .share = volume, .slide = [this, &volume](double share) {
                            volume = share;
                            applyOptions();
                        }};
    };
    const auto toggleMotion = [this] {
        options_.lessMotion = !lessMotion();
        applyOptions();
    };
    MenuPage page{.heading = say(JW_TEXT("Options")),
                  .items = {slider(JW_TEXT("Music"), options_.music), slider(JW_TEXT("Effects"), options_.effects)}};
    if (host_.setFullScreen)
        page.items.push_back({.label = say(JW_TEXT("Full screen")),
                              .choose = [this] { toggleFullScreen(); },
                              .on = host_.isFullScreen()});
    page.items.push_back({.label = say(JW_TEXT("Less motion")), .choose = toggleMotion, .on = lessMotion()});
    page.items.push_back(opener(JW_TEXT("Keys"), Screen::Keys));
    return withBack(std::move(page));
}

MenuPage Game::keysPage() {
    MenuPage page{.heading = say(JW_TEXT("Keys"))};
    for (const Control control : allControls) {
        const bool restarts = control == Control::Rewind;
        if (buttonOf(control) == Buttons() && control != Control::Pause && !restarts)
            continue;
        std::string caps;
        for (const KeyCode& key : loop_.input().bindings().keysOf(control))
            caps.append(caps.empty() ? "" : " · ").append(host_.words.keyCap(key));
        page.items.push_back({say(restarts ? JW_TEXT("Restart level") : controlLabel(control)),
                              [this, control] { rebinding_ = control; },
                              rebinding_ == control ? say(JW_TEXT("Press a key…"))
                              : caps.empty()        ? "–"
                                                    : caps});
    }
    page.items.push_back({say(JW_TEXT("Reset the keys")), [this] { setKeys({}); }});
    return withBack(std::move(page));
}

} // namespace jw::inline play
