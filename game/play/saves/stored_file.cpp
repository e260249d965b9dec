#include "game/play/saves/stored_file.h"

#include "game/xml/record.h"

namespace jw::inline play {

std::optional<StoredFile::Mishap> StoredFile::load(const std::function<Failure(std::string_view)>& take) {
    if (!storage_ || !storage_->has(name_))
        return std::nullopt;
    const std::optional<std::string> text = storage_->read(name_);
    const Failure failure = take(text.value_or(""));
    if (!failure)
        return std::nullopt;
    Mishap mishap{.newer = failure->code == newerRecordCode, .keptAs = {}};
    for (int number = 1; mishap.keptAs.empty() || storage_->has(mishap.keptAs); ++number)
        mishap.keptAs = name_ + (mishap.newer ? ".newer-" : ".damaged-") + std::to_string(number);
    blocked_ = !storage_->rename(name_, mishap.keptAs);
    if (blocked_)
        mishap.keptAs.clear();
    return mishap;
}

bool StoredFile::write(const std::string& text) {
    return storage_ && !blocked_ && text.size() <= recordBytes && storage_->write(name_, text);
}

} // namespace jw::inline play
