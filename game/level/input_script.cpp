#include "game/level/input_script.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline level {
namespace {

constexpr std::array<std::pair<std::string_view, Button>, 7> buttonNames{{{"left", Button::Left},
                                                                          {"right", Button::Right},
                                                                          {"up", Button::Up},
                                                                          {"down", Button::Down},
                                                                          {"jump", Button::Jump},
                                                                          {"fire", Button::Fire},
                                                                          {"dash", Button::Dash}}};

Problem badScript(Message message) { return {.code = "bad-script", .message = std::move(message)}; }

/// Takes the white space from round each "+" and "*".
std::string tightened(std::string_view text) {
    std::string tight;
    const auto joins = [](char c) { return c == '+' || c == '*'; };
    for (const std::string_view word : words(text)) {
        if (!tight.empty() && !joins(tight.back()) && !joins(word.front()))
            tight += ' ';
        tight += word;
    }
    return tight;
}

Result<Buttons> parseButtons(std::string_view step, std::string_view names) {
    Buttons buttons;
    for (std::size_t start = 0; start <= names.size();) {
        const std::string_view name = names.substr(start, names.find('+', start) - start);
        const auto known = std::ranges::find_if(
            buttonNames, [name](const auto& entry) { return equalIgnoringCase(entry.first, name); });
        if (known != buttonNames.end())
            buttons.set(known->second, true);
        else if (!equalIgnoringCase(name, "idle"))
            return badScript(
                {JW_TEXT("\"%1\" in the step \"%2\" is no button: use left, right, up, down, jump, fire, dash or idle"),
                 {excerpt(name), excerpt(step)}});
        start += name.size() + 1;
    }
    return buttons;
}

template <class Take> Failure readSteps(std::string_view text, const Take& take) {
    double total = 0;
    const std::string tight = tightened(text);
    for (const std::string_view step : words(tight)) {
        const std::size_t star = step.find('*');
        const Result<Buttons> buttons = parseButtons(step, step.substr(0, star));
        if (!buttons)
            return buttons.problem();
        const std::optional<double> ticks = star == std::string_view::npos ? 1 : parseNumber(step.substr(star + 1));
        if (!ticks || *ticks < 0 || *ticks != std::floor(*ticks))
            return badScript({JW_TEXT("the step \"%1\" needs a whole number of ticks after \"*\""), {excerpt(step)}});
        total += *ticks;
        if (total > limits::scriptTicks)
            return badScript({JW_TEXT("the input script is longer than the limit of %1 ticks"),
                              {std::to_string(limits::scriptTicks)}});
        take(*buttons, static_cast<std::size_t>(*ticks));
    }
    return std::nullopt;
}

} // namespace

Result<InputScript> parseInputScript(std::string_view text) {
    InputScript script;
    const auto take = [&script](Buttons buttons, std::size_t ticks) { script.insert(script.end(), ticks, buttons); };
    if (const Failure failure = readSteps(text, take))
        return *failure;
    return script;
}

Failure checkInputScript(std::string_view text) {
    return readSteps(text, [](Buttons, std::size_t) {});
}

bool namesButton(std::string_view script, Button button) {
    bool named = false;
    readSteps(script, [&](Buttons buttons, std::size_t) { named |= buttons.has(button); });
    return named;
}

std::string formatInputScript(std::span<const Buttons> script) {
    std::string text;
    for (auto step = script.begin(); step != script.end();) {
        const auto end = std::find_if(step, script.end(), [&step](Buttons buttons) { return buttons != *step; });
        std::string names;
        for (const auto& [name, button] : buttonNames) {
            if (step->has(button))
                names.append(names.empty() ? "" : "+").append(name);
        }
        text.append(text.empty() ? "" : " ").append(names.empty() ? "idle" : names);
        text += '*' + std::to_string(end - step);
        step = end;
    }
    return text;
}

} // namespace jw::inline level
