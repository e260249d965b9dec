#include "game/base/message.h"

namespace jw::inline base {

bool Message::operator==(const Message& other) const {
    return std::string_view(text) == other.text && arguments == other.arguments;
}

std::string Message::filled(std::string_view pattern) const {
    std::string words;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool marked = pattern[i] == '%' && i + 1 < pattern.size() && pattern[i + 1] >= '1';
        const std::size_t argument = marked ? static_cast<std::size_t>(pattern[i + 1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            words += arguments[argument];
            ++i;
        } else {
            words += pattern[i];
        }
    }
    return words;
}

} // namespace jw::inline base
